"""A finished round, and the score card."""

from collections.abc import Sequence

from game.core.events import Event
from game.core.messages import Message, msg, template
from game.core.phrases import commas
from game.uffda.rules.branches import double_is_dead
from game.uffda.rules.cards import Card, card_name, points
from game.uffda.rules.events import CardLaid, RoundOver
from game.uffda.rules.rounds import totals
from game.uffda.rules.state import State
from game.uffda.table.draft import UffdaScene, last_laid
from game.widgets import scores
from game.widgets.cards import card
from game.widgets.html import Element, Node, p, span


def round_summary(scene: UffdaScene) -> tuple[str, Node]:
    state = scene.view.state
    result, so_far = state.results[-1], totals(state) if state.round > 1 else ()

    def left_with(seat: int) -> Element:
        if seat != result.winner:
            return small_cards(result.hands[seat])
        if last := last_laid(state):
            return span(class_="left-over went-out")[msg("went out with"), small_cards([last])]
        return span(class_="left-over")[msg("went out")]

    hands = scores.round_lines(scene, left_with, result.points, [result.winner], so_far)
    if result.winner is None:
        headline = msg("Round {round} is terminated", round=state.round)
        return headline, [p[_why_terminated(state)], hands]
    return msg("{who} won round {round}", who=scene.name(result.winner), round=state.round), hands


def score_card(scene: UffdaScene) -> Element:
    state = scene.view.state
    played = [(result.points, result.winner) for result in state.results]
    to_come = [((), None)] * (state.settings.rounds - len(played))
    return scores.score_card(scene, [*played, *to_come], totals(state), best=min(totals(state)))


def best_play(scene: UffdaScene, events: Sequence[Event]) -> str:
    """The card that went out on the fullest hands."""
    most, best, last = 0, None, None
    for event in events:
        if isinstance(event, CardLaid):
            last = event
        elif isinstance(event, RoundOver) and last and event.result.winner == last.seat:
            left = sum(map(points, event.result.hands))
            if left > most:
                most, best = left, (scene.name(last.seat), card_name(last.card), event.round)
    if best is None:
        return ""
    wording = template("{who} went out with {card} in round {round}, leaving {points} unplayed.")
    if scene.view.state.settings.rounds == 1:
        wording = template("{who} went out with {card}, leaving {points} unplayed.")
    (who, card, number), unplayed = best, msg("{points:# point|# points}", points=most)
    return Message(wording, {"who": who, "card": card, "round": number, "points": unplayed})


def small_cards(hand: Sequence[Card]) -> Element:
    label = commas(map(card_name, sorted(hand))) or msg("No cards")
    return span(class_="left-over", role="img", aria_label=label)[(card(*c) for c in sorted(hand))]


def _why_terminated(state: State) -> str:
    if state.open_double and double_is_dead(state):
        card = card_name(state.open_double.end.on)
        return msg("No card was left to fill {card}, so everyone scores their hand.", card=card)
    return msg("The stock ran out and play stood still, so everyone scores their hand.")
