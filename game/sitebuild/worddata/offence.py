"""Sorts offensive English words, correcting the public blocklists both ways."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from game.sitebuild.worddata.curated import curated_words
from game.sitebuild.worddata.forms import Form
from game.words import english_spelling as spelling


class OffensiveWords(NamedTuple):
    slurs: set[str]
    rude: set[str]
    kept_from_bots: set[str]
    """The slurs, the rude words, and words that only people may play."""


def english_offence(
    words: set[str], forms: list[Form], ratings: Mapping[str, int]
) -> OffensiveWords:
    lists = curated_words("offensive")
    forms_by_base: dict[str, set[str]] = {}
    for form in forms:
        forms_by_base.setdefault(form.base, set()).add(form.word)
    inflected = {form.word for form in forms}

    def with_forms(bases: set[str]) -> set[str]:
        found = bases.union(*(forms_by_base.get(base, ()) for base in bases))
        # A plural that no word list has is refused too, or the table could vote it in.
        plurals = {plural for base in bases - inflected for plural in spelling.with_s(base)}
        return found | (plurals - inflected)

    def containing(roots: set[str]) -> set[str]:
        pattern = re.compile("|".join(sorted(roots)))
        return set(filter(pattern.search, words))

    harmless = with_forms(lists["harmless"])
    people_only = with_forms(lists["people only"])
    playable = harmless | people_only

    def offensive(named: set[str], suspected: set[str]) -> set[str]:
        excused = lists["harmless"] | lists["people only"]
        return (with_forms(named) - excused) | (with_forms(suspected - playable) - playable)

    slurs = offensive(lists["slurs"], containing(lists["slur roots"]))
    blocked = {word for word, rating in ratings.items() if rating == 2}
    rude = offensive(lists["rude"], blocked | containing(lists["rude roots"])) - slurs
    doubtful = {word for word, rating in ratings.items() if rating == 1}
    doubtful |= containing(lists["people only roots"])
    people_only |= with_forms(doubtful - harmless) - harmless
    return OffensiveWords(slurs, rude, slurs | rude | (people_only - lists["harmless"]))
