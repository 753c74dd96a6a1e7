"""The built word data, for the site and for games played outside a browser."""

import sys
from collections.abc import Iterable
from functools import cache
from pathlib import Path

from game.core.rules import Content, WordFile, Words
from game.sitebuild import node
from game.sitebuild.files import (
    CACHE,
    INSTALLED_SITE,
    NODE_MODULES,
    PACKAGE,
    ROOT,
    built_once,
    files_in,
)
from game.sitebuild.worddata import build_word_data
from game.words.data import parse_word_data


@cache
def words_folder() -> Path:
    if INSTALLED_SITE.is_dir():
        return next(INSTALLED_SITE.glob("words-*"))
    read = (path for path in files_in(PACKAGE / "words") if not _is_for_lists(path))
    sources = [*read, *files_in(PACKAGE / "sitebuild" / "worddata")]
    return built_once("words", [*sources, ROOT / "package-lock.json"], _build)


def _is_for_lists(path: Path) -> bool:
    return path.parent.name == "lists" or path.name == "text.py"


def load_words(names: Iterable[str]) -> Words:
    return Words({name: _parsed(name) for name in names})


def word_data(name: WordFile[Content]) -> Content:
    return load_words([name])[name]


@cache
def _parsed(name: str) -> object:
    return parse_word_data(name, (words_folder() / f"{name}.bin").read_bytes())


def _build(scratch: Path) -> Path:
    node.install_packages()
    print("Building the word data", file=sys.stderr, flush=True)
    build_word_data(NODE_MODULES, scratch / "words", CACHE)
    return scratch / "words"
