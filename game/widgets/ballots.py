"""A vote's buttons, for each person at this device who has one."""

from typing import Any

from htpy import Element, div

from game.core.votes import vote_move
from game.widgets.controls import play_action, play_control
from game.widgets.scene import Scene
from game.widgets.seats import seat_name


def ballots(scene: Scene[Any, Any], voters: list[int], yes: str, no: str, style: str) -> Element:
    def button(seat: int, vote: str, kind: str, text: str) -> Element:
        action = play_action(vote_move(seat, vote), scene.view.window)
        label = f"{scene.name(seat)}: {text}"
        return play_control(f"vote-{seat}-{vote}", action, kind, label=label, focus=True)[text]

    return div(id="ballots", class_=style)[
        (
            div(id=f"ballot-{seat}", class_="ballot")[
                seat_name(scene.name(seat)),
                button(seat, "yes", "primary", yes),
                button(seat, "no", "catch", no),
            ]
            for seat in voters
            if scene.seats[seat].is_person
        )
    ]
