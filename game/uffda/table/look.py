"""UFF-DA's look: its parts put together, and what taps and events do to them."""

from collections.abc import Sequence

from htpy import Node

from game.core.events import Event
from game.core.moves import Move
from game.core.rounds import DEAL
from game.uffda.rules import turns
from game.uffda.rules.cards import parse_card
from game.uffda.rules.views import View
from game.uffda.table import dock, guide, hints, lanes, prompts, reminders, results
from game.uffda.table.draft import Draft, UffdaScene
from game.widgets.scene import Animation, Look, Reply, deal_animations

SOUNDS = {
    "dealt": "deal",
    "laid": "card",
    "drew": "card",
    "gave": "card",
    "coin-on": "coin",
    "coin-off": "coin",
    "said": "shout",
    "caught": "buzz",
}


class UffdaLook(Look[View, Draft]):
    first_draft = staticmethod(Draft)
    holds_clock = staticmethod(reminders.bots_should_wait)
    board = staticmethod(lanes.board)
    prompt = staticmethod(prompts.prompt)
    describe = staticmethod(prompts.describe)
    hand = staticmethod(dock.hand)
    public_controls = staticmethod(dock.public_controls)
    round_summary = staticmethod(results.round_summary)
    score_card = staticmethod(results.score_card)
    advice = staticmethod(hints.advice)
    missed = staticmethod(hints.missed)
    how_to_play = staticmethod(guide.how_to_play)

    def settle(self, scene: UffdaScene) -> Draft:
        view, state = scene.view, scene.view.state
        if view.window == scene.draft.window:
            return scene.draft
        drawn = state.turn.drawn
        fits = view.actor == view.seat and not state.gift and drawn and turns.possible_lays(state)
        return scene.draft._replace(chosen=drawn if fits else None, window=view.window)

    def tap(self, scene: UffdaScene, words: Sequence[str]) -> Reply[Draft]:
        view, draft = scene.view, scene.draft
        if words[0] == "remind":
            return reminders.remind(scene)
        card = parse_card(words[-1])
        if view.seat is None or view.actor != view.seat:
            return Reply(draft, notice="It isn’t your turn yet.")
        if card == draft.chosen or card not in view.hand:
            return Reply(draft._replace(chosen=None))
        if not view.state.gift:
            turns.check_layable(view.state, card)
        return Reply(draft._replace(chosen=card))

    def open_hand(self, scene: UffdaScene) -> Node:
        return results.small_cards(scene.view.hand)

    def sound(self, event: Event) -> str:
        return SOUNDS.get(event.kind, "")

    def next_round(self, scene: UffdaScene) -> Move | None:
        return DEAL if scene.view.state.round_over else None

    def animations(self, scene: UffdaScene, events: Sequence[Event]) -> list[Animation]:
        return [animation for event in events for animation in _animations(scene.view, event)]


def _animations(view: View, event: Event) -> list[Animation]:
    def in_hand(seat: int, card: tuple[int, int] | None) -> str:
        return dock.hand_card_id(card) if card and seat == view.seat else f"count-{seat}"

    match event.kind:
        case "dealt":
            return deal_animations(map(dock.hand_card_id, sorted(view.hand)), dock.STOCK_ID)
        case "laid":
            card = event.facts[0]
            return [Animation(lanes.table_card_id(card), in_hand(event.seat, card))]
        case "drew" | "drew-penalty":
            return [Animation(in_hand(event.seat, event.secret), dock.STOCK_ID)]
        case "gave":
            source = in_hand(event.seat, event.secret)
            return [Animation(in_hand(event.facts[0], event.secret), source)]
        case "coin-on":
            return [Animation(f"coin-{event.seat}", f"count-{event.seat}")]
    return []


LOOK = UffdaLook()
