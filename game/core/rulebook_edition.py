"""What a rulebook says in one medium, with one choice of options."""

import re
from collections.abc import Iterable

from game.core.english import count
from game.core.rulebook import Condition, Medium, Passage, Rule, Rulebook, Section
from game.core.rules import Options


def edition(book: Rulebook, medium: Medium, options: Options) -> Rulebook:
    """With the options' values filled in, and no rule or section that has nothing to say."""

    def told(rule: Rule) -> Rule:
        passages = (
            passage._replace(text=filled(passage.text, options))
            for passage in rule.passages
            if medium in passage.media and not unmet(passage, medium, options)
        )
        return rule._replace(passages=tuple(passages))

    sections = (
        Section(title, tuple(rule for rule in map(told, rules) if rule.passages))
        for title, rules in book.sections
    )
    return book._replace(goal=told(book.goal), sections=tuple(s for s in sections if s.rules))


def unmet(passage: Passage, medium: Medium, options: Options) -> list[Condition]:
    return [
        each
        for each in passage.conditions
        if medium in each.media and (options[each.option] == each.value) != each.equal
    ]


def filled(text: str, options: Options) -> str:
    def value(found: re.Match[str]) -> str:
        option, _, noun = found[1].partition(":")
        return count(int(options[option]), noun) if noun else options[option]

    return re.sub(r"\{(.+?)\}", value, text)


def joined(passages: Iterable[Passage]) -> str:
    return " ".join(passage.text for passage in passages)
