"""What a rulebook says in one medium, with one choice of options."""

from game.core.messages import PLACEHOLDER, Message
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
        Section(filled(title, options), tuple(rule for rule in map(told, rules) if rule.passages))
        for title, rules in book.sections
    )
    return book._replace(goal=told(book.goal), sections=tuple(s for s in sections if s.rules))


def unmet(passage: Passage, medium: Medium, options: Options) -> list[Condition]:
    return [
        each
        for each in passage.conditions
        if medium in each.media and (options[each.option] == each.value) != each.equal
    ]


def filled(template: str, options: Options) -> Message:
    texts = {name: options[name.replace("_", "-")] for name, _ in PLACEHOLDER.findall(template)}
    return Message(template, {k: int(v) if v.isdecimal() else v for k, v in texts.items()})
