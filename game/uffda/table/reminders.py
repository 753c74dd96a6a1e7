"""At a table of easy bots, a person's first lapses bring a reminder instead of a penalty."""

from game.core.levels import level_of
from game.core.messages import msg, sentences
from game.uffda.rules import turns
from game.uffda.rules.state import Call, Offence
from game.uffda.table.draft import Draft, UffdaScene
from game.widgets.scene import Reply

REMINDERS_PER_CALL = 2

_WORDING = {
    "coin": msg("You laid no card, so put your coin on before NEXT."),
    "uffda": msg("You are down to one card, so say UFF-DA! first."),
}


def is_easy_table(scene: UffdaScene) -> bool:
    return {level_of(seat.player) for seat in scene.seats if not seat.is_person} == {1}


def unsaid_uffda(scene: UffdaScene) -> Offence | None:
    seat, state = scene.view
    return next((o for o in state.offences if (o.seat, o.call) == (seat, "uffda")), None)


def due_before_next(scene: UffdaScene) -> Call | None:
    """The call that a tap on NEXT should remind the person of, instead of ending the turn."""
    seat, state = scene.view
    if seat != state.turn.seat or state.gift or not turns.may_end_turn(state):
        return None
    lapses: dict[Call, bool] = {
        "uffda": unsaid_uffda(scene) is not None,
        "coin": turns.coin_is_due(state),
    }
    for call, lapsed in lapses.items():
        if lapsed and _may_remind(scene, call) and state.turn.number not in _turns(scene, call):
            return call
    return None


def remind(scene: UffdaScene) -> Reply[Draft]:
    call, turn = due_before_next(scene), scene.view.state.turn
    if call is None:
        return Reply(scene.draft)
    last = len(_turns(scene, call)) + 1 == REMINDERS_PER_CALL
    reminders = (*scene.draft.reminders, (call, turn.number))
    notice = sentences(_WORDING[call], last and msg("Next time you may be caught!"))
    return Reply(scene.draft._replace(reminders=reminders), notice=notice)


def bots_should_wait(scene: UffdaScene) -> bool:
    """They wait while an unsaid UFF-DA! hasn't been pointed out, or is being pointed out."""
    seat, state = scene.view
    offence = unsaid_uffda(scene)
    if offence is None:
        return False
    if any(turn >= offence.turn for turn in _turns(scene, "uffda")):
        return seat == state.turn.seat and not state.gift
    return _may_remind(scene, "uffda") and not state.gift


def _turns(scene: UffdaScene, call: Call) -> list[int]:
    """The turns in which this person was reminded of the call."""
    return [turn for reminded, turn in scene.draft.reminders if reminded == call]


def _may_remind(scene: UffdaScene, call: Call) -> bool:
    return is_easy_table(scene) and len(_turns(scene, call)) < REMINDERS_PER_CALL
