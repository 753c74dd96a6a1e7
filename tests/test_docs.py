import doctest
import re

import pytest

from game import catalog
from game.sitebuild.files import ROOT
from tests.example_games import check_contract, installed, play_from_the_lobby
from tests.screens.visitor import Visitor

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def text_of(name):
    return (ROOT / "docs" / name).read_text(encoding="utf-8")


@pytest.mark.parametrize("name", ["command-line.md", "bots.md"])
def test_the_python_examples_run(name):
    results = doctest.testfile(str(ROOT / "docs" / name), False, encoding="utf-8")
    assert results.attempted > 0
    assert results.failed == 0


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_somewhere(page):
    targets = re.findall(r"\]\((?!https?:)([^)#]+\.\w+|LICENSE)", page.read_text(encoding="utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []


def test_every_example_link_opens_its_table_with_no_complaint():
    links = [
        link for page in PAGES for link in re.findall(r"#(game=[^`\"]+)", page.read_text("utf-8"))
    ]
    assert len(links) >= 3
    for visitor in map(Visitor, (link.replace("&amp;", "&") for link in links)):
        assert (visitor.screen, visitor.has("notice")) == ("table", False)


@pytest.fixture
def high_card(monkeypatch):
    blocks = re.findall(r"```python\n(.*?)```", text_of("add-a-game.md"), re.S)
    installed(monkeypatch, "\n".join(blocks))
    monkeypatch.setitem(catalog.GAMES, "high-card", "game.high_card:HIGH_CARD")


def test_the_example_game_passes_the_contract_suite(high_card):
    check_contract("high-card")


def test_the_example_game_can_be_played_from_the_lobby(high_card):
    assert "The most tricks win." in play_from_the_lobby().text
