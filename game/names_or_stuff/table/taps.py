"""What can be tapped or typed at this table, other than a move itself."""

from enum import StrEnum

from game.names_or_stuff.rules.state import Hands
from game.widgets.actions import Action


class Response(StrEnum):
    SUGGESTION = "suggestion"
    MINE = "mine"
    BACK = "back"


class Tap(Action):
    pass


class Type(Tap, verb="type"):
    text: str


class Enter(Tap, verb="enter"):
    pass


class Respond(Tap, verb="reply"):
    choice: Response


class Point(Tap, verb="point"):
    place: int


class StartChallenge(Tap, verb="challenge"):
    pass


class PickChallenger(Tap, verb="challenger"):
    seat: int


class Withdraw(Tap, verb="withdraw"):
    pass


class Award(Tap, verb="award"):
    seat: int


class NameWord(Tap, verb="word"):
    word: str


class ShowHands(Tap, verb="hands"):
    result: Hands


class Reveal(Tap, verb="reveal"):
    pass
