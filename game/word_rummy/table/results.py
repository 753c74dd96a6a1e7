"""A finished round, item by item, the score card, and the game's best play."""

from collections.abc import Sequence
from functools import partial

from game.core.events import Event
from game.core.messages import msg, sentences
from game.core.phrases import commas
from game.widgets import scores
from game.widgets.html import Element, Node, p, span, strong
from game.widgets.verbatim import sentence
from game.word_rummy.rules.cards import Card, card_name, face_of, hand_points, worded
from game.word_rummy.rules.events import Played
from game.word_rummy.rules.state import Award, RoundResult, ScoreItem
from game.word_rummy.rules.story import WHY_ROUND_ENDED, deed
from game.word_rummy.table.draft import RummyScene
from game.word_rummy.table.faces import table_card

_AWARDS = {
    Award.GOING_OUT: msg("going out"),
    Award.OTHER_HANDS: msg("the other hands"),
    Award.FIVE_CARDS: msg("a meld of five"),
    Award.CORRECTION: msg("the teacher’s correction"),
}


def round_summary(scene: RummyScene) -> tuple[str, Node]:
    state = scene.view.state
    result, so_far = state.results[-1], state.scores if state.round > 1 else ()
    lines = scores.round_lines(
        scene, partial(_itemised, result), result.points, [result.out], so_far
    )
    if result.out is not None:
        return msg("{who} went out", who=scene.name(result.out)), lines
    assert result.why
    over = msg("Round {round} is over", round=state.round)
    why = sentences(WHY_ROUND_ENDED[result.why], msg("Hands score nothing."))
    return msg("Nobody went out") if result.stalled else over, [p[why], lines]


def score_card(scene: RummyScene) -> Element:
    state = scene.view.state
    rounds = [(result.points, result.out) for result in state.results]
    if not state.round_over:
        rounds.append((RoundResult(None, state.hands, state.items, None).points, None))
    return scores.score_card(scene, rounds, state.scores, best=max(state.scores))


def best_play(scene: RummyScene, events: Sequence[Event]) -> str:
    """The highest score. Where plays score nothing, the longest, and a word before a run."""
    plays = (event for event in events if isinstance(event, Played))
    best = max(plays, key=_merit, default=None)
    if best is None:
        return ""
    play = deed(best, scene.name(best.seat))
    if best.points:
        return msg("{play}, for {points:# point|# points}.", play=play, points=best.points)
    return msg("{play}: {cards:# card|# cards}.", play=play, cards=len(best.play.faces))


def _merit(played: Played) -> tuple[int, int, bool, int]:
    play = played.play
    return played.points, len(play.faces), play.kind == "word", len(played.added)


def small_cards(hand: Sequence[Card], note: str = "") -> Element:
    label = commas(filter(None, (*map(card_name, hand), note))) or msg("No cards")
    return span(class_="left-over", role="img", aria_label=label)[
        (table_card(face_of(card)) for card in hand), note and span(class_="held-for")[note]
    ]


def _item(item: ScoreItem) -> Element:
    reason = _AWARDS[item.reason] if isinstance(item.reason, Award) else worded(item.reason)
    return span[sentence(reason), " ", strong[item.points]]


def _itemised(result: RoundResult, seat: int) -> Element:
    hand, own = result.hands[seat], [item for item in result.items if item.seat == seat]
    items = [item for item in own if item.reason is not Award.CORRECTION]
    if corrections := [item.points for item in own if item.reason is Award.CORRECTION]:
        items.append(ScoreItem(seat, Award.CORRECTION, sum(corrections)))
    held = small_cards(hand, msg("{points} in hand", points=hand_points(hand)))
    is_scored = bool(hand) and result.out is not None
    return span(class_="itemised")[span(class_="items")[map(_item, items)], is_scored and held]
