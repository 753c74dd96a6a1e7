"""What can be pressed at a puzzle, besides a table's own controls."""

from game.app.actions import PageAction


class RestartPuzzle(PageAction, verb="try-again"):
    pass


class RevealAnswer(PageAction, verb="reveal-answer"):
    pass


class WatchAnswer(PageAction, verb="watch-answer"):
    pass


class CopyResult(PageAction, verb="copy-result"):
    pass


class TypeCaption(PageAction, verb="caption"):
    value: str


class TurnMonth(PageAction, verb="turn-month"):
    months: int


class PickDay(PageAction, verb="pick-day"):
    day: int
