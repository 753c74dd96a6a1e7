"""Reads the source for English that is no message: python -m tests.language.unmarked [PATH…]"""

import ast
import re
import sys
from pathlib import Path

from game.core.messages import PLACEHOLDER
from game.sitebuild.extraction import templates_in

PROSE = re.compile(
    r"(?<![\w#.-])[A-Z][a-z]+\b(?!-[A-Z]|[A-Z])|[a-z]{2,}[,.]? [a-z]{2,} [a-z]|\s[a-z]{3,}[.!?]$"
)
NOT_FOR_PLAYERS = (
    "game/cli/",
    "game/sitebuild/webassembly/",
    "game/sitebuild/worddata/",
    "game/core/names.py",
    "game/sitebuild/placeholders.py",
    "game/sitebuild/translating.py",
    *(f"game/sitebuild/{name}.py" for name in ("export", "languages", "manual", "node")),
    *(f"game/sitebuild/{name}.py" for name in ("catalogues", "relays", "site", "words")),
)
"""The command line and the build speak English."""
NOT_READ = "# not a message"
"""Marks a line, or the first line of a statement, whose English is data."""
CODE_KEYWORDS = {"class_", "id", "style", "key", "bound", "verb"}
CODE_CALLS = {
    *("TypeVar", "compile", "cast", "fine_print", "TypeError", "ValueError", "AssertionError"),
    *("startswith", "endswith"),
}


def _name_of(call):
    return getattr(call.func, "id", None) or getattr(call.func, "attr", "")


def _holds_no_message(node, lines):
    match node:
        case ast.Expr(ast.Constant()) | ast.Assert() | ast.MatchValue() | ast.Compare():
            return True
        case ast.keyword(name):
            return name in CODE_KEYWORDS or (name or "").startswith("data_")
        case ast.Call() if _name_of(node) in CODE_CALLS:
            return True
    return NOT_READ in lines[getattr(node, "lineno", 1) - 1]


def _literals(node, lines):
    if _holds_no_message(node, lines):
        return
    if isinstance(node, ast.Constant) and isinstance(node.value, str):
        yield node
    for field, children in ast.iter_fields(node):
        for child in children if isinstance(children, list) else [children]:
            if isinstance(child, ast.AST) and field not in ("annotation", "returns"):
                yield from _literals(child, lines)


def _wrong_calls(tree):
    for node in ast.walk(tree):
        match node:
            case ast.Call(ast.Name("msg"), [ast.Constant(template)], keywords):
                wanted = {name for name, _ in PLACEHOLDER.findall(template)}
                if wanted != {each.arg for each in keywords}:
                    yield node.lineno, f"its arguments are not those of {template!r}"
            case ast.Call(ast.Name("msg")):
                yield node.lineno, "msg() takes one literal template"


def faults_in(path):
    source = path.read_text(encoding="utf-8")
    tree = ast.parse(source)
    templates = set(templates_in(tree, path.stem == "rulebook"))
    yield from _wrong_calls(tree)
    for node in _literals(tree, source.split("\n")):
        if node not in templates and PROSE.search(node.value):
            yield node.lineno, repr(node.value[:70])


def faults_under(*places):
    paths = (each for place in map(Path, places) for each in [place, *sorted(place.rglob("*"))])
    return [
        f"{path}:{line}: {fault}"
        for path in paths
        if path.suffix == ".py" and not any(each in path.as_posix() for each in NOT_FOR_PLAYERS)
        for line, fault in sorted(faults_in(path))
    ]


if __name__ == "__main__":
    print(*faults_under(*sys.argv[1:] or ["game"]), sep="\n")
