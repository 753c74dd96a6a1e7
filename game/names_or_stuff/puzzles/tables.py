"""A real table as a puzzle's position."""

from collections import Counter

from game.core.errors import BadSetup, quoted
from game.core.messages import msg, sentences
from game.core.packing import pack
from game.core.puzzles import Position
from game.names_or_stuff.puzzles.position import MOST_CARDS, MOST_ENTRIES
from game.names_or_stuff.rules.class_list import ClassList
from game.names_or_stuff.rules.state import Settings, State, fitting_pair
from game.words.lists.options import COUNT, list_language

FEWEST_CARDS, ENOUGH_CARDS = 4, 8
ENOUGH_ENTRIES = 10


def position_at(state: State) -> Position:
    """The latest cards, which between flips are those just cleared."""
    settings = state.settings
    earlier = (each.letters for each in reversed(state.cleared) if each.letters)
    letters = (state.showing or next(earlier, ""))[-MOST_CARDS:]
    if settings.class_list:
        return _of_class_list(settings, letters)
    if not settings.list_file:
        why = msg("{category} has no list to judge answers by.", category=quoted(settings.title))
        raise BadSetup(
            sentences(why, msg("Play one of our categories, or a word list of your own."))
        )
    if not letters:
        raise BadSetup(msg("No letters have been turned up yet. Flip some first."))
    return {"hand": " ".join(letters), "category": settings.category}


def _of_class_list(settings: Settings, showing: str) -> Position:
    """Only the entries that fit go in the link, without their clues."""
    marking = settings.marking
    whole = settings.entries or ClassList(settings.class_list, settings.names, marking)
    letters = _letters_for(Counter(pair for _, pair in whole.pairs), showing)
    fitting = [each for each in whole.entries() if fitting_pair(each.pairs, letters)]
    if len(fitting) > MOST_ENTRIES:
        raise BadSetup(
            msg("Over {n} of the list’s words fit, too many for a puzzle.", n=MOST_ENTRIES)
        )
    lines = "\n".join(whole.as_written[each.identity].word for each in fitting)
    guessed = list_language({"list": lines})
    fields = {
        "hand": " ".join(letters),
        "category": settings.list_title,
        "list": pack(lines),
        "version": "names" if settings.names else "",
        "list-language": "" if marking.language == guessed else marking.language,
        "accents": "strict" if marking.strict else "",
        "articles": "optional" if marking.articles_optional else "",
        "capitals": COUNT if marking.capitals_count else "",
    }
    return {name: value for name, value in fields.items() if value}


def _letters_for(pairs: Counter[str], showing: str) -> str:
    """A flip seldom fits more than one entry, so the cards that fit are joined by others."""
    cards: Counter[str] = Counter()
    for pair in pairs:
        if fitting_pair((pair,), showing):
            cards |= Counter(pair)
    while True:
        lacking = {pair: lack for pair in pairs if (lack := (Counter(pair) - cards).total())}
        fitting = pairs.total() - sum(pairs[pair] for pair in lacking)
        if not lacking or (fitting >= ENOUGH_ENTRIES and cards.total() >= FEWEST_CARDS):
            break
        cheapest = min(lacking, key=lambda pair: (lacking[pair], -pairs[pair]))
        if cards.total() + lacking[cheapest] > ENOUGH_CARDS:
            break
        cards |= Counter(cheapest)
    return "".join(sorted(cards.elements()))
