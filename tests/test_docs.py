import doctest
import re
from importlib import import_module

import pytest

from game.sitebuild.files import ROOT
from game.sitebuild.printables import printable_pages
from tests.example_games import check_contract, install_high_card, play_from_the_lobby
from tests.screens.visitor import Visitor

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def text_of(name):
    return (ROOT / "docs" / name).read_text(encoding="utf-8")


@pytest.mark.parametrize("name", ["command-line.md", "bots.md", "scripts.md"])
def test_the_python_examples_run(name):
    results = doctest.testfile(str(ROOT / "docs" / name), False, encoding="utf-8")
    assert results.attempted > 0
    assert results.failed == 0


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_somewhere(page):
    targets = re.findall(r"\]\((?!https?:)([^)#]+\.\w+|LICENSE)", page.read_text(encoding="utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []


def anchors_in(page):
    headings = re.findall(r"(?m)^#+ (.*)", page.read_text(encoding="utf-8"))
    return {re.sub(r"[^\w -]", "", each).lower().replace(" ", "-") for each in headings}


@pytest.mark.parametrize("page", [*PAGES, ROOT / "CHANGELOG.md"], ids=lambda page: page.name)
def test_every_link_to_a_heading_finds_it(page):
    for name, anchor in re.findall(r"\]\(([\w./-]*)#([\w-]+)\)", page.read_text(encoding="utf-8")):
        assert anchor in anchors_in(page.parent / name if name else page), name


def public_names():
    rows = re.findall(r"(?m)^\| `(game[\w.]+)` \| (.*) \|$", text_of("scripts.md"))
    return {(module, name) for module, names in rows for name in re.findall(r"`(\w+)`", names)}


def test_each_public_name_exists():
    assert len(public_names()) > 50
    assert [each for each in public_names() if not hasattr(import_module(each[0]), each[1])] == []


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_the_examples_import_only_public_names(page):
    imports = re.findall(r"from (game\.(?!high_card)\S+) import (.*)", page.read_text("utf-8"))
    used = {(module, name) for module, names in imports for name in names.split(", ")}
    assert used <= public_names()


def test_every_example_link_opens_its_table_with_no_complaint():
    links = [
        link for page in PAGES for link in re.findall(r"#(game=[^`\"]+)", page.read_text("utf-8"))
    ]
    assert len(links) >= 3
    for visitor in map(Visitor, (link.replace("&amp;", "&") for link in links)):
        assert visitor.screen == "table"
        assert not visitor.has("notice")


@pytest.fixture
def high_card(monkeypatch):
    install_high_card(monkeypatch, text_of("add-a-game.md"))


def test_the_example_game_has_its_rules_on_screen_and_on_paper(high_card):
    assert "9 beats 3" in Visitor().tap("quick-high-card", "open-rules").html
    pages = printable_pages("app")
    assert "Deal six cards each." in pages["print-high-card-rules.html"]
    assert pages["print-high-card-deck.html"].count("high-card-value") == 24


def test_the_example_game_passes_the_contract_suite(high_card):
    check_contract("high-card")


def test_the_example_game_can_be_played_from_the_lobby(high_card):
    assert "The most tricks win." in play_from_the_lobby().text
