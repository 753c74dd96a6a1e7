"""Chooses one short, child-safe meaning for each English word."""

import re
from collections.abc import Mapping

from game.sitebuild.worddata.curated import curated_words
from game.sitebuild.worddata.definitions import Definitions
from game.sitebuild.worddata.forms import PART_BY_KIND, Form
from game.sitebuild.worddata.offence import OffensiveWords
from game.sitebuild.worddata.wordnet import Senses, uses

LONGEST_MEANING = 120
SHORTEST_CLAUSE = 30
# BUILDING keeps its own meaning, unless it is this many times rarer than the verb BUILD.
OWN_MEANING_ODDS = 5
UNLISTED_LEVEL = 100

_KINDS = list(PART_BY_KIND)
# Where a gloss can stop and still be whole, best first.
_BREAKS = (";", ":", " especially ", " usually ", " typically ", " often ", " such as ")


def english_meanings(
    words: set[str],
    levels: Mapping[str, int],
    senses: Senses,
    forms: list[Form],
    offence: OffensiveWords,
) -> dict[str, str]:
    playable = words - offence.slurs - offence.rude
    definitions = Definitions(senses, levels, offence)
    only_forms = curated_words("senses")["forms"]
    meanings = {word: text for word in playable if (text := definitions.meaning(word))}

    def level(word: str) -> int:
        return levels.get(word, UNLISTED_LEVEL)

    def base_uses(form: Form) -> int:
        return uses(senses, form.base, PART_BY_KIND[form.kind])

    def likelihood(form: Form) -> tuple[int, bool, int, int]:
        is_main_part = definitions.of(form.base)[0].part == PART_BY_KIND[form.kind]
        return -level(form.base), is_main_part, base_uses(form), -_KINDS.index(form.kind)

    def is_own_word(form: Form) -> bool:
        if form.word not in meanings or form.word in only_forms:
            return False
        if definitions.is_listed(form.word) or level(form.word) < level(form.base):
            return True
        # A plural's own senses are mostly side ones: WORDS is a quarrel, and HANDS is custody.
        odds = 1 if form.word.endswith("S") else OWN_MEANING_ODDS
        return uses(senses, form.word) * odds > base_uses(form)

    usable = (
        form
        for form in forms
        if form.word in playable
        and form.base not in offence.kept_from_bots
        and definitions.meaning_as(form.base, PART_BY_KIND[form.kind])
    )
    # The likeliest reading of a form comes last, and so replaces the others.
    likeliest = {form.word: form for form in sorted(usable, key=likelihood)}
    for word, form in likeliest.items():
        if not is_own_word(form):
            text = definitions.meaning_as(form.base, PART_BY_KIND[form.kind])
            meanings[word] = f"{form.kind} of {form.base.lower()}: {text}"
    return {word: _shortened(text) for word, text in meanings.items()}


def _shortened(text: str) -> str:
    if len(text) <= LONGEST_MEANING:
        return text
    text = re.sub(r" \([^()]*\)", "", text)
    if len(text) <= LONGEST_MEANING:
        return text
    for mark in _BREAKS:
        if (end := text.rfind(mark, SHORTEST_CLAUSE, LONGEST_MEANING)) > 0:
            return re.sub("( and| or| but| is| are| that|,)+$", "", text[:end])
    return text[:LONGEST_MEANING].rpartition(" ")[0].rstrip(",;:") + "…"
