"""Being caught, which is told until the person next plays, however many turns that takes."""

from typing import NamedTuple

from game.core.messages import msg
from game.core.rounds import Dealt
from game.uffda.rules.cards import Card, card_name
from game.uffda.rules.events import CardLaid, Caught, Drew, DrewPenalty, Gave, Passed
from game.uffda.table.draft import UffdaScene
from game.widgets.cards import card
from game.widgets.html import Node, div, p, strong
from game.widgets.verbatim import sentence

_FORGOTTEN = {"uffda": msg("You forgot UFF-DA!"), "coin": msg("You forgot your coin.")}


class Penalty(NamedTuple):
    caught: Caught
    card: Card | None
    """None while the catcher is choosing, or if there was none to draw."""


def penalties(scene: UffdaScene) -> list[Penalty]:
    """The person's own since they last laid, drew or passed, the latest first."""
    seat, state = scene.view
    found: list[Penalty] = []
    given = None
    for event in () if state.settings.auto_calls else scene.past():
        if isinstance(event, Gave | DrewPenalty):
            given = event.card
        elif isinstance(event, Caught):
            if event.offender == seat:
                found.append(Penalty(event, given))
            given = None
        elif isinstance(event, Dealt) or (
            event.seat == seat and isinstance(event, CardLaid | Drew | Passed)
        ):
            break
    return found


def notice(scene: UffdaScene, penalty: Penalty) -> Node:
    catcher, given = scene.name(penalty.caught.seat), penalty.card
    return div(id="penalty", class_="penalty")[
        p[
            strong[sentence(msg("{who} caught you!", who=catcher))],
            sentence(_FORGOTTEN[penalty.caught.call]),
            given and [" ", msg("Penalty card: {card}.", card=card_name(given))],
        ],
        given and div(aria_hidden="true")[card(*given, shape="lying")],
    ]
