"""The Hebrew starter dictionary and its endings, grown from the project's own list."""

from collections.abc import Iterator, Mapping

from game.sitebuild.worddata.curated import curated_words
from game.sitebuild.worddata.packing import dictionary_text, endings_text
from game.words.alphabets import HEBREW
from game.words.hebrew_spelling import ADJECTIVE_PATTERNS, NOUN_PATTERNS, PAST_PATTERNS, joined


def hebrew_texts() -> dict[str, str]:
    lists = curated_words("hebrew", HEBREW)
    rude, slurs = lists.pop("rude"), lists.pop("slurs")
    people_only = lists.pop("people only")
    listed_pairs = {(old, new) for old, new in (pair.split(">") for pair in lists.pop("pairs"))}
    plurals = listed_pairs | set(_pairs(lists, NOUN_PATTERNS))
    agreements = set(_pairs(lists, ADJECTIVE_PATTERNS))
    pasts = set(_pairs(lists, PAST_PATTERNS))

    easy = {word for pair in plurals for word in pair}.union(*lists.values())
    medium = easy | {new for _, new in agreements}
    hard = medium | {new for _, new in pasts}
    unsuitable = rude | slurs | people_only
    words = hard | unsuitable
    vocabularies = [tier - unsuitable for tier in (easy, medium, hard)]
    return {
        "dictionary-hebrew": dictionary_text(words, words, vocabularies, rude, slurs),
        "endings-hebrew": endings_text(plurals | agreements | pasts),
    }


def _pairs(
    lists: Mapping[str, set[str]], patterns: Mapping[str, tuple[str, tuple[str, ...]]]
) -> Iterator[tuple[str, str]]:
    for section, (lost, endings) in patterns.items():
        for word in lists[section]:
            if not word.endswith(lost):
                raise ValueError(f"{HEBREW.show(word)} doesn't belong under [{section}].")
            stem = word.removesuffix(lost)
            yield from ((word, joined(stem, ending)) for ending in endings)
