"""Which words are forms of which, from the best evidence that each word has."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from game.sitebuild.worddata.curated import curated_words
from game.sitebuild.worddata.sources import InflectionTable
from game.sitebuild.worddata.wordnet import Senses
from game.words import english_spelling as spelling

PLURAL = "plural"
PAST = "past tense"
PARTICIPLE = "past participle"
ING = "-ing form"
VERB_S = "-s form"
COMPARATIVE = "comparative"
SUPERLATIVE = "superlative"

# In the order of the inflection table's columns.
KINDS_BY_PART = {
    "noun": (PLURAL,),
    "verb": (PAST, PARTICIPLE, ING, VERB_S),
    "adj": (COMPARATIVE, SUPERLATIVE),
}
PART_BY_KIND = {kind: part for part, kinds in KINDS_BY_PART.items() for kind in kinds}

_REGULAR_SPELLINGS = {
    PLURAL: spelling.with_s,
    PAST: spelling.with_ed,
    ING: spelling.with_ing,
    VERB_S: spelling.with_s,
    COMPARATIVE: spelling.with_er,
    SUPERLATIVE: spelling.with_est,
}
# How a root's last letters may change under an ending: BAKE to BAKING, WOLF to WOLVES.
_ROOT_CHANGES = (
    ("", ""),
    ("E", "ING"),
    ("IE", "YING"),
    ("Y", "I"),
    ("F", "VES"),
    ("FE", "VES"),
    ("EX", "ICES"),
    ("IX", "ICES"),
    ("IS", "ES"),
    ("US", "I"),
    ("UM", "A"),
    ("ON", "A"),
)
_RARE_LEVEL = 70


class Form(NamedTuple):
    base: str
    word: str
    kind: str


def word_forms(
    words: set[str], levels: Mapping[str, int], senses: Senses, table: InflectionTable
) -> list[Form]:
    """The table comes first, then WordNet's parts of speech, and spelling alone comes last."""
    lists = curated_words("forms")
    bases = sorted(words - lists["take no ending"])
    forms = [form for form in _tabled_forms(bases, table) if form.word in words]
    forms += _listed_forms(lists)
    # A form that better evidence gives to one word, as HOPING to HOPE, is not guessed for another.
    free = words - _inflected(forms)
    forms += [form for form in _forms_by_part(bases, senses, table) if form.word in free]
    forms += _forms_by_spelling(bases, words, levels, senses, _inflected(forms))
    return sorted(
        {form for form in forms if form.base != form.word and form.word not in lists["not forms"]}
    )


def ending_pairs(forms: list[Form]) -> Iterator[tuple[str, str]]:
    for base, word, kind in forms:
        if PART_BY_KIND[kind] != "adj" and _keeps_root(base, word):
            yield base, word


def regular_forms(base: str, part: str) -> Iterator[Form]:
    for kind in KINDS_BY_PART[part]:
        if kind in _REGULAR_SPELLINGS:
            for word in _REGULAR_SPELLINGS[kind](base):
                yield Form(base, word, kind)


def _inflected(forms: list[Form]) -> set[str]:
    return {form.word for form in forms if form.word != form.base}


def _keeps_root(base: str, word: str) -> bool:
    return any(
        base.endswith(lost) and word.startswith(base.removesuffix(lost) + gained)
        for lost, gained in _ROOT_CHANGES
    )


def _tabled_forms(bases: list[str], table: InflectionTable) -> Iterator[Form]:
    allowed = set(bases)
    for (base, part), columns in table.items():
        if base in allowed and part in KINDS_BY_PART:
            for kind, spellings in zip(KINDS_BY_PART[part], columns, strict=False):
                yield from (Form(base, word, kind) for word in spellings)


def _forms_by_part(bases: list[str], senses: Senses, table: InflectionTable) -> Iterator[Form]:
    for base in bases:
        parts = {sense.part for sense in senses.get(base, ())}
        for part in KINDS_BY_PART:
            if part in parts or (base, part) in table:
                yield from regular_forms(base, part)


def _listed_forms(lists: Mapping[str, set[str]]) -> Iterator[Form]:
    for kind in PART_BY_KIND:
        for pair in lists.get(kind, ()):
            base, word = pair.split(">")
            yield Form(base, word, kind)


def _forms_by_spelling(
    bases: list[str], words: set[str], levels: Mapping[str, int], senses: Senses, taken: set[str]
) -> Iterator[Form]:
    """For new and rare words. A verb must have both its -ED and its -ING free."""
    free = words - taken

    def is_plausible(form: Form) -> bool:
        # A common word with a meaning of its own, such as NEWS, is no form of a guessed root.
        is_own_word = form.word in senses and levels.get(form.word, _RARE_LEVEL) < _RARE_LEVEL
        return form.word in free and not (is_own_word and form.word.endswith("S"))

    for base in bases:
        if base in taken and not base.endswith("ING"):
            continue
        yield from filter(is_plausible, regular_forms(base, "noun"))
        if not free.isdisjoint(spelling.with_ing(base)):
            as_verb = list(filter(is_plausible, regular_forms(base, "verb")))
            if any(form.kind == PAST for form in as_verb):
                yield from as_verb
