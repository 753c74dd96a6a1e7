"""The examples in each release's manual run as they were printed."""

import doctest

import pytest

from game.sitebuild.printables import printable_pages
from tests.example_games import check_contract, install_high_card, play_from_the_lobby
from tests.release.samples import FOLDER

EXAMPLES = FOLDER.with_name("df944ee") / "examples"
SESSIONS = [
    FOLDER / "bots-example.txt",
    FOLDER / "command-line-example.txt",
    *(EXAMPLES / f"{page}.txt" for page in ("bots", "command-line", "scripts")),
]


@pytest.mark.parametrize("path", SESSIONS, ids=lambda path: path.stem)
def test_an_example_at_the_prompt_runs(path):
    results = doctest.testfile(str(path), False, encoding="utf-8")
    assert results.attempted > 0
    assert results.failed == 0


def test_the_example_game_plays_prints_and_passes_the_contract_suite(monkeypatch):
    install_high_card(monkeypatch, (EXAMPLES / "add-a-game.txt").read_text(encoding="utf-8"))
    check_contract("high-card")
    assert "The most tricks win." in play_from_the_lobby().text
    assert "Deal six cards each." in printable_pages("app")["print-high-card-rules.html"]
