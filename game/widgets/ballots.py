"""A vote's buttons, for each person at this device who has one."""

from typing import Any

from game.core.messages import msg
from game.core.votes import Ballots, vote_move
from game.widgets.controls import flag, play_action, play_control
from game.widgets.html import Element, div
from game.widgets.scene import Scene
from game.widgets.seats import avatar, seat_name


def awaited_elsewhere(scene: Scene[Any, Any], deciders: list[int]) -> str:
    """Who has yet to decide, once that is only people on other devices."""
    seats = [seat for seat in deciders if not scene.seats[seat].is_bot]
    if not seats or any(scene.seats[seat].is_person for seat in seats):
        return ""
    if len(seats) == 1:
        return scene.name(seats[0])
    return msg("{players:# player|# players}", players=len(seats))


def waiting_for_votes(scene: Scene[Any, Any], voters: list[int]) -> str:
    who = awaited_elsewhere(scene, voters)
    return who and msg("Waiting for {who} to vote.", who=who)


def ballots(scene: Scene[Any, Any], voters: list[int], cast: Ballots, yes: str, no: str) -> Element:
    """Those already cast stay, to be changed, and so no buttons move under another finger."""
    votes = dict(cast)

    def button(seat: int, vote: str, kind: str, text: str) -> Element:
        is_open, is_chosen = seat not in votes, votes.get(seat) == vote
        return play_control(
            f"vote-{seat}-{vote}",
            "" if is_chosen else play_action(vote_move(seat, vote), scene.view.window),
            (is_open or is_chosen) and kind,
            label=msg("{who}: {vote}", who=scene.name(seat), vote=text),
            focus=is_open,
            disabled=is_chosen,
            aria_pressed=None if is_open else flag(is_chosen),
        )[text]

    return div(id="ballots", class_="ballots", data_shared=True)[
        (
            div(id=f"ballot-{seat}", class_="ballot", data_seat=seat)[
                avatar(seat, scene.seats[seat]),
                seat_name(scene.name(seat)),
                button(seat, "yes", "primary", yes),
                button(seat, "no", "catch", no),
            ]
            for seat in sorted({*voters, *votes})
            if scene.seats[seat].is_person
        )
    ]
