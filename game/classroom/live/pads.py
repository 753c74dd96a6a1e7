"""What passes between the teacher's page and a pad. docs/live-class.md describes it.

A pad repeats its press until it is told that it is done, and asks for its view every two seconds.
So either side can be lost, or reload, at any moment.
"""

import json
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple
from zlib import crc32

from game.classroom.practice.letters import compared, letters_of
from game.core.codec import decode_or_none
from game.live.messages import FROM_A_PAD
from game.words.lists.languages import is_right_to_left
from game.words.lists.marking import MarkingRules

LONGEST_NOTE = 1000
ENTER = "enter"
DOOR, SEATED = "door", "seated"
"""The steps before the lesson starts."""


class Press(NamedTuple):
    id: str
    step: str
    """Of the view that it was made on. On any other it does nothing."""
    verb: str
    text: str


class Note(NamedTuple):
    kind: str
    seen: str
    """The mark of the view that the pad has."""
    has_voice: bool
    press: Press | None


class Button(NamedTuple):
    label: str
    verb: str = ENTER
    text: str = ""
    """With none it sends what is in the field."""


class Cards(NamedTuple):
    letters: Sequence[str]
    label: str
    kind: str = "answer"
    is_rtl: bool = False
    fits: Sequence[str] = ()


class View(NamedTuple):
    screen: str
    step: str = ""
    status: str = ""
    chips: int | None = None
    task: str = ""
    prompt: str = ""
    look: str = ""
    """A word that the pad covers after `look_seconds`, or as soon as the pupil starts."""
    look_seconds: float | None = None
    cards: Sequence[Cards] = ()
    field: str = ""
    """`name`, `answer`, or `held` for one that only takes Enter."""
    text: str = ""
    hand: Sequence[str] = ()
    keys: Sequence[str] = ()
    names: Sequence[str] = ()
    buttons: Sequence[Button] = ()
    remark: str = ""
    tone: str = ""
    speak: str = ""
    language: str = ""
    announce: str = ""
    name: str = ""
    face: str = ""
    title: str = ""


def read_note(text: str) -> Note | None:
    if len(text) > LONGEST_NOTE or not text.startswith(FROM_A_PAD):
        return None
    try:
        return decode_or_none(Note, json.loads(text))
    except (ValueError, RecursionError):
        return None


def written(view: View) -> tuple[str, str]:
    """Its mark, and its JSON."""
    pairs = zip(View._fields, view, strict=True)
    text = _compact({name: value for name, value in pairs if value or value == 0})
    return f"{crc32(text.encode()):x}", text


def reply(mark: str, done: str, seconds: float | None, view: str) -> str:
    left = "null" if seconds is None else round(seconds, 1)
    return f'["{mark}",{_compact(done)},{left},{view or "null"}]'


@lru_cache(maxsize=128)
def spelt_out(word: str) -> Cards:
    return Cards(letters_of(word), word, is_rtl=is_right_to_left(word))


@lru_cache(maxsize=128)
def beside(typed: str, answer: str, rules: MarkingRules) -> list[Cards]:
    pairs, is_rtl = compared(typed, answer, rules), is_right_to_left(answer)
    fits = [pair.fit.value for pair in pairs]
    return [
        Cards([pair.typed for pair in pairs], f"You put {typed}", "yours", is_rtl, fits),
        Cards([pair.wanted for pair in pairs], f"It is {answer}", "answer", is_rtl, fits),
    ]


_compact = json.JSONEncoder(ensure_ascii=False, check_circular=False, separators=(",", ":")).encode
