"""Sorts offensive words, correcting the public blocklists both ways."""

import json
import re
import tempfile
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from game.sitebuild import node
from game.sitebuild.worddata import sources
from game.sitebuild.worddata.curated import curated_words
from game.sitebuild.worddata.forms import Form
from game.words import english_spelling as spelling
from game.words.alphabets import ENGLISH

_UNSPACED = re.compile("[\u0e00-\u0e7f\u3040-\u9fff\uac00-\ud7af]{2}")
"""Thai, Japanese, Chinese and Korean, in which nothing need show where a word begins."""
SHORTEST_WITHOUT_ACCENTS = 5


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


def screening_text(node_modules: Path, everyday: set[str]) -> str:
    """The data of `game.words.screening`: obscenity's patterns, and other languages' lists."""
    own = curated_words("offensive")
    listed = {"".join(each.lower().split()) for each in sources.foreign_blocklists(node_modules)}
    bare = {ENGLISH.fold(each).lower() for each in listed if len(each) >= SHORTEST_WITHOUT_ACCENTS}
    # French BITE and Dutch POT are English words first.
    words = {each for each in listed | bare if each.upper() not in everyday and len(each) > 1}
    words |= {each for each in listed if not each.isascii()} | set(map(str.lower, own["doubtful"]))
    roots = set(filter(_UNSPACED.search, listed))
    roots |= set(map(str.lower, own["doubtful roots"]))
    lists = {
        "words": words - roots,
        "roots": roots,
        "names": own["names"],
        "not names": own["people only"] | own["not names"],
    }
    with tempfile.TemporaryDirectory() as folder:
        node.run_script("worddata/obscenity.mjs", out := Path(folder) / "obscenity.json")
        obscenity = json.loads(out.read_bytes())
    return json.dumps(obscenity | {k: sorted(v) for k, v in lists.items()}, ensure_ascii=False)
