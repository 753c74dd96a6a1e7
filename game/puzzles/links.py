"""Links to a puzzle: `#puzzle=uffda&day=2027-03-01`, or `#puzzle=uffda&hand=…&table=…`."""

import re
from types import MappingProxyType
from typing import NamedTuple

from game.app.links import (
    FLAG,
    TEXT,
    LinkField,
    escaped_mark,
    is_tracker,
    read_fields,
    read_values,
    write_link,
)
from game.catalog import find_game
from game.core.errors import BadSetup
from game.core.game import Game
from game.core.messages import msg
from game.core.puzzles import Position
from game.puzzles.daily.days import read_day, written

LONGEST_CAPTION = 120
_UNESCAPED = ",/"
_FIELDS = {
    "day": LinkField(lambda text: read_day(text) if text else None, written, is_vital=True),
    "caption": TEXT,
    "embed": FLAG,
    "answer": FLAG,
    "play": FLAG,  # The poster's, for a frame whose reader has tapped it.
}


class PuzzleLink(NamedTuple):
    game: Game
    day: int | None = None
    """With no day and no position, it is today's."""
    position: Position = MappingProxyType({})
    caption: str = ""
    embed: bool = False
    shows_answer: bool = False
    """Only a past day's is shown."""

    def __str__(self) -> str:
        values = {"puzzle": self.game.id, "day": self.day, "caption": self.caption, **self.position}
        flags = {"embed": self.embed, "answer": self.shows_answer}
        return write_link(values | flags, _FIELDS, plain=_UNESCAPED)


def write_position(position: Position) -> str:
    return write_link(position, plain=_UNESCAPED)


def read_puzzle_link(text: str) -> PuzzleLink:
    fields = read_fields(re.sub(r"(?<=[&;]caption=)[^&]*", _with_its_marks, text, count=1))
    game = find_game(fields.pop("puzzle"))
    own, _ = read_values(fields, _FIELDS)
    position = {name: v for name, v in fields.items() if not (name in own or is_tracker(name))}
    day, caption = own.get("day"), tidy_caption(own.get("caption", ""))
    if day is not None and position:
        raise BadSetup(
            msg("A puzzle’s link has either a day or a position, but this one has both.")
        )
    if len(caption) > LONGEST_CAPTION:
        raise BadSetup(
            msg("The caption is longer than {n} characters, the limit.", n=LONGEST_CAPTION)
        )
    embed, shows_answer = own.get("embed", False), own.get("answer", False)
    return PuzzleLink(game, day, position, caption, embed, shows_answer)


def tidy_caption(text: str) -> str:
    return " ".join("".join(c if c >= " " else " " for c in text).split())


def _with_its_marks(caption: re.Match[str]) -> str:
    """A caption that was typed by hand may end in a mark, which is not a mail program's."""
    return re.sub(r"\?(?!\w+=)|[.!)]", escaped_mark, caption[0])
