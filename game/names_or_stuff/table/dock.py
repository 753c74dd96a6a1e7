"""The buzzers, the one text field, the timer, and the question before a call."""

from game.core.english import verb_for, whom
from game.core.moves import Move
from game.core.seats import people
from game.names_or_stuff import rules
from game.names_or_stuff.rules import calls
from game.names_or_stuff.rules.judging import LONGEST_ANSWER
from game.names_or_stuff.table import disputes, teaching
from game.names_or_stuff.table.draft import Question, RaceScene, has_claim
from game.widgets.controls import play_action, play_control, tap_action
from game.widgets.forms import word_field
from game.widgets.html import Element, Node, div, kbd, p, span
from game.widgets.seats import avatar, seat_name
from game.widgets.verbatim import verbatim

FIELD_ID = "typed"
BUZZERS_A_ROW = 3
# Digits, because no answer begins with one, and as far apart as they can be.
BUZZER_KEYS = ("1", "10", "150", "1470", "13570", "135790")


def prompt(scene: RaceScene) -> str:
    seat, state = scene.view
    if state.ending:
        return "The game is over."
    if teaching.is_teaching(scene) and not state.call:
        return teaching.prompt(scene)
    if state.call:
        return disputes.waiting(scene) or disputes.prompt(state.call)
    if state.claim is not None:
        name = whom(scene.name(state.claim))
        if not has_claim(scene):
            return f"{name} {verb_for(name, 'has', 'have')} the call."
        how = "Say it, and tap its two cards" if state.settings.spoken else "Type your answer"
        return f"{how}!" if seat is not None else f"{how}, {name}!"
    if not state.flips:
        return "Get ready…" if state.settings.timed else "Flip when you are ready."
    if seat is not None and (reason := calls.why_not_call(state, seat)):
        return reason
    typing = seat is not None and not state.settings.spoken
    return "Think of one, and start typing!" if typing else "Buzz when you have one!"


def controls(scene: RaceScene) -> Node:
    state = scene.view.state
    if teaching.is_teaching(scene) and not state.call and not all(s.is_bot for s in scene.seats):
        return scene.speaks_for_all and teaching.controls(scene)
    if not people(scene.seats):
        return None
    if state.call:
        choices = disputes.controls(scene, state.call)
    else:
        choices = (
            _question(scene, scene.draft.question) if scene.draft.question else _buzzers(scene)
        )
    # The buzzers' room is kept while something else has it, so that the table stays as it is.
    classes = ["race-choices", len(people(scene.seats)) > BUZZERS_A_ROW and "two-rows"]
    return div(id="race-controls", class_="race-controls")[
        _timer(scene), div(id="choices", class_=classes)[choices], _entry(scene)
    ]


def holds_clock(scene: RaceScene) -> bool:
    return scene.draft.question is not None or scene.draft.challenging


def _timer(scene: RaceScene) -> Element:
    state = scene.view.state
    plan = None if state.ready else rules.timer(state, attended=True)
    return div(class_="timer", aria_hidden="true")[
        plan
        and span(
            id=f"timer-{state.moment}",
            class_=has_claim(scene) and "urgent",
            style=f"--seconds:{plan.delay}s",
        )
    ]


def _buzzers(scene: RaceScene) -> Element:
    seats = people(scene.seats)
    keys = zip(seats, BUZZER_KEYS[len(seats) - 1], strict=True)
    return div(id="buzzers", class_="buzzers", data_row=True)[
        (_buzzer(scene, seat, key) for seat, key in keys)
    ]


def _buzzer(scene: RaceScene, seat: int, key: str) -> Element:
    state, alone = scene.view.state, scene.view.seat is not None
    able = state.claim is None and not calls.why_not_call(state, seat)
    return play_control(
        f"buzz-{seat}",
        play_action(Move(seat, "claim")) if state.claim is None else "",
        "buzzer",
        "pressed" if state.claim == seat else not able and "idle",
        key=key,
        focus=alone and able and state.settings.spoken,
        data_seat=seat,
        data_buzz=FIELD_ID,
    )[
        avatar(seat, scene.seats[seat]),
        "Buzz!" if alone else seat_name(scene.name(seat)),
        kbd(aria_hidden="true")[key],
    ]


def _question(scene: RaceScene, question: Question) -> Element:
    def button(choice: str, text: str, first: bool = False) -> Element:
        action = tap_action("reply", choice)
        return play_control(f"reply-{choice}", action, first and "primary", focus=first)[text]

    text: Node = "That isn’t on my list. Count it?"
    buttons = [button("mine", "Count it", first=True), button("back", "No")]
    if question.suggestion:
        text = ["Did you mean “", verbatim[question.suggestion], "”?"]
        mine = "Count mine" if question.may_count else "Call mine"
        buttons = [button("suggestion", "Yes", True), button("mine", mine), button("back", "Edit")]
    return div(id="question", class_="asking")[
        p(role="alert")[text], div(class_="actions", data_row=True)[buttons]
    ]


def _entry(scene: RaceScene) -> Element:
    state, draft, claimed = scene.view.state, scene.draft, has_claim(scene)
    alone = scene.view.seat is not None
    if claimed and state.claim is not None:
        action = play_action(Move(state.claim, "give-up"), scene.view.window)
        other = play_control("give-up", action)["Give up"]
    else:
        may_flip = rules.READY in rules.legal_moves(state, rules.READY.seat)
        style = "idle" if not may_flip else "" if state.settings.timed else "primary"
        action = play_action(rules.READY, scene.view.window) if may_flip else ""
        other = play_control("flip", action, style, key="2")["Flip"]
    field = word_field(
        draft.typed,
        draft.rewrites,
        "Your answer",
        LONGEST_ANSWER,
        placeholder="Your answer" if alone or claimed else "Buzz first",
        autocapitalize="words" if state.settings.names else "none",
        data_focus=alone,
        data_typing="on" if claimed else "" if alone else "off",
    )
    call = play_control("call", tap_action("enter"), "primary" if claimed else "idle")["Call"]
    return div(id="entry", class_="entry")[not state.settings.spoken and [field, call], other]
