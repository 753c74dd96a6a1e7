"""Finds every message's template in the Python, the scripts and the pages."""

import ast
import html
import json
import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from functools import cache
from pathlib import Path

from game.core.names import OWN_NAMES
from game.sitebuild.files import PACKAGE, ROOT, files_in

_EVERY = slice(None)
_ANYWHERE = dict.fromkeys(("msg", "template"), slice(1))
"""Which arguments of each function are templates."""
_IN_A_RULEBOOK = {
    **_ANYWHERE,
    "section": slice(1),
    **dict.fromkeys(("rule", "step", "example", "illustrated"), slice(1, None)),
    **dict.fromkeys(("when", "unless", "if_chosen"), slice(2, None)),
    **dict.fromkeys(("advice", "on_screen", "on_paper", "off_screen", "off_paper"), _EVERY),
}
"""So are all the arguments of a rulebook's own functions, whose names begin with _."""
IN_A_SCRIPT = re.compile(r'\bmsg\(\s*("(?:[^"\\]|\\.)*")')
_IN_A_PAGE = re.compile(
    r"""<!--.*?--> | <script\b.*?</script> | <main\ id="main">.*?</main>
    | (?P<text> (?<=>) [^<]*[A-Za-z][^<]* | (?:(?<=\ aria-label=")|(?<=\ placeholder=")) [^"]+ )""",
    re.DOTALL | re.VERBOSE,
)
"""Its first line is what to pass over. That `main` is index.html's, which the lobby replaces."""


def templates_in(tree: ast.AST, is_rulebook: bool) -> Iterator[ast.Constant]:
    places = _IN_A_RULEBOOK if is_rulebook else _ANYWHERE
    for node in ast.walk(tree):
        match node:
            case ast.Call(ast.Name(name), given) if name in places or (
                is_rulebook and name.startswith("_")
            ):
                for each in given[places.get(name, _EVERY)]:
                    if isinstance(each, ast.Constant) and isinstance(each.value, str):
                        yield each


def reworded(page: str, word: Callable[[str], str]) -> str:
    """The source of a page, with each of its texts and labels put through `word`."""
    return _IN_A_PAGE.sub(
        lambda found: (
            html.escape(word(html.unescape(found["text"]))) if found["text"] else found[0]
        ),
        page,
    )


def _templates_of(path: Path) -> Iterable[str]:
    source = path.read_text(encoding="utf-8")
    if path.suffix == ".py":
        is_rulebook = path.stem == "rulebook"
        if not (is_rulebook or "msg(" in source or "template(" in source):
            return ()
        nodes = templates_in(ast.parse(source), is_rulebook)
        return (str(node.value) for node in sorted(nodes, key=lambda node: node.lineno))
    if path.suffix == ".js":
        return map(json.loads, IN_A_SCRIPT.findall(source))
    return (html.unescape(found["text"]) for found in _IN_A_PAGE.finditer(source) if found["text"])


@cache
def all_templates() -> dict[str, set[str]]:
    """Each with the files that have it."""
    found = defaultdict(set, {str(name): {"game/core/names.py"} for name in OWN_NAMES})
    for path in (ROOT / "index.html", *files_in(PACKAGE)):
        for template in _templates_of(path) if path.suffix in (".py", ".js", ".html") else ():
            found[template].add(path.relative_to(ROOT).as_posix())
    return dict(found)
