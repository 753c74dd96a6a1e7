"""Builds each category from its own file, widened by WordNet."""

import re
from collections.abc import Callable, Iterator
from pathlib import Path

from game.core.game import LEVELS
from game.sitebuild.worddata.curated import curated_lines
from game.sitebuild.worddata.taxonomy import Taxonomy
from game.words import answers
from game.words import english_spelling as spelling
from game.words.category import ACCEPTED_ONLY
from game.words.topics import NAMES, TOPICS

FOLDER = Path(__file__).parent / "categories"

Spellings = list[str]
"""All the ways to write one person or thing, with the usual one first."""


def category_texts(taxonomy: Taxonomy, is_fit: Callable[[str], bool]) -> dict[str, str]:
    """`is_fit` says of a folded word whether it is real and inoffensive."""
    usual_plurals = _usual_plurals()
    singulars = usual_plurals | set(map(answers.plain, _items(curated_lines("plural-only"))))
    texts = {"singulars-english": " ".join(sorted(singulars))}
    for topic in TOPICS:
        listing = _Listing(topic in NAMES)
        sections = read_sections(topic)
        for tier, name in enumerate((*LEVELS, "accepted")):
            listing.add_all(sections[name], tier)
        included = [read_sections(other) for other in sections.get("includes", ())]
        for other in included:
            for name in (*LEVELS, "accepted"):
                listing.add_all(other[name], ACCEPTED_ONLY)
        for root in sections.get("wordnet", ()):
            if topic in NAMES:
                for spellings in taxonomy.people(root):
                    listing.add(spellings, ACCEPTED_ONLY)
            else:
                listing.add_things(taxonomy.things(root), is_fit, singulars)
        for each in (sections, *included):
            listing.add_plurals(each.get("plural", []))
        listing.add_usual_plurals(usual_plurals)
        texts[f"category-{topic}"] = listing.text()
    return texts


def read_sections(topic: str) -> dict[str, list[str]]:
    text = re.sub("(?m)^#.*", "", (FOLDER / f"{topic}.txt").read_text(encoding="utf-8"))
    _, *parts = re.split(r"(?m)^\[(\w+)\]\s*$", text)
    return {
        name: list(_items(body.splitlines()))
        for name, body in zip(parts[::2], parts[1::2], strict=True)
    }


def _usual_plurals() -> set[str]:
    """What is no trick in any category. A phrase is never ambiguous, as TRAINERS alone is."""
    plurals = (plural for topic in TOPICS for plural in read_sections(topic).get("plural", ()))
    phrases = (plural for plural in plurals if len(re.split("[ -]", plural)) > 1)
    return set(map(answers.plain, (*_items(curated_lines("usual-plurals")), *phrases)))


def _items(lines: list[str]) -> Iterator[str]:
    return filter(None, (item.strip() for line in lines for item in line.split(",")))


class _Listing:
    def __init__(self, is_names: bool) -> None:
        self._is_names = is_names
        self._rows: dict[str, tuple[int, str, str]] = {}
        self._short_names: dict[str, tuple[int, str, str]] = {}

    def add_all(self, entries: list[str], tier: int) -> None:
        for entry in entries:
            self.add([word.strip() for word in entry.split("=")], tier)

    def add(self, spellings: Spellings, tier: int) -> None:
        """What is there already stays, so that the project's lists outrank WordNet."""
        keys = list(map(self._keys, spellings))
        known = (self._rows[each[0]][2] for each in keys if each[0] in self._rows)
        identity = next(known, keys[0][0])
        for word, (key, *shorter) in zip(spellings, keys, strict=True):
            usual = word == spellings[0]
            self._rows.setdefault(key, (tier if usual else ACCEPTED_ONLY, word, identity))
            for each in shorter:
                self._short_names.setdefault(each, (ACCEPTED_ONLY, word, identity))

    def add_things(
        self, things: Iterator[str], is_fit: Callable[[str], bool], singulars: set[str]
    ) -> None:
        # Shortest first, so that a singular is there before its plural comes up.
        for thing in sorted(things, key=lambda thing: (len(thing), thing)):
            words = [answers.plain(word) for word in re.split("[ -]", thing)]
            plural = words[-1] not in singulars and any(map(is_fit, answers.singulars(words[-1])))
            if all(map(is_fit, words)) and not plural and len(answers.item_key(thing)) > 2:
                self.add([thing], ACCEPTED_ONLY)

    def add_plurals(self, plurals: list[str]) -> None:
        """A plural is the same thing as its singular, so that the two can't both score (N8)."""
        for plural in plurals:
            keys = answers.singulars(answers.item_key(plural))
            listed = [self._rows[key][1] for key in keys if key in self._rows]
            self.add([*listed[:1], plural], ACCEPTED_ONLY)

    def add_usual_plurals(self, plurals: set[str]) -> None:
        """Where the list has NOODLE, NOODLES is the same thing, and no trick to use an S."""
        for tier, word, _ in [] if self._is_names else list(self._rows.values()):
            *others, last = word.split()
            for plural in spelling.with_s(last.upper()):
                phrase = " ".join((*others, plural.lower()))
                if not plurals.isdisjoint(map(answers.plain, (plural, phrase))):
                    self.add([word, phrase], tier)

    def text(self) -> str:
        rows = sorted((self._short_names | self._rows).items(), key=lambda row: (row[1][0], row[0]))
        lines = (
            f"{key}\t{tier}\t{word}\t{identity if identity != key else ''}"
            for key, (tier, word, identity) in rows
        )
        return "\n".join(["names" if self._is_names else "stuff", *lines])

    def _keys(self, word: str) -> list[str]:
        return answers.name_keys(word) if self._is_names else [answers.item_key(word)]
