"""`python -m game.sitebuild.manual` rewrites the manual's numbered rules from the rulebooks.

A page of docs/ has a row such as `| U6 | |` for each rule, under whatever headings suit it.
"""

import re
from collections.abc import Iterable, Mapping

from game.catalog import all_games
from game.core.game import Game
from game.core.offers import RulebookOffer
from game.core.rulebook import Medium, Passage, Rule, Rulebook
from game.core.rulebook_edition import filled, unmet
from game.core.rules import Options
from game.sitebuild.files import ROOT

ROW = re.compile(r"^\| ([A-Z]+\d+) \|.*\|$", re.MULTILINE)


def numbered_rules(games: Iterable[Game]) -> dict[str, str]:
    """Each rule in Markdown, by its number. What two games share is told once."""
    parts: dict[Rule, str] = {}
    for game in games:
        if offer := game.offer(RulebookOffer):
            defaults = game.with_defaults({})
            parts |= {rule: _markdown(rule, defaults) for rule in _numbered(offer.load())}
    texts: dict[str, str] = {}
    for rule, text in parts.items():
        texts[rule.number] = f"{texts.get(rule.number, '')} {text}".strip()
    # Neighbouring rulings share one run of italics.
    return {number: text.replace("* *", " ") for number, text in texts.items()}


def with_rules(page: str, rules: Mapping[str, str]) -> str:
    return ROW.sub(
        lambda row: f"| {row[1]} | {rules[row[1]]} |" if row[1] in rules else row[0], page
    )


def _numbered(book: Rulebook) -> list[Rule]:
    rules = (book.goal, *(rule for section in book.sections for rule in section.rules))
    return [rule for rule in rules if rule.number]


def _markdown(rule: Rule, defaults: Options) -> str:
    passages = (each for each in rule.passages if Medium.MANUAL in each.media)
    return " ".join(
        _options_needed(each, defaults) + filled(each.text, defaults).replace("**", "")
        for each in passages
    )


def _options_needed(passage: Passage, defaults: Options) -> str:
    needed = [
        f"`{each.option}={each.value}`" if each.equal else f"`{each.option}` not `{each.value}`"
        for each in unmet(passage, Medium.MANUAL, defaults)
    ]
    return f"With {' and '.join(needed)}: " if needed else ""


def main() -> None:
    rules = numbered_rules(all_games())
    for path in sorted((ROOT / "docs").glob("*.md")):
        page = path.read_text(encoding="utf-8")
        if (fresh := with_rules(page, rules)) != page:
            path.write_bytes(fresh.encode())
            print(f"Rewrote docs/{path.name}")


if __name__ == "__main__":
    main()
