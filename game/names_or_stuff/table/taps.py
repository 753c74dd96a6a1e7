"""What can be tapped or typed at this table, other than a move itself."""

from enum import StrEnum

from game.names_or_stuff.rules.state import Hands
from game.widgets.actions import Action


class Response(StrEnum):
    SUGGESTION = "suggestion"
    MINE = "mine"
    BACK = "back"


class RaceTap(Action):
    pass


class Type(RaceTap, verb="type"):
    text: str


class Enter(RaceTap, verb="enter"):
    pass


class Respond(RaceTap, verb="reply"):
    choice: Response


class Point(RaceTap, verb="point"):
    place: int


class StartChallenge(RaceTap, verb="challenge"):
    pass


class PickChallenger(RaceTap, verb="challenger"):
    seat: int


class Withdraw(RaceTap, verb="withdraw"):
    pass


class GiveChip(RaceTap, verb="award"):
    seat: int


class NameWord(RaceTap, verb="word"):
    word: str


class ShowHands(RaceTap, verb="hands"):
    result: Hands


class Reveal(RaceTap, verb="reveal"):
    pass
