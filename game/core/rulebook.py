"""A game's rules in words, written once for the screen, the printed sheet and the manual.

In a text, `*our ruling*` is in italics in the manual, and `**this**` is bold everywhere else.
Each text is a message's template, whose arguments are the options: `{target:# chip|# chips}`.
"""

from enum import Flag, auto
from typing import NamedTuple

from game.core.messages import template


class Medium(Flag):
    SCREEN = auto()
    PAPER = auto()
    MANUAL = auto()


EVERYWHERE = Medium.SCREEN | Medium.PAPER | Medium.MANUAL
GET_READY = template("Get ready")
"""The title of the section that sets up real cards, which the screen tells last."""


class Condition(NamedTuple):
    option: str
    value: str
    equal: bool = True
    media: Medium = EVERYWHERE
    """Where it is asked. Elsewhere it counts as met."""


class Passage(NamedTuple):
    """A sentence or a few, which are shown or left out together."""

    text: str
    media: Medium = EVERYWHERE
    conditions: tuple[Condition, ...] = ()
    cards: str = ""
    """What to draw with it, in the game's own notation."""
    is_example: bool = False
    """The cards are the point, and the text only says what they show."""


class Rule(NamedTuple):
    number: str
    """Such as "U6", or "" for advice. The manual joins all that have one number."""
    passages: tuple[Passage, ...]
    is_step: bool = False


class Section(NamedTuple):
    title: str
    rules: tuple[Rule, ...]


class Rulebook(NamedTuple):
    aim: str
    goal: Rule
    """How the game is won, which is told straight after the aim."""
    sections: tuple[Section, ...]
    credit: str


Wording = str | Passage
"""A bare string is shown everywhere."""


def section(title: str, *rules: Rule) -> Section:
    return Section(title, rules)


def rule(number: str, *passages: Wording) -> Rule:
    return Rule(number, tuple(map(_passage, passages)))


def step(number: str, *passages: Wording) -> Rule:
    """On paper, an item of a numbered list."""
    return rule(number, *passages)._replace(is_step=True)


def advice(*passages: Wording) -> Rule:
    """It has no number, so the manual leaves it out."""
    return rule("", *passages)


def example(cards: str, caption: str) -> Passage:
    return Passage(caption, Medium.SCREEN | Medium.PAPER, cards=cards, is_example=True)


def illustrated(cards: str, wording: Wording) -> Passage:
    """Paper has room for the cards beside the words."""
    return _passage(wording)._replace(cards=cards)


def fine_print(wording: Wording) -> Passage:
    return _only(Medium.MANUAL, wording)


def on_screen(wording: Wording) -> Passage:
    return _only(Medium.SCREEN, wording)


def on_paper(wording: Wording) -> Passage:
    return _only(Medium.PAPER, wording)


def off_screen(wording: Wording) -> Passage:
    """For what the program does by itself, such as dealing."""
    return _only(~Medium.SCREEN, wording)


def off_paper(wording: Wording) -> Passage:
    """For what needs the program, such as a buzzer."""
    return _only(~Medium.PAPER, wording)


def when(option: str, value: str, wording: Wording) -> Passage:
    """Paper goes by the defaults. The manual tells all, and names a value that is not one."""
    return _given(Condition(option, value), wording)


def unless(option: str, value: str, wording: Wording) -> Passage:
    return _given(Condition(option, value, equal=False), wording)


def if_chosen(option: str, value: str, wording: Wording) -> Passage:
    """For a choice that paper offers too, so that only the screen can leave it out."""
    return _given(Condition(option, value, media=Medium.SCREEN), wording)


def _passage(wording: Wording) -> Passage:
    return Passage(wording) if isinstance(wording, str) else wording


def _only(media: Medium, wording: Wording) -> Passage:
    passage = _passage(wording)
    return passage._replace(media=passage.media & media)


def _given(condition: Condition, wording: Wording) -> Passage:
    passage = _passage(wording)
    return passage._replace(conditions=(condition, *passage.conditions))
