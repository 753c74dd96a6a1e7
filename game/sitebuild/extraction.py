"""Finds every message's template in the source."""

import ast
from collections.abc import Iterator

from game.core.names import OWN_NAMES
from game.sitebuild.files import PACKAGE, ROOT

_EVERY = slice(None)
TEMPLATES_AMONG = {
    **dict.fromkeys(("msg", "template", "section"), slice(1)),
    **dict.fromkeys(("rule", "step", "example", "illustrated"), slice(1, None)),
    **dict.fromkeys(("when", "unless", "if_chosen"), slice(2, None)),
    **dict.fromkeys(("advice", "on_screen", "on_paper", "off_screen", "off_paper"), _EVERY),
}
"""Which arguments of each function are templates. Only the first two count outside a rulebook."""


def templates_in(tree: ast.AST, is_rulebook: bool) -> Iterator[ast.Constant]:
    names = TEMPLATES_AMONG.keys() if is_rulebook else ("msg", "template")
    for node in ast.walk(tree):
        match node:
            case ast.Call(ast.Name(name), arguments) if name in names:
                given = arguments[TEMPLATES_AMONG[name]]
                yield from (each for each in given if isinstance(each, ast.Constant))


def python_templates() -> Iterator[tuple[str, str]]:
    """Each with the file that has it."""
    yield from ((str(name), "game/core/names.py") for name in OWN_NAMES)
    for path in sorted(PACKAGE.rglob("*.py")):
        for node in templates_in(ast.parse(path.read_bytes()), path.stem == "rulebook"):
            yield str(node.value), path.relative_to(ROOT).as_posix()
