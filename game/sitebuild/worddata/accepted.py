"""Which English words a person may play, and which of them count as everyday."""

from collections.abc import Mapping

from game.sitebuild.worddata.curated import curated_words
from game.sitebuild.worddata.forms import PART_BY_KIND, Form, regular_forms
from game.sitebuild.worddata.sources import InflectionTable
from game.sitebuild.worddata.typos import typos_of
from game.sitebuild.worddata.wordnet import Senses

EVERYDAY_LEVEL = 50
OFTEN_TYPED_LEVEL = 20


def accepted_words(
    levels: Mapping[str, int], game_words: set[str], senses: Senses, table: InflectionTable
) -> set[str]:
    lists = curated_words("accepted")
    # Nearly any two or three letters are in a tournament list, so short words need more support.
    words = {word for word in levels if len(word) > 2}
    longer = {word for word in game_words if len(word) > 3}
    words |= longer - _likely_typos(longer - words, levels, senses, table)
    words |= lists["near misses"]
    words |= lists["two letters"] | lists["three letters"] | _added_words()
    return {word for word in words - lists["refused"] if word.isascii()}


def everyday_words(words: set[str], levels: Mapping[str, int], forms: list[Form]) -> set[str]:
    common = {word for word, level in levels.items() if level <= EVERYDAY_LEVEL} | _added_words()
    common |= {
        form.word
        for form in forms
        if form.base in common and form.word in levels and PART_BY_KIND[form.kind] != "adj"
    }
    return common & words


def _likely_typos(
    rare_words: set[str], levels: Mapping[str, int], senses: Senses, table: InflectionTable
) -> set[str]:
    """Words such as THRID, one typo from a common word, for which no other source vouches."""
    common = (word for word, level in levels.items() if level <= OFTEN_TYPED_LEVEL)
    suspects = {typo for word in common for typo in typos_of(word) if typo in rare_words}
    for base, part in {*table, *((word, s.part) for word in senses for s in senses[word])}:
        suspects.discard(base)
        if part in ("noun", "verb") and len(base) > 2 and base in levels:
            suspects.difference_update(form.word for form in regular_forms(base, part))
    return suspects


def _added_words() -> set[str]:
    lists = curated_words("accepted")
    added = set(lists["everyday others"])
    for part in ("noun", "verb"):
        for base in lists[f"everyday {part}s"]:
            # Only the first spelling of each form is sure: TACOS, but not TACOES.
            first_spellings: dict[str, str] = {}
            for form in regular_forms(base, part):
                first_spellings.setdefault(form.kind, form.word)
            added |= {base, *first_spellings.values()}
    return added
