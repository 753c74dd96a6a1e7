"""A finished round, item by item, the score card, and the game's best play."""

from collections.abc import Sequence

from game.core.english import count
from game.core.events import Event
from game.widgets import scores
from game.widgets.html import Element, Node, p, span, strong, ul
from game.widgets.verbatim import sentence
from game.word_rummy.rules.cards import Card, card_name, hand_points
from game.word_rummy.rules.endings import explained
from game.word_rummy.rules.events import Played
from game.word_rummy.rules.state import Correction, RoundResult
from game.word_rummy.table.draft import Draft, RummyScene
from game.word_rummy.table.faces import table_card
from game.word_rummy.table.motion import is_reworking


def round_summary(scene: RummyScene) -> tuple[str, Node]:
    state = scene.view.state
    result = state.results[-1]
    lines = ul(class_="round-hands")[(_line(scene, result, seat) for seat in range(state.players))]
    if result.out is None:
        assert result.why
        headline = "Nobody went out" if result.stalled else f"Round {state.round} is over"
        return headline, [p[f"{explained(result.why)} Hands score nothing."], lines]
    return f"{scene.name(result.out)} went out", lines


def score_card(scene: RummyScene) -> Element:
    state = scene.view.state
    rows = [
        scores.ScoreRow(str(number), result.points, result.out)
        for number, result in enumerate(state.results, 1)
    ]
    if not state.round_over:
        so_far = RoundResult(None, state.hands, state.items, None).points
        rows.append(scores.ScoreRow(str(state.round), so_far))
    names = [seat.name for seat in scene.seats]
    return scores.score_card(names, rows, state.scores, best=max(state.scores))


def best_play(scene: RummyScene, events: Sequence[Event]) -> str:
    """The highest score. Where plays score nothing, the longest, and a word before a run."""
    plays = (event for event in events if isinstance(event, Played))
    best = max(plays, key=_merit, default=None)
    if best is None:
        return ""
    made = f"turned {best.old_name} into" if is_reworking(best) else "laid"
    size = count(len(best.play.faces), "card")
    worth = f", for {count(best.points, 'point')}" if best.points else f": {size}"
    return f"{scene.name(best.seat)} {made} {best.name}{worth}."


def _merit(played: Played) -> tuple[int, int, bool, int]:
    play = played.play
    return played.points, len(play.faces), play.kind == "word", len(played.added)


def small_cards(hand: Sequence[Card], note: str = "") -> Element:
    label = ", ".join([*map(card_name, hand), note]).strip(", ") or "No cards"
    return span(class_="left-over", role="img", aria_label=label)[
        (table_card(Draft().held_face(card)) for card in hand),
        note and span(class_="held-for")[note],
    ]


def _line(scene: RummyScene, result: RoundResult, seat: int) -> Element:
    state, hand = scene.view.state, result.hands[seat]
    own = [item for item in result.items if item.seat == seat]
    items = [item for item in own if not isinstance(item, Correction)]
    if corrections := [item for item in own if isinstance(item, Correction)]:
        items.append(corrections[0]._replace(points=sum(each.points for each in corrections)))
    held = small_cards(hand, f"{hand_points(hand)} in hand")
    details = span(class_="itemised")[
        span(class_="items")[
            (span[sentence(item.reason), " ", strong[item.points]] for item in items)
        ],
        held if hand and result.out is not None else None,
    ]
    total = state.scores[seat] if state.round > 1 else None
    points = result.points[seat]
    return scores.round_line(seat, scene.seats[seat], details, points, total, seat == result.out)
