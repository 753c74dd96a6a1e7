"""What a script could use at the release still imports, and behaves as it did."""

import doctest
import inspect
import subprocess
import sys
from functools import reduce
from importlib import import_module

import pytest

from game.sitebuild.files import ROOT
from tests.example_games import check_contract, installed, play_from_the_lobby
from tests.release.samples import FOLDER, text_of


def takes(found, names):
    """Whether it can be called with just these arguments, by name and in this order."""
    if hasattr(found, "_fields"):
        values = [f"value:{name}" for name in names]
        values = [
            () if name == "options" else value for name, value in zip(names, values, strict=True)
        ]
        both = found(*values), found(**dict(zip(names, values, strict=True)))
        return all([getattr(made, name) for name in names] == values for made in both)
    new = [each for each in inspect.signature(found).parameters.values() if each.name != "self"]
    required = [each for each in new[len(names) :] if each.default is each.empty]
    return [each.name for each in new[: len(names)]] == names and not required


def test_every_public_name_imports_and_takes_the_same_arguments():
    lines, changed = text_of("public-names.txt").splitlines(), []
    for module, _, rest in (line.partition(" ") for line in lines):
        name, called, arguments = rest.removesuffix(")").partition("(")
        found = reduce(getattr, name.split("."), import_module(module))
        if called and not takes(found, list(filter(None, arguments.split(",")))):
            changed.append(f"{module} {name}")
    assert (len(lines) > 900, changed) == (True, [])


def test_a_script_prints_what_it_did():
    command = [sys.executable, "-X", "utf8", FOLDER / "script.txt"]
    done = subprocess.run(command, capture_output=True, encoding="utf-8", cwd=ROOT)
    assert done.stdout.splitlines() == text_of("script-output.txt").splitlines(), done.stderr


@pytest.mark.parametrize("name", ["bots-example.txt", "command-line-example.txt"])
def test_the_manual_s_examples_run(name):
    results = doctest.testfile(str(FOLDER / name), False, encoding="utf-8")
    assert (results.attempted > 0, results.failed) == (True, 0)


@pytest.fixture
def high_card(monkeypatch):
    installed(monkeypatch, text_of("high-card.txt"), "game.high_card", "tests.high_card.probe")
    monkeypatch.setitem(
        import_module("game.catalog").GAMES, "high-card", "game.high_card:HIGH_CARD"
    )


def test_high_card_passes_the_contract_suite(high_card):
    check_contract("high-card")


def test_high_card_can_be_played_from_the_lobby(high_card):
    assert "The most tricks win." in play_from_the_lobby().text
