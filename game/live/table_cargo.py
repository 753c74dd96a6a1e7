"""What a session carries for a table. A snapshot has every event that isn't yet confirmed."""

from enum import StrEnum
from typing import NamedTuple

from game.core.codec import tagged
from game.core.protocol import HoldTimer, Seating, Submit, Update
from game.live.line import GuestLine
from game.live.session import Cargo
from game.live.wire import Admission, Presence, Purpose


class Reaction(StrEnum):
    NICE = "nice"
    OOPS = "oops"
    LAUGH = "laugh"
    THANKS = "thanks"
    AGAIN = "again"


Asked = Submit | HoldTimer | Reaction


@tagged("at-table")
class AtTable(NamedTuple):
    """What a guest says of themselves."""

    name: str
    face: str
    is_ready: bool
    """Whether it has the game's code and words."""
    game: int
    events: int
    kept: int
    """The last finished game whose save it has."""


class Chair(NamedTuple):
    name: str
    """Empty while it waits for a guest."""
    player: str
    """`human` is at the host's device."""
    presence: Presence
    has_stand_in: bool
    reaction: Reaction | None
    face: str
    """If they have chosen one."""


class RoomView(NamedTuple):
    game: str
    options: dict[str, str]
    """Apart from long texts, which come with the table."""
    needs: tuple[str, ...]
    chairs: tuple[Chair, ...]
    game_number: int
    """Of the game at the table, or 0 while people are taking their seats."""
    is_paused: bool


class TablePart(NamedTuple):
    seating: Seating | None
    """Left out once the guest has it."""
    update: Update
    refusals: int
    """Counts them, since `update` repeats the last."""
    is_idle: bool


class Finished(NamedTuple):
    game_number: int
    save: str


class Snapshot(NamedTuple):
    admission: Admission
    seat: int | None = None
    room: RoomView | None = None
    table: TablePart | None = None
    finished: Finished | None = None


class TableLine(GuestLine):
    refusal = ""
    refusals = 0
    window_at_call: str | None = None

    @property
    def about(self) -> AtTable:
        about: AtTable = self.note.about
        return about


TABLE = Cargo(
    Purpose.TABLE,
    AtTable,
    Asked,
    TableLine,
    longest_note=8_000,
    most_at_the_door=16,
    seconds_to_away=8.0,
    is_polled=False,
    name_key=str.casefold,
)
