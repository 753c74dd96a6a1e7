"""What is seen to move: cards from seat to table, cards that turn, and points to a seat."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from game.core.events import Event
from game.core.rounds import Dealt
from game.widgets.scene import SECONDS_BETWEEN_CARDS, Animation, deal_animations
from game.word_rummy.rules.cards import Card, Face, cards_of, hand_points
from game.word_rummy.rules.events import Discarded, Drew, Played, RoundOver, Took
from game.word_rummy.rules.rounds import GOING_OUT_BONUS
from game.word_rummy.rules.state import Meld
from game.word_rummy.table.draft import Draft, RummyScene, card_id

STOCK_ID = "stock"
SECONDS_TO_MAKE_ROOM = 0.3
SECONDS_OVER_A_WORD = 1.3
SECONDS_OVER_THE_LAST_CARD = 0.35
EVENTS_WHILE_FRESH = 3
"""A play, its discard, and the next draw."""


class Prize(NamedTuple):
    """Points that show where they were won, and then fly to their seat."""

    event: Event
    seat: int
    points: int
    flight: Animation


def fresh_play(scene: RummyScene) -> tuple[int, Played] | None:
    """The play that has just been made, with its event's number."""
    for number, event in reversed(scene.recent[-EVENTS_WHILE_FRESH:]):
        if isinstance(event, Dealt):
            break
        if isinstance(event, Played):
            return number, event
    return None


def prizes(scene: RummyScene) -> list[Prize]:
    """What has just been scored: a word's points, and those for going out."""
    state, found = scene.view.state, []
    for number, event in scene.recent[-EVENTS_WHILE_FRESH:]:
        name = f"points-{number}"
        match event:
            case Played(seat=seat, play=play, points=points) if points:
                found += [
                    Prize(event, seat, points, Animation(name, f"meld-{n}", SECONDS_OVER_A_WORD))
                    for n, meld in enumerate(state.melds)
                    if meld.faces == play.faces
                ]
            case RoundOver(result=result) if result.out is not None and state.round_over:
                points = sum(map(hand_points, result.hands))
                points += GOING_OUT_BONUS if state.settings.siamese else 0
                flight = Animation(name, "take", SECONDS_OVER_THE_LAST_CARD)
                found.append(Prize(event, result.out, points, flight))
    return found


def animations(scene: RummyScene, events: Sequence[Event]) -> list[Animation]:
    cards = (each for event in events for each in _cards_moved(scene, event))
    return [*cards, *(prize.flight for prize in prizes(scene) if prize.event in events)]


def turned_by_tap(scene: RummyScene, after: Draft) -> frozenset[Card]:
    def showing(draft: Draft) -> list[Face]:
        laid = _laid(scene.view.state.melds)
        return [*laid, *map(draft.held_face, scene.view.hand), *draft.bench]

    return _turned(showing(scene.draft), showing(after))


def turned_by_play(scene: RummyScene) -> frozenset[Card]:
    """Those on this player's bench have been seen to turn already."""
    draft = scene.draft
    return _turned([*_laid(draft.checked.melds), *draft.bench], _laid(scene.view.state.melds))


def _laid(melds: Iterable[Meld]) -> list[Face]:
    return [face for meld in melds for face in meld.faces]


def _turned(before: Iterable[Face], after: Iterable[Face]) -> frozenset[Card]:
    """Where a card is listed twice, the later face is the one that shows."""
    was, now = ({face.card: face for face in faces} for faces in (before, after))
    return frozenset(c for c, face in now.items() if was.get(c, face) != face and not face.is_wild)


def _cards_moved(scene: RummyScene, event: Event) -> list[Animation]:
    view = scene.view

    def in_hand(card: Card | None) -> str:
        return card_id(card) if card and event.seat == view.seat else f"count-{event.seat}"

    match event:
        case Dealt():
            return deal_animations(map(card_id, view.hand), STOCK_ID)
        case Drew(card=drawn):
            return [Animation(in_hand(drawn), STOCK_ID)]
        case Took(card=card):
            return [Animation(in_hand(card), card_id(card))]
        case Discarded(card=card):
            return [Animation(card_id(card), in_hand(card))]
        case Played(play=play, added=added):
            # The old cards change places first, and the new ones drop into the gaps.
            wait = SECONDS_TO_MAKE_ROOM if event.reworked and event.seat != view.seat else 0.0
            return [
                Animation(card_id(card), in_hand(card), wait + place * SECONDS_BETWEEN_CARDS)
                if card in added
                else Animation(card_id(card), card_id(card), place * SECONDS_BETWEEN_CARDS)
                for place, card in enumerate(cards_of(play.faces))
            ]
    return []
