"""A position as a link's fields: `hand=B T R S&category=animals`, or with a `list` of one's own."""

from game.core.errors import BadSetup, quoted
from game.core.game import Game, Option
from game.core.messages import msg, sentences
from game.core.packing import unpack
from game.core.phrases import commas
from game.core.rules import Options
from game.names_or_stuff.rules.state import Settings, State, read_settings
from game.words.lists.entries import LONGEST_WORD
from game.words.lists.options import CLASS_OPTIONS
from game.words.topics import TOPICS

MOST_CARDS = 12
MOST_ENTRIES = 300
LONGEST_HAND = 10 * MOST_CARDS
LONGEST_LIST = MOST_ENTRIES * (LONGEST_WORD + 2)
MARKING = ("list-language", "accents", "articles", "capitals")
"""The real game's options that say how a list's answers are marked."""

_CHOOSE_A_CATEGORY = msg(
    "Give your own answers, as list=cat,dog, or choose one of: {names}.", names=commas(TOPICS)
)
_TOO_MANY_CARDS = msg("hand has too many cards. A puzzle has up to {n}.", n=MOST_CARDS)
_TOO_MANY_ENTRIES = msg("list is too long. A puzzle has up to {n} answers.", n=MOST_ENTRIES)


def _checked_hand(text: str) -> str:
    if len(text) > LONGEST_HAND:
        raise BadSetup(_TOO_MANY_CARDS)
    letters = "".join(text.replace(",", " ").split())
    if strange := next((each for each in letters if not (each.isascii() and each.isalpha())), ""):
        raise BadSetup(
            msg("hand can't have {text}. It is letters, such as B T R S.", text=quoted(strange))
        )
    if len(letters) > MOST_CARDS:
        raise BadSetup(_TOO_MANY_CARDS)
    return " ".join(letters.upper())


def _entries(text: str) -> list[str]:
    """Written out with commas, or packed, which keeps the answers out of sight."""
    if len(text) > LONGEST_LIST:
        raise BadSetup(_TOO_MANY_ENTRIES)
    lines = unpack(text, 4 * LONGEST_LIST)
    parts = lines.split("\n") if lines else text.split(",")
    entries = [" ".join(part.split()) for part in parts if part.strip()]
    if len(entries) > MOST_ENTRIES:
        raise BadSetup(_TOO_MANY_ENTRIES)
    if any(len(entry) > LONGEST_WORD for entry in entries):
        raise BadSetup(
            msg("list has an answer of over {n} characters. Use commas.", n=LONGEST_WORD)
        )
    return entries


def _checked_list(text: str) -> str:
    return text if _entries(text) else ""


FIELDS = (
    Option("hand", msg("Letters"), {"": ""}, "", plain=_checked_hand),
    Option("category", msg("Category"), {"": ""}, "", longest_text=LONGEST_WORD),
    Option("list", msg("Answers"), {"": ""}, "", plain=_checked_list),
    Option("version", msg("Version"), {"stuff": msg("Stuff"), "names": msg("Names")}, ""),
    *(option for option in CLASS_OPTIONS if option.name in MARKING),
)


def settings_of(real: Game, fields: Options) -> Settings:
    """With a list, the category is only its title. Without one, it implies the version (N2)."""
    category, entries = fields["category"], _entries(fields["list"])
    if entries:
        chosen = {name: fields[name] for name in ("version", *MARKING)}
        chosen |= {"list": "\n".join(entries), "list-title": category}
        return read_settings(real.with_defaults(chosen))
    options = real.with_defaults({"category": category}) if category else {}
    if options.get("category") not in TOPICS:
        unlisted = msg("category {name} has no list.", name=quoted(category))
        fault = unlisted if category else msg("category is missing.")
        raise BadSetup(sentences(fault, _CHOOSE_A_CATEGORY))
    return read_settings(options)


def read_table(real: Game, fields: Options) -> State:
    """The real game's table, with one seat, and the hand as its only flip."""
    letters = fields["hand"].replace(" ", "")
    if len(letters) < 2:
        raise BadSetup(msg("hand needs at least two letters, such as B T R S."))
    settings = settings_of(real, fields)
    for letter in letters:
        if letter not in settings.deck:
            raise BadSetup(msg("hand can't have {card}: the deck has no such card.", card=letter))
        if letters.count(letter) > settings.deck.count(letter):
            raise BadSetup(
                msg("hand has {card} too often: the deck has two of each letter.", card=letter)
            )
    return table_of(settings, letters)


def table_of(settings: Settings, letters: str) -> State:
    return State(settings, 0, scores=(0,), stacks=((),), failures=(0,), flips=(letters,))
