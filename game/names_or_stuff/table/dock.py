"""The buzzers, the one text field, the timer, and the question before a call."""

from game.core.messages import msg
from game.core.moves import TABLE, Move
from game.core.seats import people
from game.names_or_stuff import rules
from game.names_or_stuff.rules import calls
from game.names_or_stuff.table import disputes, teaching
from game.names_or_stuff.table.draft import CallCheck, RaceScene, has_claim
from game.names_or_stuff.table.parts import YOUR_ANSWER, answer_field
from game.widgets.controls import play_action, play_control, tap_action
from game.widgets.html import Element, Node, div, kbd, span
from game.widgets.seats import avatar, seat_name
from game.widgets.verbatim import sentence

FIELD_ID = "typed"
BUZZERS_A_ROW = 3
# Digits, because no answer begins with one, and as far apart as they can be.
BUZZER_KEYS = ("1", "10", "150", "1470", "13570", "135790")


def prompt(scene: RaceScene) -> str:
    seat, state = scene.view
    if state.ending:
        return msg("The game is over.")
    if teaching.is_teaching(scene) and not state.call:
        return teaching.prompt(scene)
    if state.call:
        return disputes.waiting(scene) or disputes.prompt(state.call)
    if state.claim is not None:
        return _claim_prompt(scene, scene.name(state.claim))
    if not state.flips:
        return msg("Get ready…") if state.settings.timed else msg("Flip when you are ready.")
    if seat is not None and (reason := calls.why_not_call(state, seat)):
        return reason
    typing = seat is not None and not state.settings.spoken
    return msg("Think of one, and start typing!") if typing else msg("Buzz when you have one!")


def controls(scene: RaceScene) -> Node:
    state = scene.view.state
    if teaching.is_teaching(scene) and not state.call and not all(s.is_bot for s in scene.seats):
        return scene.speaks_for_all and teaching.controls(scene)
    if not people(scene.seats):
        return None
    if state.call:
        choices = disputes.controls(scene, state.call)
    else:
        choices = _question(scene.draft.question) if scene.draft.question else _buzzers(scene)
    # The buzzers' room is kept while something else has it, so that the table stays as it is.
    classes = ["race-choices", len(people(scene.seats)) > BUZZERS_A_ROW and "two-rows"]
    return div(id="race-controls", class_="race-controls")[
        _timer(scene), div(id="choices", class_=classes)[choices], _entry(scene)
    ]


def _claim_prompt(scene: RaceScene, who: str) -> str:
    is_spoken = scene.view.state.settings.spoken
    if not has_claim(scene):
        return msg("{who:# has|# have} the call.", who=who)
    if scene.view.seat is not None:
        return msg("Say it, and tap its two cards!") if is_spoken else msg("Type your answer!")
    if is_spoken:
        return msg("Say it, and tap its two cards, {who:whom}!", who=who)
    return msg("Type your answer, {who:whom}!", who=who)


def _timer(scene: RaceScene) -> Element:
    state = scene.view.state
    plan = None if state.ready else rules.timer(state, attended=True)
    id, urgent = f"timer-{state.moment}", has_claim(scene) and "urgent"
    running = plan and span(id=id, class_=urgent, style=f"--seconds:{plan.delay}s")
    return div(class_="timer", aria_hidden="true")[running]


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
        msg("Buzz!") if alone else seat_name(scene.name(seat)),
        kbd(aria_hidden="true")[msg("key {key}", key=key)],
    ]


def _question(question: CallCheck) -> Element:
    def button(choice: str, text: str, first: bool = False) -> Element:
        action = tap_action("reply", choice)
        return play_control(f"reply-{choice}", action, first and "primary", focus=first)[text]

    text: Node = msg("That isn’t on my list. Count it?")
    buttons = [button("mine", msg("Count it"), first=True), button("back", msg("No"))]
    if question.suggestion:
        text = sentence(msg("Did you mean “{word}”?", word=question.suggestion))
        mine = msg("Count mine") if question.may_count else msg("Call mine")
        buttons = [
            button("suggestion", msg("Yes"), True),
            button("mine", mine),
            button("back", msg("Edit")),
        ]
    return disputes.asking("question", text, buttons)


def _entry(scene: RaceScene) -> Element:
    state, draft, claimed = scene.view.state, scene.draft, has_claim(scene)
    alone = scene.view.seat is not None
    if claimed and state.claim is not None:
        action = play_action(Move(state.claim, "give-up"), scene.view.window)
        other = play_control("give-up", action)[msg("Give up")]
    else:
        may_flip = rules.READY in rules.legal_moves(state, TABLE)
        style = "idle" if not may_flip else "" if state.settings.timed else "primary"
        action = play_action(rules.READY, scene.view.window) if may_flip else ""
        other = play_control("flip", action, style, key="2")[msg("Flip")]
    field = answer_field(
        state,
        draft,
        placeholder=YOUR_ANSWER if alone or claimed else msg("Buzz first"),
        data_focus=alone,
        data_typing="on" if claimed else "" if alone else "off",
    )
    call = play_control("call", tap_action("enter"), "primary" if claimed else "idle")[msg("Call")]
    return div(id="entry", class_="entry")[not state.settings.spoken and [field, call], other]
