"""Who played which words in a game, and which of its list's words nobody did."""

from collections.abc import Iterable, Sequence

from game.core.events import Event
from game.core.game import Game
from game.widgets.scene import look_of
from game.words.lists.entries import ListEntry


def words_by_seat(game: Game, players: int, events: Iterable[Event]) -> list[list[str]]:
    look, played = look_of(game), [list[str]() for _ in range(players)]
    for event in events:
        if word := look.word_played(event):
            played[event.seat].append(word)
    return played


def list_progress(
    entries: Iterable[ListEntry], by_seat: Sequence[Sequence[str]]
) -> list[tuple[ListEntry, bool]]:
    """Each entry, and whether it has been played. Games give an entry just as it is written."""
    played = {word for words in by_seat for word in words}
    return [(entry, entry.word in played) for entry in entries]
