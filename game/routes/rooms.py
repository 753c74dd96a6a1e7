"""TEMP: until live has these."""

from collections.abc import Sequence

from game.app.links import Link
from game.app.roles import PLAYER
from game.app.services import Services
from game.app.storage.kinds import Share
from game.core.seats import GUEST, HUMAN
from game.live.friends import way_back
from game.live.records import RoomRecord, Rooms
from game.puzzles.records import PuzzleResults, PuzzleTries
from game.pages import lobby as h

Rooms.IN_BACKUPS = False
if not PuzzleResults.ADDED:
    PuzzleResults.SHARE = PuzzleTries.SHARE = Share("Puzzles", "puzzles")
    PuzzleResults.ADDED = "{number:# puzzle result|# puzzle results}"
    PuzzleTries.ADDED = "the latest tries at puzzles"


def new_room(s: Services, link: Link, names: Sequence[str]) -> str:
    typed = [*names, *[""] * len(link.players)]
    if HUMAN in link.players and not typed[host := link.players.index(HUMAN)]:
        typed[host] = s.kept.settings.read().name
    places = tuple(
        (player, "" if player == GUEST else name, "")
        for player, name in zip(link.players, typed, strict=False)
    )
    address = str(link._replace(match="", role=PLAYER, seed=None))
    room = RoomRecord(link.game.title, saved=int(s.tab.wall_time), link=address, places=places)
    return f"room={s.kept.of(Rooms).open(room)}"


def latest_room(s: Services) -> h.Node:  # type: ignore[name-defined]
    now, listed = s.tab.wall_time, {each.id for each in s.kept.games.in_progress()}
    for room_id, room in list(s.kept.of(Rooms).latest_first().items())[:1]:
        if room.code and room.match not in listed and now - room.saved < 2 * 86_400:
            line = h.ul(class_="saved-list")[h.li[way_back(room_id, room, now)]]  # type: ignore[attr-defined]
            return h.section(id="latest-room", class_="in-progress")[line]  # type: ignore[attr-defined]
    return None
