"""One small rulebook, as the screen, the sheet and the manual tell it."""

import re

from htpy import div

from game.core.offers import RulebookOffer
from game.core.rulebook import (
    Rulebook,
    advice,
    example,
    fine_print,
    if_chosen,
    illustrated,
    off_paper,
    off_screen,
    on_paper,
    on_screen,
    rule,
    section,
    step,
    unless,
    when,
)
from game.printing.rule_sheets import rule_sheet
from game.sitebuild.manual import numbered_rules, with_rules
from game.uffda.about import UFFDA
from game.widgets.rulebook import rules_on_screen

BOOK = Rulebook(
    aim="Win.",
    goal=rule("T1", "Play {rounds:# round|# rounds}.", fine_print("*Ties stand.*")),
    sections=(
        section("Ready", rule("T2", off_screen("*Deal.*"), on_paper("Find a pencil."))),
        section(
            "Turn",
            step("T3", "**Lay** one.", when("calls", "auto", "It is called for you.")),
            step("T4", unless("calls", "auto", "Call it."), off_paper("Buzz.")),
            rule("T2", fine_print("*Deal again.*")),
            advice(example("1 2", "One, two"), on_screen("Press <L>.")),
            advice(illustrated("3", "Three is best."), if_chosen("rounds", "1", "Hurry.")),
        ),
    ),
    credit="By us.",
)
GAME = UFFDA._replace(offers=(RulebookOffer(lambda: BOOK),))


def draw(cards):
    return f"[{cards}]"


def screen(**chosen):
    return str(div[rules_on_screen(BOOK, GAME.with_defaults(chosen), draw)])


def plain(html):
    return " ".join(re.sub("<[^>]+>", " ", html).split())


def test_the_screen_leaves_out_fine_print_and_sections_with_nothing_to_say():
    assert plain(screen()) == (
        "Win. Play 10 rounds. Turn [1 2] Lay one. Call it. Buzz. Press &lt;L&gt;. Three is best. "
        "By us. Card Parlor is unofficial."
    )
    assert 'aria-label="One, two"' in screen()
    assert "<strong>Lay</strong>" in screen()


def test_the_screen_follows_the_options_in_force():
    text = plain(screen(calls="auto", rounds="1"))
    assert "Play 1 round. Turn [1 2] Lay one. It is called for you. Buzz." in text
    assert "Hurry." in text


def test_paper_has_the_defaults_with_numbered_steps_and_captions():
    html = str(div[rule_sheet(GAME, BOOK, draw).content])
    assert plain(html).startswith(
        "Win. Play 10 rounds. For 2–8 players. Ready Deal. Find a pencil. Turn Lay one. Call it. "
        "[1 2] One, two [3] Three is best. Hurry. By us."
    )
    assert "<ol><li><strong>Lay</strong> one.</li><li>Call it.</li></ol>" in html
    assert "<figcaption>Three is best.</figcaption>" in html


def test_the_manual_gathers_each_number_once_with_our_rulings_in_italics():
    assert numbered_rules([GAME, GAME, GAME._replace(offers=())]) == {
        "T1": "Play 10 rounds. *Ties stand.*",
        "T2": "*Deal. Deal again.*",
        "T3": "Lay one. With `calls=auto`: It is called for you.",
        "T4": "Call it. Buzz.",
    }


def test_only_the_rows_of_known_rules_are_rewritten():
    page = "See T1.\n| T1 | |\n| C1 | `a` | Kept |\n"
    assert with_rules(page, {"T1": "New."}) == "See T1.\n| T1 | New. |\n| C1 | `a` | Kept |\n"
