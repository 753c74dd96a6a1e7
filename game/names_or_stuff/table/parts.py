"""What the race and the puzzle both draw."""

from functools import lru_cache

from game.core.messages import Message, msg
from game.names_or_stuff.rules import cards
from game.names_or_stuff.rules.judging import LONGEST_ANSWER
from game.names_or_stuff.rules.state import Answer, State
from game.names_or_stuff.table.draft import Draft
from game.widgets.forms import word_field
from game.widgets.html import Attribute, Element, Markup, Node, bdi, div, h2, li, p, ul
from game.widgets.verbatim import verbatim

CARD_STEP = 1.07
"""In card widths, with the gap, as letters.css has it."""
LONGEST_WORD_NUDGED_BY_ONE_LETTER = 4
YOUR_ANSWER = msg("Your answer")


def heading(state: State) -> Element:
    return div(class_="category")[h2[set_apart(state.settings.title)], p[_how_to_call(state)]]


def heading_aloud(state: State) -> str:
    return msg("{category}. {how}.", category=state.settings.title, how=_how_to_call(state))


def answer_field(state: State, draft: Draft, **attributes: Attribute) -> Node:
    attributes["autocapitalize"] = "words" if state.settings.names else "none"
    return word_field(draft.typed, draft.rewrites, YOUR_ANSWER, LONGEST_ANSWER, **attributes)


def used_list(state: State, label: str) -> Element:
    """Each word has its seat's colour, unless there is only one seat."""
    used = reversed(state.used)
    words = (_used(seat if state.players > 1 else None, shown(each)) for seat, each, _ in used)
    return ul(id="used", class_="used", aria_label=label, tabindex=0 if state.used else None)[words]


def shown(answer: Answer) -> str:
    return answer.word or ("…".join(answer.pairs[0]) if answer.pairs else msg("A good answer"))


def set_apart(text: str) -> Element:
    """Verbatim, unless the words are the parlor's own."""
    return (bdi if isinstance(text, Message) else verbatim)[text]


def letters_in(word: str) -> int:
    return sum(map(str.isalpha, word))


def start_of(word: str) -> str:
    """As much as a nudge gives away."""
    return word[:2] if len(word) > LONGEST_WORD_NUDGED_BY_ONE_LETTER else word[:1]


@lru_cache(maxsize=128, typed=True)
def _used(seat: int | None, word: str) -> Markup:
    return Markup(li(data_seat=seat)[set_apart(word)])


def _how_to_call(state: State) -> str:
    if state.settings.names:
        how = msg("Use two cards as their initials")
    else:
        how = msg("Use two cards as its first and last letters")
    if state.settings.by_flips and state.flips:
        return msg("{how}: {n:# chip|# chips}", how=how, n=cards.word_value(state))
    return how
