"""High Card, from the manual or from the release, as one more game of the catalog."""

import inspect
import sys
import types

from tests.contract import test_contract as contract
from tests.screens.visitor import Visitor


def installed(monkeypatch, source, *names):
    module = types.ModuleType(names[0])
    for name in names:
        monkeypatch.setitem(sys.modules, name, module)
    exec(source, vars(module))


def check_contract(game_id):
    given = {"game_id": game_id, "batch": 0, "level": "easy"}
    tests = [test for name, test in vars(contract).items() if name.startswith("test_")]
    assert len(tests) >= 8
    for test in tests:
        test(*(given[name] for name in inspect.signature(test).parameters))


def play_from_the_lobby():
    visitor = Visitor().tap("quick-high-card", "hint")
    for _ in range(6):
        visitor.tap(visitor.ids("card-")[0]).wait(2)
    return visitor
