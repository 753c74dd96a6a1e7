"""After a call: letting it count, choosing a challenge with its cost in sight, and the vote."""

from game.core.moves import Move
from game.core.seats import people
from game.names_or_stuff import rules
from game.names_or_stuff.rules import challenges
from game.names_or_stuff.rules.state import Call
from game.names_or_stuff.table.draft import RaceScene
from game.widgets.ballots import ballots, waiting_elsewhere
from game.widgets.controls import play_action, play_control, tap_action
from game.widgets.html import Element, Node, div, p, small
from game.widgets.seats import avatar, seat_name

_COSTS = {"spelling": "Loser pays 1 chip", "category": "Vote: loser pays 2"}


def prompt(call: Call) -> str:
    if not call.challenge:
        return "Does it count?"
    if call.challenge.ground == "category":
        return "Vote: does it clearly belong?"
    return "Vote: are spelling and letters right?"


def waiting(scene: RaceScene) -> str:
    if voters := challenges.voters(scene.view.state):
        return waiting_elsewhere(scene, voters, "vote")
    return waiting_elsewhere(scene, challenges.undecided(scene.view.state), "count it")


def doubters(scene: RaceScene) -> list[int]:
    return [seat for seat in challenges.undecided(scene.view.state) if seat in people(scene.seats)]


def controls(scene: RaceScene, call: Call) -> Node:
    if call.challenge:
        return ballots(
            scene, challenges.voters(scene.view.state), call.challenge.votes, "Yes", "No"
        )
    seats, draft = doubters(scene), scene.draft
    if not seats:
        return None
    if not draft.challenging:
        for_all = scene.view.seat is None and not scene.has_guests
        accept = rules.ACCEPT if for_all else Move(seats[0], "accept")
        return div(class_="actions", data_row=True)[
            play_control("challenge", tap_action("challenge"), "catch", key="4")["Challenge"],
            play_control("accept", _action(scene, accept), "primary", key="8", focus=True)[
                "Count it"
            ],
        ]
    if draft.challenger is None:
        question, buttons = "Who challenges?", [_challenger(scene, seat) for seat in seats]
    else:
        grounds = challenges.open_grounds(call)
        question, buttons = (
            "What’s wrong with it?",
            [_ground(scene, draft.challenger, g) for g in grounds],
        )
    back = play_control("withdraw", tap_action("withdraw"), key="Escape")["Back"]
    return div(id="challenging", class_="asking")[
        p(role="alert")[question], div(class_="actions", data_row=True)[buttons, back]
    ]


def _action(scene: RaceScene, move: Move) -> str:
    return play_action(move, scene.view.window)


def _challenger(scene: RaceScene, seat: int) -> Element:
    action = tap_action("challenger", seat)
    return play_control(f"challenger-{seat}", action, "buzzer", focus=True, data_seat=seat)[
        avatar(seat, scene.seats[seat]), seat_name(scene.name(seat))
    ]


def _ground(scene: RaceScene, seat: int, ground: str) -> Element:
    action = _action(scene, Move(seat, "challenge", (ground,)))
    return play_control(f"ground-{ground}", action, "catch", "ground", focus=True)[
        ground.title(), small[_COSTS[ground]]
    ]
