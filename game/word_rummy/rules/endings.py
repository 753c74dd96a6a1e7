"""Why a round or a game ends when nobody has gone out or reached the target."""

from enum import StrEnum

from game.teaching.moves import ENDED, STOPPED


class RoundEnding(StrEnum):
    STOCK_SPENT = "stock-spent"
    NO_LIST_WORDS = "no-list-words"
    STANDSTILL = "standstill"
    GAME_ENDED = "game-ended"
    ALL_PLAYED = "all-played"


class Ending(StrEnum):
    CALLED_OFF = "called-off"
    STOPPED = "stopped"
    LIST_USED_UP = "list-used-up"


_SENTENCES: dict[str, str] = {
    RoundEnding.STOCK_SPENT: "The stock ran out for the last time.",
    RoundEnding.NO_LIST_WORDS: "These cards can make no more list words.",
    RoundEnding.STANDSTILL: "Five times round, nobody played or drew.",
    RoundEnding.GAME_ENDED: "The game was ended.",
    RoundEnding.ALL_PLAYED: "Every word of the list has been played.",
    Ending.CALLED_OFF: ENDED,
    Ending.STOPPED: STOPPED,
    Ending.LIST_USED_UP: "Every word of the list was played, so the lead wins.",
}


def explained(ending: RoundEnding | Ending) -> str:
    return _SENTENCES.get(ending, ending)
