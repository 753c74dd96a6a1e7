"""Which words are forms of which, from the best evidence that each word has."""

from collections.abc import Iterator
from itertools import product
from typing import NamedTuple

from game.sitebuild.worddata.curated import curated_words
from game.sitebuild.worddata.lexicon import Lexicon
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
_KNOWN_LEVEL = 60


class Form(NamedTuple):
    base: str
    word: str
    kind: str

    @property
    def part(self) -> str:
        return PART_BY_KIND[self.kind]


def word_forms(words: set[str], lexicon: Lexicon) -> list[Form]:
    """The table comes first, then WordNet's parts of speech, and spelling alone comes last."""
    lists = curated_words("forms")
    bases = words - lists["take no ending"]
    forms: set[Form] = set()
    for (base, part), columns in lexicon.inflections.items():
        if base in bases and part in KINDS_BY_PART:
            for kind, spellings in zip(KINDS_BY_PART[part], columns, strict=False):
                forms.update(Form(base, word, kind) for word in spellings if word in words)
    for kind in PART_BY_KIND:
        pairs = (pair.split(">") for pair in lists.get(kind, ()))
        forms.update(Form(base, word, kind) for base, word in pairs)
    # A form that better evidence gives to one word, as HOPING to HOPE, is not guessed for another.
    free = words - _inflected(forms)
    for base, part in product(bases, KINDS_BY_PART):
        if part in lexicon.parts(base) or (base, part) in lexicon.inflections:
            forms.update(form for form in regular_forms(base, part) if form.word in free)
    forms.update(_forms_by_spelling(bases, words, lexicon, _inflected(forms)))
    return sorted(
        form for form in forms if form.base != form.word and form.word not in lists["not forms"]
    )


def ending_pairs(forms: list[Form]) -> Iterator[tuple[str, str]]:
    """The nouns' and verbs' forms that keep their root."""
    for base, word, kind in forms:
        roots = (base.removesuffix(old) + new for old, new in _ROOT_CHANGES if base.endswith(old))
        if PART_BY_KIND[kind] != "adj" and word.startswith(tuple(roots)):
            yield base, word


def regular_forms(base: str, part: str) -> Iterator[Form]:
    for kind in KINDS_BY_PART[part]:
        if kind in _REGULAR_SPELLINGS:
            for word in _REGULAR_SPELLINGS[kind](base):
                yield Form(base, word, kind)


def _inflected(forms: set[Form]) -> set[str]:
    return {form.word for form in forms if form.word != form.base}


def _forms_by_spelling(
    bases: set[str], words: set[str], lexicon: Lexicon, taken: set[str]
) -> Iterator[Form]:
    """For new and rare words. A verb must have both its -ED and its -ING free."""
    free, common = words - taken, lexicon.up_to(_KNOWN_LEVEL)

    def is_plausible(form: Form) -> bool:
        # A common word with a meaning of its own, such as NEWS, is no form of a guessed root.
        is_own_word = form.word in lexicon.senses and form.word in common
        return form.word in free and not (is_own_word and form.word.endswith("S"))

    for base in bases:
        if base in taken and not base.endswith("ING"):
            continue
        yield from filter(is_plausible, regular_forms(base, "noun"))
        if not free.isdisjoint(spelling.with_ing(base)):
            as_verb = list(filter(is_plausible, regular_forms(base, "verb")))
            if any(form.kind == PAST for form in as_verb):
                yield from as_verb
