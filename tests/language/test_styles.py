"""Styles mirror in a right-to-left language, and hold no words.

What must not mirror says so: a line with `/* geometry */`, or a file that opens with `/* Geometry`.
"""

import re

import pytest

from game.sitebuild.files import PACKAGE, ROOT

SIDED = re.compile(
    r"(?<![\w.-])(?:(?:margin|padding|border)-(?:top-|bottom-)?)?(?:left|right)(?:-\w+)?:\s"
    r"|(?:text-align|float|clear|transform-origin): (?:left|right)"
)
FOUR_SIDES = re.compile(r"(?<![\w-])(margin|padding|inset|border-(?:width|radius)): ([^;}]*)")
WORDS = re.compile(r'content: "(?!\\)[^"]*[A-Za-z]')


def is_lopsided(name, value):
    while "(" in value:
        value = re.sub(r"\([^()]*\)", "", value)
    sides = value.partition("/")[0].removesuffix("!important").split()
    first, second, third, fourth = {1: sides * 4, 2: sides * 2, 3: [*sides, *sides[1:2]]}.get(
        len(sides), sides
    )
    return (first, third) != (second, fourth) if name == "border-radius" else second != fourth


def is_physical(line):
    lopsided = (is_lopsided(*each) for each in FOUR_SIDES.findall(line))
    return "/* geometry */" not in line and (bool(SIDED.search(line)) or any(lopsided))


def lines_where(is_wrong, exempt=lambda _: False):
    return [
        f"{path.relative_to(ROOT)}:{number}: {line.strip()}"
        for path in sorted(PACKAGE.rglob("*.css"))
        if not exempt(text := path.read_text(encoding="utf-8"))
        for number, line in enumerate(text.split("\n"), 1)
        if is_wrong(line)
    ]


def test_no_style_names_a_side_unless_it_is_geometry():
    assert "\n".join(lines_where(is_physical, lambda text: text.startswith("/* Geometry"))) == ""


def test_no_style_holds_a_word():
    assert "\n".join(lines_where(WORDS.search)) == ""


@pytest.mark.parametrize(
    "style",
    [
        "margin-left: 0",
        "right: 0",
        "text-align: left",
        "padding: 0 1px 0 2px",
        "border-radius: 2px 0 0 2px",
    ],
)
def test_a_side_is_noticed(style):
    assert is_physical(f"p {{ {style}; }}")
    assert not is_physical(f"p {{ {style}; }} /* geometry */")
