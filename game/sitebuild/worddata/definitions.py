"""What each word can mean as a word of its own, with the everyday sense first."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from game.core.errors import ParlorError
from game.sitebuild.worddata.curated import curated_lines, curated_words
from game.sitebuild.worddata.offence import OffensiveWords
from game.sitebuild.worddata.wordnet import PARTS_OF_SPEECH, Sense, Senses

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


class Definition(NamedTuple):
    part: str
    text: str


class Definitions:
    def __init__(self, senses: Senses, levels: Mapping[str, int], offence: OffensiveWords) -> None:
        self._senses = senses
        self._levels = levels
        self._refused = offence.slurs | offence.rude
        self._unsuitable = offence.kept_from_bots
        self._written = written_meanings()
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
        is_technical = any(
            len(word) > 3 and self._levels.get(word, COMMON_LEVEL + 1) > COMMON_LEVEL
            for word in opening
        )
        is_side_sense = sense.specialist or _BY_PRODUCT.match(sense.gloss)
        return (
            (THING_FACTORS.get(sense.thing, 1) if sense.rank <= 2 else 1)
            * (SIDE_SENSE_FACTOR if is_side_sense else 1)
            * (RARE_WORD_FACTOR if is_technical else 1)
        )


def written_meanings() -> dict[str, str]:
    lines = curated_lines("small-meanings") + curated_lines("meanings")
    entries = (line.partition(": ") for line in lines)
    return {word: text for heads, _, text in entries for word in heads.upper().split()}


def _wording(sense: Sense) -> str:
    """The gloss without the examples that follow it."""
    text = sense.gloss.partition('"')[0].replace("`", "'").strip(" ;:,").removesuffix(" (")
    for pattern, replacement in _REWORDINGS:
        text = pattern.sub(replacement, text)
    return f"to {text}" if sense.part == "verb" and not text.startswith(("to ", "(")) else text
