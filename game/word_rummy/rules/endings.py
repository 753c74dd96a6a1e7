"""Why a round or a game ends when nobody has gone out or reached the target."""

from enum import StrEnum

from game.core.messages import msg
from game.teaching import moves as teacher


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
    STALLED = "stalled"


WHY_ROUND_ENDED = {
    RoundEnding.STOCK_SPENT: msg("The stock ran out for the last time."),
    RoundEnding.NO_LIST_WORDS: msg("These cards can make no more list words."),
    RoundEnding.STANDSTILL: msg("Five times round, nobody played or drew."),
    RoundEnding.GAME_ENDED: msg("The game was ended."),
    RoundEnding.ALL_PLAYED: msg("Every word of the list has been played."),
}
WHY_LEAD_WINS = {
    Ending.CALLED_OFF: teacher.ENDED,
    Ending.STOPPED: teacher.STOPPED,
    Ending.LIST_USED_UP: msg("Every word of the list was played, so the lead wins."),
    Ending.STALLED: msg("Nobody went out in three rounds, so the lead wins."),
}
WHY_NOBODY_WINS = {
    Ending.CALLED_OFF: teacher.ENDED_UNWON,
    Ending.STOPPED: teacher.STOPPED_UNWON,
    Ending.LIST_USED_UP: msg("Every word of the list was played, and nobody has scored."),
    Ending.STALLED: msg("Nobody went out in three rounds, and nobody has scored."),
}
