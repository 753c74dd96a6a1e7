"""The puzzle's look: the real table's branches and hand, with no seats, coins or stock."""

from collections.abc import Sequence
from functools import lru_cache
from types import MappingProxyType

from game.core.events import Event
from game.core.moves import Move
from game.core.phrases import listing
from game.core.rules import Options
from game.uffda.puzzles.rules import Shed, lay_text, read_lay
from game.uffda.rules.cards import Card, card_name, is_double
from game.uffda.rules.state import Branch, Place
from game.uffda.rules.turns import possible_lays
from game.uffda.rules.views import View
from game.uffda.table import board, dock, guide, look, pieces
from game.uffda.table.board import Lane
from game.uffda.table.draft import Draft, UffdaScene
from game.uffda.table.spread import spread_evenly
from game.uffda.table.tree import lay_out
from game.widgets.html import Markup, Node, div, h3, p, section, span, strong
from game.widgets.scene import Advice, Animation, Look

# What a 320×420 frame has room for, in its lowest rows.
FRAME_ROWS, FRAME_WIDTH = 6, 7.4


class PuzzleLook(Look[View, Draft]):
    sounds = MappingProxyType({Shed.kind: "card"})
    first_draft = staticmethod(Draft)
    settle = staticmethod(look.LOOK.settle)
    tap = staticmethod(look.LOOK.tap)

    def board(self, scene: UffdaScene) -> Node:
        state = scene.view.state
        lanes = _lanes(state.branches[:-1], state.centre, len(state.hands[0]))
        return board.board_of(scene, lanes, _lane)

    def hand(self, scene: UffdaScene) -> Node:
        return dock.held_cards(scene, {card for card, _ in possible_lays(scene.view.state)})

    def prompt(self, scene: UffdaScene) -> str:
        state, chosen = scene.view.state, scene.draft.chosen
        lays = possible_lays(state)
        if not state.hands[0]:
            return "UFF-DA! Every card is laid."
        if not lays:
            return "Nothing fits. Undo, or restart."
        if any(card == chosen for card, _ in lays) and chosen:
            return f"Lay {card_name(chosen)} on a glowing number."
        if state.open_double:
            return f"Fill the double {state.open_double.end.number} first."
        return f"{card_name(chosen)} fits nowhere just now." if chosen else "Lay every card."

    def describe(self, scene: UffdaScene) -> str:
        state, hand = scene.view.state, [f"{low} {high}" for low, high in sorted(scene.view.hand)]
        ends = [str(end.number) for branch in state.branches for end in branch.ends]
        lines = [f"You hold {listing(hand) or 'no cards'}.", f"Free ends: {listing(ends)}."]
        if state.open_double:
            lines.append(f"The double {state.open_double.end.number} must be filled first.")
        return " ".join(lines)

    def advice(self, scene: UffdaScene, move: Move) -> Advice[Draft]:
        card, place = read_lay(scene.view.state, move)
        nudge = "Lay a double." if is_double(card) else f"Lay a card on the {place.end.number}."
        return Advice(nudge, f"Lay {lay_text(card, place.end)}", scene.draft._replace(chosen=card))

    def animations(self, scene: UffdaScene, events: Sequence[Event]) -> list[Animation]:
        cards = (event.card for event in events if isinstance(event, Shed))
        return [Animation(pieces.table_card_id(card), dock.hand_card_id(card)) for card in cards]

    def how_to_play(self, options: Options) -> Node:
        return [
            p[strong["Lay every card in your hand."], " There is no clock, and no drawing."],
            h3["Match a free end"],
            _picture("3/5 5/7 7/2"),
            p[
                "Choose a card, and lay it on a free end that has one of its numbers. Its other "
                "number becomes the free end. You may use every branch, in any order."
            ],
            h3["Doubles fork"],
            _picture("3/5 5/5"),
            p[
                "A double has two sides, so it gives you one more free end. Fill both before you "
                "lay anywhere else. If your hand runs out first, that is fine."
            ],
            h3["Where to start"],
            p["A run of cards often has to stop at a number that you hold only once."],
        ]


def _picture(cards: str) -> Node:
    label = ", then ".join(cards.split())
    return span(class_="picture", role="img", aria_label=label)[guide.example(cards)]


@lru_cache(maxsize=2)
def _lanes(branches: tuple[Branch, ...], centre: Card, held: int) -> list[Lane]:
    trees = [tuple(lay_out(branch, centre)) for branch in branches]
    lanes = [
        Lane(index, trees[index], spread, *board.columns_of(trees[index]))
        for index, spread in enumerate(spread_evenly(trees, held))
    ]
    return board.folded_to_fit(lanes, max(FRAME_ROWS, len(lanes)), FRAME_WIDTH)


def _lane(scene: UffdaScene, lane: Lane, lit: list[Place]) -> Markup:
    title = f"branch {lane.branch + 1}"
    whole = section(
        id=f"lane-{lane.branch}",
        class_=["lane", lane.folded and "folded"],
        style=f"--span:{lane.rows}",
        aria_label=title,
    )[
        pieces.rails(lane.spread, owned=False),
        div(class_="tree", style=f"grid-template-columns:{lane.columns}")[
            board.tree_of(scene, lane, title, lit)
        ],
    ]
    return Markup(whole)


LOOK = PuzzleLook()
