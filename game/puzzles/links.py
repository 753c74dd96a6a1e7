"""Links to a puzzle: `#puzzle=uffda&day=2027-03-01`, or `#puzzle=uffda&hand=…&table=…`."""

import re
from types import MappingProxyType
from typing import NamedTuple
from urllib.parse import urlencode

from game.app.links import is_tracker, read_fields
from game.catalog import find_game
from game.core.errors import BadSetup
from game.core.game import Game
from game.core.offers import PuzzleOffer
from game.core.puzzles import Position
from game.puzzles.daily.days import read_day, written

LONGEST_CAPTION = 120
PLAY = "play"
"""The poster's field, for a frame whose reader has tapped it."""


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
        fields = {
            "puzzle": self.game.id,
            "day": "" if self.day is None else written(self.day),
            "caption": self.caption,
            **self.position,
            "embed": "1" if self.embed else "",
            "answer": "1" if self.shows_answer else "",
        }
        return write_fields(fields)


def write_fields(fields: Position) -> str:
    text = urlencode({name: value for name, value in fields.items() if value}, safe=",/")
    return re.sub(r"[.,]$", lambda mark: f"%{ord(mark[0]):X}", text)


def read_puzzle_link(text: str) -> PuzzleLink:
    fields = read_fields(re.sub(r"(?<=[&;]caption=)[^&]*", _with_its_marks, text, count=1))
    game = find_game(fields.pop("puzzle"))
    if not game.offer(PuzzleOffer):
        raise BadSetup(f"{game.title} has no puzzles.")
    date, caption = fields.pop("day", ""), tidy_caption(fields.pop("caption", ""))
    embed, answer = (fields.pop(name, "") == "1" for name in ("embed", "answer"))
    position = {name: v for name, v in fields.items() if name != PLAY and not is_tracker(name)}
    if date and position:
        raise BadSetup("A puzzle’s link has either a day or a position, but this one has both.")
    if len(caption) > LONGEST_CAPTION:
        raise BadSetup(f"The caption is longer than {LONGEST_CAPTION} characters, the limit.")
    return PuzzleLink(game, read_day(date) if date else None, position, caption, embed, answer)


def tidy_caption(text: str) -> str:
    return " ".join("".join(c if c >= " " else " " for c in text).split())


def _with_its_marks(caption: re.Match[str]) -> str:
    """A caption that was typed by hand may end in a mark, which is not a mail program's."""
    return re.sub(r"\?(?!\w+=)|[.!)]", lambda mark: f"%{ord(mark[0]):X}", caption[0])
