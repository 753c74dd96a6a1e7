"""The word data files: their names, and the objects that answer questions about them."""

import re
import zlib
from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING

from game.core.errors import ParlorError, quoted
from game.core.messages import msg
from game.core.rules import WordFile

if TYPE_CHECKING:
    from game.words.category import Category
    from game.words.dictionary import Dictionary
    from game.words.endings import Endings
    from game.words.screening import Screening

COUNTED: WordFile[Mapping[str, Sequence[str]]] = WordFile("counted")
"""Kept beside the word data: for each category, the words that this device's player counted."""
DOUBTS: WordFile[Callable[[str, bool], bool]] = WordFile("doubts")
"""A room's host adds this: whether a text, which may be a name, is unfit for guests."""
SINGULARS: WordFile[frozenset[str]] = WordFile("singulars-english")
"""Words that end in S without being plurals made for it."""
SCREENING: "WordFile[Screening]" = WordFile("screening")


class BadWordData(ParlorError):
    """The bytes are not the word data that their name promises."""


def dictionary_file(alphabet_id: str) -> "WordFile[Dictionary]":
    return WordFile(f"dictionary-{alphabet_id}")


def endings_file(alphabet_id: str) -> "WordFile[Endings]":
    return WordFile(f"endings-{alphabet_id}")


def category_file(topic: str) -> "WordFile[Category]":
    return WordFile(f"category-{topic}")


def is_word_file(name: str) -> bool:
    """For a name that comes from another device."""
    return bool(re.fullmatch("(dictionary|endings|category|singulars)-[a-z-]{1,40}", name))


def parse_word_data(name: str, data: bytes) -> object:
    """`name` has no suffix: "dictionary-english", "meanings-ca" or "category-animals"."""
    parser = _parser(name)
    try:
        # The files compress themselves, because some static hosts don't.
        return parser(zlib.decompress(data).decode())
    except (zlib.error, ValueError) as error:
        raise BadWordData(msg("The word data {name} is damaged.", name=quoted(name))) from error


def _parser(name: str) -> Callable[[str], object]:
    kind = name.partition("-")[0]
    if kind == "dictionary":
        from game.words.dictionary import Dictionary

        return Dictionary
    if kind == "endings":
        from game.words.endings import Endings

        return Endings
    if kind == "meanings":
        from game.words.meanings import Meanings

        return Meanings
    if kind == "category":
        from game.words.category import Category

        return Category
    if kind == "screening":
        from game.words.screening import Screening

        return Screening
    if kind == "singulars":
        return lambda text: frozenset(text.split())
    raise BadWordData(msg("There is no word data called {name}.", name=quoted(name)))
