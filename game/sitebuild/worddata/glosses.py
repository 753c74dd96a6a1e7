"""Chooses one short, child-safe meaning for each English word."""

import re
from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from game.core.errors import ParlorError
from game.sitebuild.worddata.curated import curated_lines, curated_words
from game.sitebuild.worddata.forms import PART_BY_KIND, Form
from game.sitebuild.worddata.lexicon import PARTS_OF_SPEECH, Lexicon, Sense
from game.sitebuild.worddata.offence import OffensiveWords

LONGEST_MEANING = 120
SHORTEST_CLAUSE = 30
# BUILDING keeps its own meaning, unless it is this many times rarer than the verb BUILD.
OWN_MEANING_ODDS = 5
UNLISTED_LEVEL = 100

_KINDS = list(PART_BY_KIND)
# Where a gloss can stop and still be whole, best first.
_BREAKS = (";", ":", " especially ", " usually ", " typically ", " often ", " such as ")

ALSO = "; also, "
# WordNet's tagged texts are for adults, and say less of things you can touch than players do.
THING_FACTORS = {"animal": 4, "food": 4, "body": 1.5, "artifact": 1.5}
SIDE_SENSE_FACTOR = 0.3
# A gloss that needs rare words is usually of a technical sense.
RARE_WORD_FACTOR = 0.8
COMMON_LEVEL = 35

_ADULT_TOPIC = re.compile(
    r"\b(offensive (term|name|word|slang)|derogatory|disparaging term|slur\b|vulgar slang|obscen"
    r"|street name|intercourse|copulat|arous(e|es|ed|ing) sex|effemina|term of abuse|eskimo)",
    re.IGNORECASE,
)
# Harmless wording that would otherwise cost a word its first sense, as it would KID.
_REWORDINGS = (
    (re.compile(r" of either sex\b"), ""),
    (re.compile(r"\barousing\b(?! sex)"), "causing"),
    (re.compile(r"^\((used|usually|often|sometimes|followed|plural)[^()]*\) "), ""),
)
# WordNet often puts a keg's contents before the keg, and a trout's meat before the trout.
_BY_PRODUCT = re.compile(
    r"the quantity (contained|(that )?an? )|as much as an? |(the )?(lean )?(flesh|fur|wood) of "
)
_LETTERS = re.compile("[A-Z]+")
_PART_BY_LETTER = dict(zip("NVAR", PARTS_OF_SPEECH, strict=True))


def english_meanings(
    words: set[str], lexicon: Lexicon, forms: list[Form], offence: OffensiveWords
) -> dict[str, str]:
    playable = words - offence.slurs - offence.rude
    definitions = Definitions(lexicon, offence)
    only_forms = curated_words("senses")["forms"]
    meanings = {word: text for word in playable if (text := definitions.meaning(word))}

    def level(word: str) -> int:
        return lexicon.levels.get(word, UNLISTED_LEVEL)

    def base_uses(form: Form) -> int:
        return lexicon.uses(form.base, form.part)

    def likelihood(form: Form) -> tuple[int, bool, int, int]:
        is_main_part = definitions.of(form.base)[0].part == form.part
        return -level(form.base), is_main_part, base_uses(form), -_KINDS.index(form.kind)

    def is_own_word(form: Form) -> bool:
        if form.word not in meanings or form.word in only_forms:
            return False
        if definitions.is_listed(form.word) or level(form.word) < level(form.base):
            return True
        # A plural's own senses are mostly side ones: WORDS is a quarrel, and HANDS is custody.
        odds = 1 if form.word.endswith("S") else OWN_MEANING_ODDS
        return lexicon.uses(form.word) * odds > base_uses(form)

    usable = (
        form
        for form in forms
        if form.word in playable
        and form.base not in offence.kept_from_bots
        and definitions.meaning_as(form.base, form.part)
    )
    # The likeliest reading of a form comes last, and so replaces the others.
    likeliest = {form.word: form for form in sorted(usable, key=likelihood)}
    for word, form in likeliest.items():
        if not is_own_word(form):
            text = definitions.meaning_as(form.base, form.part)
            meanings[word] = f"{form.kind} of {form.base.lower()}: {text}"
    return {word: _shortened(text) for word, text in meanings.items()}


def _shortened(text: str) -> str:
    if len(text) > LONGEST_MEANING:
        text = re.sub(r" \([^()]*\)", "", text)
    if len(text) <= LONGEST_MEANING:
        return text
    for mark in _BREAKS:
        if (end := text.rfind(mark, SHORTEST_CLAUSE, LONGEST_MEANING)) > 0:
            return re.sub("( and| or| but| is| are| that|,)+$", "", text[:end])
    return text[:LONGEST_MEANING].rpartition(" ")[0].rstrip(",;:") + "…"


class Definition(NamedTuple):
    part: str
    text: str


class Definitions:
    def __init__(self, lexicon: Lexicon, offence: OffensiveWords) -> None:
        self._senses = lexicon.senses
        self._common = lexicon.up_to(COMMON_LEVEL)
        self._refused = offence.slurs | offence.rude
        self._unsuitable = offence.kept_from_bots
        lines = curated_lines("small-meanings") + curated_lines("meanings")
        written = (line.partition(": ") for line in lines)
        self._written = {word: text for heads, _, text in written for word in heads.upper().split()}
        self._picked = dict(self._picks())
        easy = curated_words("easy")
        self._easy_parts = {word: part for part in ("noun", "verb") for word in easy[f"{part}s"]}
        self._found: dict[str, list[Definition]] = {}

    def is_listed(self, word: str) -> bool:
        """Whether the project's lists treat it as a word of its own."""
        return word in self._written or word in self._picked or word in self._easy_parts

    def meaning(self, word: str) -> str | None:
        return self._written.get(word) or next((text for _, text in self.of(word)), None)

    def meaning_as(self, word: str, part: str) -> str | None:
        fitting = (each.text for each in self.of(word) if each.part == part)
        return next(fitting, None) or self._written.get(word)

    def of(self, word: str) -> list[Definition]:
        """Likeliest first: what is written, what is picked, and then the rest of WordNet."""
        if word not in self._found:
            senses = self._picked.get(word, []) + self._ranked(word)
            clauses: dict[str, list[str]] = {}
            for clause in filter(None, self._written.get(word, "").split(ALSO)):
                clauses.setdefault(self._part_of(word, clause), []).append(clause)
            self._found[word] = [
                *(Definition(part, ALSO.join(texts)) for part, texts in clauses.items()),
                *(Definition(sense.part, _wording(sense)) for sense in senses),
            ]
        return self._found[word]

    def _picks(self) -> Iterator[tuple[str, list[Sense]]]:
        for entry in sorted(curated_words("senses")["senses"]):
            word, *codes = entry.split(".")
            usable = filter(self._is_suitable, self._senses.get(word, ()))
            known = {(sense.part, str(sense.rank)): sense for sense in usable}
            try:
                yield word, [known[_PART_BY_LETTER[code[:1]], code[1:]] for code in codes]
            except KeyError:
                raise ParlorError(f"senses.txt: {entry.lower()} is no usable sense.") from None

    def _part_of(self, word: str, clause: str) -> str:
        if clause.startswith("to "):
            return "verb"
        if re.match("(an?|the|one of|something|someone) ", clause):
            return "noun"
        if re.search(r"\b(past tense|past participle|plural|form) of ", clause):
            return "form"
        is_adjective = any(sense.part == "adj" for sense in self._senses.get(word, ()))
        return "adj" if is_adjective else "noun"

    def _is_suitable(self, sense: Sense) -> bool:
        definition = _wording(sense)
        rude_synonyms = sum(synonym.upper() in self._refused for synonym in sense.synonyms)
        return bool(definition) and not (
            sense.offensive
            or rude_synonyms > 1
            or _ADULT_TOPIC.search(definition)
            or not self._unsuitable.isdisjoint(_LETTERS.findall(definition.upper()))
        )

    def _ranked(self, word: str) -> list[Sense]:
        senses = self._senses.get(word, [])
        # Where the texts say little, the part of speech with most senses is the main one.
        sizes = Counter(sense.part for sense in senses)

        def order(sense: Sense) -> tuple[bool, float, int, int]:
            weight = sense.uses + sizes[sense.part] / len(senses) / sense.rank
            return (
                sense.part != self._easy_parts.get(word),
                -weight * self._plainness(sense),
                sense.rank,
                PARTS_OF_SPEECH.index(sense.part),
            )

        return sorted(filter(self._is_suitable, senses), key=order)

    def _plainness(self, sense: Sense) -> float:
        opening = _LETTERS.findall(_wording(sense).partition(";")[0].upper())
        is_technical = any(len(word) > 3 and word not in self._common for word in opening)
        is_side_sense = sense.specialist or _BY_PRODUCT.match(sense.gloss)
        return (
            (THING_FACTORS.get(sense.thing, 1) if sense.rank <= 2 else 1)
            * (SIDE_SENSE_FACTOR if is_side_sense else 1)
            * (RARE_WORD_FACTOR if is_technical else 1)
        )


def _wording(sense: Sense) -> str:
    """The gloss without the examples that follow it."""
    text = sense.gloss.partition('"')[0].replace("`", "'").strip(" ;:,").removesuffix(" (")
    for pattern, replacement in _REWORDINGS:
        text = pattern.sub(replacement, text)
    return f"to {text}" if sense.part == "verb" and not text.startswith(("to ", "(")) else text
