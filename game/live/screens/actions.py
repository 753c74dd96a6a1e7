"""What can be pressed in a room."""

from game.app.actions import PageAction
from game.live.table_cargo import Reaction


class React(PageAction, verb="react"):
    reaction: Reaction


class TypeOwnName(PageAction, verb="my-name"):
    value: str


class SitDown(PageAction, verb="sit-down"):
    pass


class ChangeName(PageAction, verb="change-name"):
    pass


class OpenAfresh(PageAction, verb="open-afresh"):
    """With a new code, when the old one can't be used."""


class StartGame(PageAction, verb="start-game"):
    pass


class ClearTable(PageAction, verb="clear-table"):
    pass


class NamePlace(PageAction, verb="place-name"):
    seat: int
    value: str


class FillPlace(PageAction, verb="place-player"):
    seat: int
    value: str


class MovePlaceUp(PageAction, verb="place-up"):
    seat: int


class AddPlace(PageAction, verb="add-place"):
    pass


class FillWithBots(PageAction, verb="fill-with-bots"):
    pass


class LetIn(PageAction, verb="let-in"):
    seat: int
    peer: str


class TurnAway(PageAction, verb="turn-away"):
    """From the door or from a seat. By device, since seats can change before a tap lands."""

    peer: str


class Forgive(PageAction, verb="forgive"):
    pass


class StandIn(PageAction, verb="stand-in"):
    seat: int


class LockRoom(PageAction, verb="lock-room"):
    state: str


class AllowHints(PageAction, verb="allow-hints"):
    state: str


class PauseRoom(PageAction, verb="pause-room"):
    state: str
