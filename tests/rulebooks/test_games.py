"""The games' own rulebooks and printables."""

import subprocess
import sys

import pytest
from htpy import div

from game.app.archives import STYLE_SHEETS
from game.catalog import all_games, find_game
from game.core.offers import RulebookOffer
from game.sitebuild.files import ROOT
from game.sitebuild.manual import ROW, numbered_rules, with_rules
from game.widgets.scene import look_of
from tests.archives import files_of

PAGES = {path.name: path.read_text(encoding="utf-8") for path in (ROOT / "docs").glob("*.md")}
RULES = numbered_rules(all_games())
WITH_RULEBOOKS = [game for game in all_games() if game.offer(RulebookOffer)]
START_EVERY_TABLE = """
import sys
from tests.archives import files_of
from game.app.archives import STYLE_SHEETS
from game.catalog import all_games
for game in all_games():
    game.load_look()
print(*sys.modules)
"""


def how_to_play(game, chosen):
    return str(div[look_of(game).how_to_play(game.with_defaults(chosen))])


def test_the_manual_is_up_to_date():
    stale = [name for name, page in PAGES.items() if with_rules(page, RULES) != page]
    assert stale == [], "Run python -m game.sitebuild.manual"


def test_the_manual_has_one_row_for_each_rule_and_none_left_over():
    letters = {number[0] for number in RULES}
    rows = [number for page in PAGES.values() for number in ROW.findall(page)]
    assert sorted(number for number in rows if number[0] in letters) == sorted(RULES)


def test_every_rule_has_words_and_closes_its_italics():
    assert [number for number, text in RULES.items() if not text or text.count("*") % 2] == []


@pytest.mark.parametrize("game", WITH_RULEBOOKS, ids=lambda game: game.id)
def test_every_condition_is_a_value_of_an_option(game):
    book = game.offer(RulebookOffer).load()
    rules = [book.goal, *(rule for section in book.sections for rule in section.rules)]
    for passage in (passage for rule in rules for passage in rule.passages):
        for condition in passage.conditions:
            assert game.option(condition.option).check(condition.value) == condition.value


@pytest.mark.parametrize("game", WITH_RULEBOOKS, ids=lambda game: game.id)
def test_no_choice_leaves_a_mark_of_the_notation_on_screen(game):
    for option in (option for option in game.options if not option.hidden):
        for value in option.choices:
            assert not set("*{}`") & set(how_to_play(game, {option.name: value}))


@pytest.mark.parametrize(
    ("game_id", "chosen", "said"),
    [
        ("uffda", {"rounds": "1"}, "after 1 round wins"),
        ("uffda", {"calls": "auto"}, "done for you"),
        ("uffda", {"last-double": "wins"}, "simply wins"),
        ("word-rummy", {"target": "1"}, "one round"),
        ("word-rummy", {"straights": "one-colour"}, "A straight is all one colour"),
        ("word-rummy", {"list": "cat"}, "A stacked deck"),
        ("siamese-rummy", {"target": "250"}, "250 points"),
        ("siamese-rummy", {"wilds": "2"}, "A wild is any letter"),
        ("siamese-rummy", {"repeats": "loose"}, "mix colours freely"),
        ("names-or-stuff", {"version": "names"}, "initials"),
        ("names-or-stuff", {"scoring": "flips"}, "4 chips after one flip"),
        ("names-or-stuff", {"answers": "spoken"}, "tap its two cards"),
        ("names-or-stuff", {"answer-seconds": "20"}, "20 seconds"),
        ("names-or-stuff", {"flips": "manual"}, "press Flip"),
        ("names-or-stuff", {"referee": "table"}, "wrong word stands"),
    ],
)
def test_the_screen_tells_an_option_only_when_it_is_in_force(game_id, chosen, said):
    game = find_game(game_id)
    assert said in how_to_play(game, chosen)
    assert said not in how_to_play(game, {})


def test_a_table_starts_without_rulebooks_or_printables():
    command = [sys.executable, "-c", START_EVERY_TABLE]
    modules = subprocess.check_output(command, cwd=ROOT, text=True).split()
    ours = [name for name in modules if name.startswith("game.")]
    assert "game.uffda.table.look" in ours
    assert [name for name in ours if "rulebook" in name or "print" in name] == []


def test_browsers_are_sent_the_rulebooks_and_no_printables(site):
    names = [name for path in site.glob("app-*/*.bin") for name in files_of(path)]
    names = [name for name in names if name.startswith("/game/")]
    assert "/game/uffda/rulebook.pyc" in names
    assert [name for name in names if "/printing/" in name or "printables" in name] == []


@pytest.mark.parametrize(
    ("archive", "selector"),
    [
        ("names_or_stuff", b".buzzers{"),
        ("uffda", b".lanes{"),
        ("word_rummy", b".rummy-piles{"),
        ("classroom", b".result-code{"),
    ],
)
def test_styles_come_with_their_own_code_and_with_no_other_page(site, archive, selector):
    [path] = site.glob(f"app-*/code-{archive}.bin")
    [shared] = site.glob("app-*/table.css")
    assert selector in files_of(path)[f"/game/{STYLE_SHEETS[path.stem]}"]
    assert selector not in shared.read_bytes()


def test_each_game_s_printed_styles_follow_the_shared_ones(site):
    [path] = site.glob("app-*/print.css")
    selectors = ".cutout{", ".tallies{", ".pips{", ".morse{"
    places = [path.read_text(encoding="utf-8").index(each) for each in selectors]
    assert places == sorted(places)
