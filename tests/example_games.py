"""High Card, from the manual or from the release, as one more game of the catalog."""

import inspect
import re
import sys
import types

from game import catalog
from tests.contract import test_contract as contract
from tests.screens.visitor import Visitor


def install_high_card(monkeypatch, page):
    """Each code block is the module that its first line names."""
    for path, code in re.findall(r"```python\n# (\S+)\n(.*?)```", page, re.S):
        name = path.removesuffix(".py").removesuffix("/__init__").replace("/", ".")
        monkeypatch.setitem(sys.modules, name, module := types.ModuleType(name))
        exec(code, vars(module))
    game = sys.modules["game.high_card.about"].HIGH_CARD
    monkeypatch.setitem(catalog.CATALOG, game.id, game)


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
