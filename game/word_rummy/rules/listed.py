"""A class list as this deck spells it."""

from collections import Counter
from functools import lru_cache

from game.core.messages import msg
from game.core.rules import Options
from game.word_rummy.rules.cards import LETTER_RANKS
from game.words.alphabets import ALPHABETS
from game.words.lists.marking import MarkingRules, entry_key
from game.words.lists.options import list_entries, marking_rules

CARDS_OF_A_RANK = 4
LONGEST_LISTED = 14
SHORTEST_WORDS = (2, 3)
"""In the Simple game, and in Siamese."""


def spelling_of(word: str, alphabet_id: str) -> str:
    """Spaces and punctuation have no cards, so “ice cream” takes eight."""
    return "".join(filter(str.isalnum, ALPHABETS[alphabet_id].fold(word)))


def why_unplayable(word: str, alphabet_id: str, shortest: int) -> str:
    letters = spelling_of(word, alphabet_id)
    if why := ALPHABETS[alphabet_id].why_no_card(letters):
        return why
    if not shortest <= len(letters) <= LONGEST_LISTED:
        rule = msg("a word has {least} to {most} letters", least=shortest, most=LONGEST_LISTED)
        if len(letters) < shortest:
            return msg("it is too short: {rule}", rule=rule)
        return msg("it is too long: {rule}", rule=rule)
    rank, needed = Counter(LETTER_RANKS[letter] for letter in letters).most_common(1)[0]
    if needed <= CARDS_OF_A_RANK:
        return ""
    pair = tuple(sorted({letter for letter in letters if LETTER_RANKS[letter] == rank}))
    return msg("only four cards have {letters: or }", letters=pair)


def part_laid(word: str, alphabet_id: str, shortest: int, rules: MarkingRules) -> str:
    """An optional article takes no cards, unless the rest is too short without it."""
    noun = rules.noun(form := rules.forms(word)[0])
    return noun if len(spelling_of(noun, alphabet_id)) >= shortest else form


@lru_cache(maxsize=4)
def playable_entries(
    text: str, alphabet_id: str, shortest: int, rules: MarkingRules
) -> tuple[tuple[str, ...], tuple[str, ...]]:
    """The letters of each, and each as it is written. Two may have the same letters (C9)."""
    found: dict[str, tuple[str, str]] = {}
    for word, _ in list_entries(text):
        part = part_laid(word, alphabet_id, shortest, rules)
        if not why_unplayable(part, alphabet_id, shortest):
            found.setdefault(entry_key(word), (spelling_of(part, alphabet_id), word))
    return tuple(each[0] for each in found.values()), tuple(each[1] for each in found.values())


@lru_cache(maxsize=4)
def entries_by_cards(
    text: str, alphabet_id: str, shortest: int, rules: MarkingRules
) -> tuple[tuple[str, ...], tuple[str, ...]]:
    """As the first rules read a list: entries with the same cards are one word, with no entry."""
    whole = playable_entries(text, alphabet_id, shortest, rules._replace(articles_optional=False))
    entries: dict[str, str] = {}
    for letters, entry in zip(*whole, strict=True):
        entries[letters] = "" if letters in entries else entry
    words = (
        word for word, _ in list_entries(text) if not why_unplayable(word, alphabet_id, shortest)
    )
    listed = tuple(dict.fromkeys(spelling_of(word, alphabet_id) for word in words))
    return listed, tuple(entries.get(letters, "") for letters in listed)


def as_laid(word: str, options: Options) -> tuple[str, str, int]:
    """At a table with these options: the part that takes cards, the alphabet, the least length."""
    alphabet_id, shortest = options["alphabet"], SHORTEST_WORDS["straights" not in options]
    return part_laid(word, alphabet_id, shortest, marking_rules(options)), alphabet_id, shortest
