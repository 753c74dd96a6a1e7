"""The teacher's controls, one key each: flip, pick a team, accept, reject, or a show of hands."""

from collections.abc import Sequence

from game.core.messages import msg
from game.core.moves import TABLE, Move
from game.core.phrases import listing
from game.names_or_stuff import rules
from game.names_or_stuff.rules import cards, classroom
from game.names_or_stuff.rules.judging import findable
from game.names_or_stuff.rules.state import Hands
from game.names_or_stuff.table.draft import Draft, RaceScene
from game.names_or_stuff.table.parts import set_apart
from game.widgets.controls import play_action, play_control, tap_action
from game.widgets.html import Element, Node, div, kbd, p, span
from game.widgets.scene import Reply, is_among
from game.widgets.seats import avatar, seat_name
from game.widgets.verbatim import verbatim

WORD_KEYS = "abdeghijk"
"""No team's number, and no key that flips, accepts, rejects, challenges or shows words."""
MOST_WORDS_OFFERED = len(WORD_KEYS) - 1


def is_teaching(scene: RaceScene) -> bool:
    return scene.referee or scene.view.state.settings.everyone


def prompt(scene: RaceScene) -> str:
    state, draft = scene.view.state, scene.draft
    if draft.awarding is not None:
        return msg("Which word did {who} have?", who=scene.name(draft.awarding))
    if draft.challenger is not None:
        return msg("Hands up: does it count?")
    if draft.challenging:
        return msg("Who challenges?")
    if state.claim is not None:
        return msg("{who}, what is your word?", who=scene.name(state.claim))
    if not state.flips:
        return msg("Flip when the class is ready.")
    return msg("Write an answer, and show it!") if state.settings.everyone else msg("Who has one?")


def controls(scene: RaceScene) -> Node:
    return div(id="race-controls", class_="race-controls teaching")[
        _naming(scene),
        div(id="choices", class_="race-choices")[
            div(class_="buzzers", data_row=True)[_choices(scene)]
        ],
        div(class_="actions", data_row=True)[_actions(scene)],
    ]


def tap(scene: RaceScene, words: Sequence[str]) -> Reply[Draft]:
    draft, claim, seats = scene.draft, scene.view.state.claim, range(len(scene.seats))
    match words:
        case ["award", seat] if is_among(seat, seats):
            return _award(scene, int(seat))
        case ["word", *word] if draft.awarding is not None:
            award = classroom.award_move(draft.awarding, " ".join(word))
            return Reply(draft._replace(awarding=None), award)
        case ["word", *word] if word:
            return Reply(draft, classroom.naming_move(" ".join(word)))
        case ["challenge"] if claim is not None:
            only = 1 - claim if scene.view.state.players == 2 else None
            return Reply(draft._replace(challenging=True, challenger=only))
        case ["challenger", seat] if is_among(seat, seats):
            return Reply(draft._replace(challenger=int(seat)))
        case ["hands", Hands.YES | Hands.NO | Hands.TIE as result] if claim is not None:
            ruling = Move(TABLE, "hands", (str(draft.challenger), result))
            settled = scene._replace(draft=draft._replace(challenging=False, challenger=None))
            after = Reply(settled.draft) if result == Hands.NO else _award(settled, claim)
            return Reply(after.draft, ruling, then=after.move)
        case ["reveal"]:
            return Reply(draft._replace(revealed=not draft.revealed))
    return Reply(draft._replace(challenging=False, challenger=None, awarding=None))


def _fitting(scene: RaceScene) -> list[str]:
    """Only a class list's words are worth recording, and few enough to choose from."""
    state = scene.view.state
    letters = state.showing or (state.cleared[-1].letters if state.cleared else "")
    found = findable(state, letters, scene.words) if state.settings.class_list else []
    return [entry.word for entry in found[:MOST_WORDS_OFFERED]]


def _award(scene: RaceScene, seat: int) -> Reply[Draft]:
    """Only the teacher knows what was said, and is asked afterwards, unless this ends the game."""
    state = scene.view.state
    wins = state.scores[seat] + cards.word_value(state) >= state.settings.target
    if wins and not state.settings.everyone and _fitting(scene):
        return Reply(scene.draft._replace(awarding=seat))
    return Reply(scene.draft, classroom.award_move(seat))


def _naming(scene: RaceScene) -> Node:
    """Beside the other controls, which go on working, so it can be passed over."""
    state = scene.view.state
    if not (state.unnamed and (words := _fitting(scene))):
        return None
    teams = listing([scene.name(each.seat) for each in state.used[-state.unnamed :]])
    question = msg("Which word did {who} have?", who=teams)
    return div(id="naming", class_="naming", data_row=True)[
        p(role="status")[
            span(class_="whose")[question], span(class_="briefly")[msg("Which word?")]
        ],
        (
            _button(f"word-{n}", tap_action("word", word), verbatim[word], WORD_KEYS[n - 1])
            for n, word in enumerate(words, 1)
        ),
    ]


def _button(
    id: str, action: str, text: Node, key: str, *classes: str | bool, seat: int | None = None
) -> Element:
    name = msg("Esc") if key == "Escape" else key.upper()
    shown = msg("key {key}", key=name) if "buzzer" in classes else set_apart(name)
    button = play_control(id, action, *classes, key=key, data_seat=seat)
    return button[text, kbd(aria_hidden="true")[shown]]


def _choices(scene: RaceScene) -> Node:
    state, draft = scene.view.state, scene.draft
    if draft.awarding is not None:
        words = [*((word, verbatim[word]) for word in _fitting(scene)), ("", msg("Another word"))]
        return [
            _button(f"word-{n}", tap_action("word", word), text, key, "buzzer", seat=draft.awarding)
            for n, ((word, text), key) in enumerate(zip(words, WORD_KEYS, strict=False), 1)
        ]
    if draft.challenger is not None:
        return p(class_="prompt")[
            msg("Whichever team loses the vote pays two chips. A tie is free.")
        ]
    return [_team(scene, seat) for seat in range(state.players)]


def _team(scene: RaceScene, seat: int) -> Element:
    state = scene.view.state
    able = bool(state.flips) and seat not in state.waiting and state.claim is None
    action = play_action(Move(seat, "claim"))
    if scene.draft.challenging:
        able, action = seat != state.claim, tap_action("challenger", seat)
    elif state.settings.everyone:
        action = tap_action("award", seat)
    style = "pressed" if seat == state.claim else not able and "idle"
    name = [avatar(seat, scene.seats[seat]), seat_name(scene.name(seat))]
    return _button(
        f"team-{seat}", action if able else "", name, str(seat + 1), "buzzer", style, seat=seat
    )


def _actions(scene: RaceScene) -> Node:
    state, draft, window = scene.view.state, scene.draft, scene.view.window
    back = _button("withdraw", tap_action("withdraw"), msg("Back"), key="Escape")
    if draft.challenger is not None:
        return [
            _button("hands-yes", tap_action("hands", Hands.YES), msg("It counts"), "y", "primary"),
            _button("hands-no", tap_action("hands", Hands.NO), msg("It doesn’t"), "n", "catch"),
            _button("hands-tie", tap_action("hands", Hands.TIE), msg("Tie"), "t"),
            back,
        ]
    if draft.challenging or draft.awarding is not None:
        return back
    if state.claim is not None:
        return [
            _button("accept", tap_action("award", state.claim), msg("Accept"), "y", "primary"),
            _button("reject", play_action(classroom.REJECT, window), msg("Reject"), "n", "catch"),
            not state.doubted
            and _button("challenge", tap_action("challenge"), msg("Challenge"), "c"),
        ]
    flip = "" if state.ready else play_action(rules.READY, window)
    reveal = msg("Hide words") if draft.revealed else msg("Show words")
    flipping = msg("Clear the cards") if state.awarded else msg("Flip")
    return [
        _button("flip", flip, flipping, "f", "primary"),
        _button("reveal", tap_action("reveal"), reveal, "r"),
    ]
