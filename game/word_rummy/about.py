"""The two Word Rummy games' cards in the catalog."""

from collections.abc import Mapping, Sequence
from functools import cache, partial
from typing import Any

from game.core.bots import Bot
from game.core.game import Game, Option
from game.core.lesson import Lesson
from game.core.offers import PrintOffer, PuzzleOffer, RulebookOffer
from game.core.rules import Options, Rules
from game.teaching.moves import STOP
from game.teaching.offer import ClassOffer, time_limit
from game.words.alphabets import HEBREW
from game.words.lists.entries import ListEntry
from game.words.lists.options import CLASS_OPTIONS, stack_for_list

_TARGET = Option(
    "target",
    "Play to",
    {"500": "500", "250": "250", "100": "100", "1": "One round"},
    "The game ends with the round in which someone gets there.",
    numbers=range(1, 5001),
)
_STRAIGHTS = Option(
    "straights",
    "Straights",
    {"any": "Any colours", "one-colour": "One colour"},
    "A straight is three or more letters in a row.",
)
_COMMON = (
    Option(
        "wilds",
        "Wild (Universal) cards",
        {"0": "None", "2": "Two"},
        "A wild is any letter in any colour, but costs 25 if you are left with it.",
    ),
    Option(
        "alphabet",
        "Alphabet",
        {"english": "English", "hebrew": "Hebrew"},
        "The first edition was in Hebrew. Our Hebrew list is short, so the table judges the rest.",
    ),
    Option(
        "repeats",
        "Words that repeat a letter",
        {"strict": "Strict", "loose": "Loose"},
        "Strict: only the extra copies may be of other colours. Loose: any card may.",
    ),
    Option(
        "words",
        "Dictionary",
        {"all": "Every word", "everyday": "Everyday words"},
        "Everyday leaves out the words that only word-game players know.",
    ),
    Option(
        "judge",
        "A word that the dictionary lacks",
        {"table": "The table votes", "dictionary": "Is refused"},
        "Alone with bots, you decide.",
    ),
    Option(
        "family",
        "Family setting",
        {"on": "On", "off": "Off"},
        "On, rude words are refused. Slurs always are.",
    ),
    *CLASS_OPTIONS,
    Option(
        "list-use",
        "Words that count",
        {"add": "Any word", "only": "Only the list"},
        "The list’s words are starred either way.",
        hidden=True,
    ),
    Option(
        "hands",
        "Hands",
        {"hidden": "Hidden", "open": "Open"},
        "Open, everyone thinks about the same cards.",
        hidden=True,
    ),
)


def _bots() -> Mapping[str, Bot]:
    from game.word_rummy.bots import BOTS

    return BOTS


def _simple_rules() -> Rules[Any, Any]:
    from game.word_rummy.rules import SIMPLE

    return SIMPLE


def _earlier_rules(version: int, siamese: bool) -> Rules[Any, Any]:
    from game.word_rummy.rules.earlier_versions import earlier_rules

    return earlier_rules(version, siamese)


def _simple_look() -> object:
    from game.word_rummy.table.look import SIMPLE

    return SIMPLE


def _simple_lesson() -> Lesson:
    from game.word_rummy.lesson import SIMPLE

    return SIMPLE


def _simple_rulebook() -> object:
    from game.word_rummy.rulebook import SIMPLE

    return SIMPLE


def _simple_printables() -> Sequence[object]:
    from game.word_rummy.printables import simple_printables

    return simple_printables()


def _siamese_rules() -> Rules[Any, Any]:
    from game.word_rummy.rules import SIAMESE

    return SIAMESE


def _siamese_look() -> object:
    from game.word_rummy.table.look import SIAMESE

    return SIAMESE


def _siamese_lesson() -> Lesson:
    from game.word_rummy.lesson import SIAMESE

    return SIAMESE


def _siamese_rulebook() -> object:
    from game.word_rummy.rulebook import SIAMESE

    return SIAMESE


def _siamese_printables() -> Sequence[object]:
    from game.word_rummy.printables import siamese_printables

    return siamese_printables()


@cache
def _puzzles(siamese: bool) -> object:
    from game.word_rummy.puzzles import RummyPuzzles

    return RummyPuzzles(SIAMESE if siamese else SIMPLE, siamese, partial(_puzzle_look, siamese))


def _puzzle_look(siamese: bool) -> object:
    from game.word_rummy.table.puzzle import PuzzleLook

    return PuzzleLook(siamese)


def _why_unplayable(word: str, options: Options) -> str:
    from game.word_rummy.rules.listed import why_not_here

    return why_not_here(word, options)


def _cards_for(word: str, options: Options) -> str:
    from game.word_rummy.rules.listed import cards_here

    return cards_here(word, options)


def _alphabet_for(entries: Sequence[ListEntry]) -> Options:
    hebrew = sum(word[0] in HEBREW.letters for word, _ in entries) > len(entries) / 2
    return {"alphabet": HEBREW.id} if hebrew else {}


_FOR_A_CLASS = ClassOffer(
    _why_unplayable,
    choices=("list-use", "spelling", "accents", "articles", "target", "minutes", "deal"),
    only_with_list=("list-use", "accents", "articles", "deal"),
    on_projector={"hands": "open"},
    options_for_list=_alphabet_for,
    hides_list=lambda options: options["spelling"] == "exact",
    corrections=(-10, -1, 1, 10),
    cards_for=_cards_for,
    early_end=STOP,
)

SIMPLE = Game(
    id="word-rummy",
    title="Word Rummy",
    pitch="Every card is two letters. Lay words, sets and straights, and turn the table’s to suit.",
    ages="8+",
    minutes="5–60",
    players=range(2, 5),
    showcase=("rW bD", "rO bL", "rR bI", "rD bW"),
    options=(_TARGET, _STRAIGHTS, *_COMMON),
    quick_options={"target": "1"},
    quick_pitch="One round against a bot of your level",
    full_pitch="Round after round, to 500 points.",
    load_rules=_simple_rules,
    load_bots=_bots,
    load_look=_simple_look,
    load_lesson=_simple_lesson,
    offers=(
        _FOR_A_CLASS,
        RulebookOffer(_simple_rulebook),
        PrintOffer(_simple_printables),
        PuzzleOffer(partial(_puzzles, False), "Lay the whole hand in the fewest plays."),
    ),
    time_limit=time_limit,
    reconcile=stack_for_list,
    earlier_rules=(lambda: _earlier_rules(1, False), lambda: _earlier_rules(2, False)),
)

SIAMESE = SIMPLE._replace(
    id="siamese-rummy",
    title="Siamese Rummy",
    pitch="Grow shared words a card at a time: CAR to CART, or to RACE for a big bonus.",
    ages="9+",
    minutes="8–30",
    showcase=("gR kI", "gA kZ", "gC kX", "gE kV"),
    options=(_TARGET, *_COMMON),
    load_rules=_siamese_rules,
    earlier_rules=(lambda: _earlier_rules(1, True), lambda: _earlier_rules(2, True)),
    load_look=_siamese_look,
    load_lesson=_siamese_lesson,
    offers=(
        _FOR_A_CLASS,
        RulebookOffer(_siamese_rulebook),
        PrintOffer(_siamese_printables),
        PuzzleOffer(partial(_puzzles, True), "Score the most in three plays."),
    ),
)
