"""A score card for each game, with a column or a row for every seat."""

from collections.abc import Iterable

from htpy import Element, Node, div, h2, p, small, span, table, tbody, td, th, thead, tr

from game.core.game import Game
from game.names_or_stuff.about import NAMES_OR_STUFF
from game.sitebuild.printables.printable import Printable
from game.uffda.about import UFFDA
from game.uffda.rules.cards import DECK, card_name, is_double
from game.uffda.rules.rounds import BONUS_PER_ROUND
from game.word_rummy.about import SIAMESE, SIMPLE
from game.word_rummy.rules.melds import REARRANGING_BONUS
from game.word_rummy.rules.rounds import FIVE_CARD_BONUS, GOING_OUT_BONUS

RUMMY_ROUNDS = 8
SIAMESE_ROUNDS = 3
SIAMESE_PLAYS = 6
CHIPS_TO_WIN = 10
WORD_LINES = 36


def uffda() -> Printable:
    rounds = (
        _round(UFFDA, number, "Score", "Total", hint=_centre_and_bonus(number, card_name(centre)))
        for number, centre in enumerate(filter(is_double, DECK), 1)
    )
    return _score_card(
        UFFDA,
        "Whoever goes out scores the minus number for that round. The others add up their hands. "
        "The lowest total wins.",
        _grid(UFFDA, rounds),
    )


def word_rummy() -> Printable:
    lines = ("Going out", "Meld of five", "Total so far")
    rounds = (_round(SIMPLE, number, *lines) for number in range(1, RUMMY_ROUNDS + 1))
    return _score_card(
        SIMPLE,
        "Going out scores the ranks in all the other hands. A meld of five scores "
        f"{FIVE_CARD_BONUS}, once a round for each player. Play to 500.",
        _grid(SIMPLE, rounds),
    )


def siamese_rummy() -> Printable:
    lines = (*(f"Word {play + 1}" for play in range(SIAMESE_PLAYS)), "Going out", "Total so far")
    rounds = (_round(SIAMESE, number, *lines) for number in range(1, SIAMESE_ROUNDS + 1))
    return _score_card(
        SIAMESE,
        "An ending scores the added ranks, a new word all its ranks, and a rearranged word all its "
        f"ranks + {REARRANGING_BONUS}. Going out scores {GOING_OUT_BONUS} + the ranks in the "
        "other hands. Play to 500.",
        _grid(SIAMESE, rounds),
    )


def names_or_stuff() -> Printable:
    chips = div(class_="tally")[[span(class_="ring")[chip + 1] for chip in range(CHIPS_TO_WIN)]]
    return _score_card(
        NAMES_OR_STUFF,
        "Tick a circle in pencil for each chip, and rub it out if the chip is lost. "
        f"The first to {CHIPS_TO_WIN} wins.",
        p(class_="blank")["Names or Stuff:"],
        p(class_="blank")["Category:"],
        table(class_="tallies")[
            thead[tr[th(scope="col")["Player"], th(scope="col")["Chips"]]],
            tbody[(tr[th(scope="row")[seat], td[chips]] for seat in _seats(NAMES_OR_STUFF))],
        ],
        h2["Answers that are used up"],
        div(class_="blanks")[[span(class_="blank")] * WORD_LINES],
    )


def _score_card(game: Game, reminder: str, *parts: Node) -> Printable:
    content: Node = [p(class_="lead")[reminder], parts]
    title = f"{game.title} score card"
    return Printable(f"{game.id}-scores", title, title, content)


def _seats(game: Game) -> range:
    return range(1, max(game.players) + 1)


def _grid(game: Game, rounds: Iterable[Element]) -> Element:
    names = (th(scope="col")[f"Player {seat}"] for seat in _seats(game))
    # It scrolls sideways on a phone, so the keyboard must be able to reach it.
    return div(class_="wide", role="region", aria_label="Scores", tabindex=0)[
        table(class_="rounds")[thead[tr[th(scope="col", colspan=2)["Round"], names]], rounds]
    ]


def _round(game: Game, number: int, *lines: str, hint: Node = None) -> Element:
    heading = th(scope="rowgroup", rowspan=len(lines))[number, hint]
    return tbody[
        (
            tr[line == lines[0] and heading, th(scope="row")[line], (td for _ in _seats(game))]
            for line in lines
        )
    ]


def _centre_and_bonus(number: int, centre: str) -> Node:
    return [small[f"Centre {centre}"], small[f"Out −{BONUS_PER_ROUND * number}"]]
