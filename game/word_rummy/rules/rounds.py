"""How a round begins and how it is scored (W6, W9–W11, W15–W17, W21)."""

from game.core.chance import Chance
from game.core.deals import read_deal
from game.core.errors import BadSetup
from game.core.events import Event, GameOver
from game.core.history import appended, with_last
from game.core.messages import msg
from game.core.rounds import Dealt
from game.core.rules import Outcome
from game.core.tuples import replaced
from game.teaching import moves as teacher
from game.word_rummy.rules import stacking
from game.word_rummy.rules.cards import ENDS, FACES, WILDS, Card, deck, hand_points, parse_card
from game.word_rummy.rules.events import RoundOver
from game.word_rummy.rules.state import (
    Award,
    Ending,
    Meld,
    RoundEnding,
    RoundResult,
    ScoreItem,
    Settings,
    State,
    Turn,
)

FIVE_CARD_BONUS = 50
GOING_OUT_BONUS = 50
MOST_STALLED_ROUNDS = 3
WHY_LEAD_WINS = {
    Ending.CALLED_OFF: teacher.ENDED,
    Ending.STOPPED: teacher.STOPPED,
    Ending.LIST_USED_UP: msg("Every word of the list was played, so the lead wins."),
    Ending.STALLED: msg("Nobody went out in three rounds, so the lead wins."),
}
WHY_NOBODY_WINS = {
    Ending.CALLED_OFF: teacher.ENDED_UNWON,
    Ending.STOPPED: teacher.STOPPED_UNWON,
    Ending.LIST_USED_UP: msg("Every word of the list was played, and nobody has scored."),
    Ending.STALLED: msg("Nobody went out in three rounds, and nobody has scored."),
}


def start(settings: Settings, players: int, seed: int, deal: str) -> tuple[State, list[Event]]:
    empty = State(settings, seed, (), (0,) * players, 0, ((),) * players, (), (), (), Turn(0, 0))
    events: list[Event] = []
    state = next_round(empty, events)
    return _with_set_deal(state, deal) if deal else state, events


def next_round(state: State, events: list[Event]) -> State:
    settings, players, number = state.settings, state.players, state.round + 1
    chance = Chance(state.seed, "round", number)
    cards = chance.shuffled(deck(settings.alphabet, settings.wilds))
    size = 6 if settings.siamese and players > 2 else 7
    turn = Turn((number - 1) % players, state.turn.number + 1)
    if settings.stacked and not state.is_list_used_up:
        (hands, column), stock = stacking.deal(state, cards, size, turn.seat), cards
    else:
        hands = [cards[seat * size : (seat + 1) * size] for seat in range(players)]
        column, stock = [], cards[players * size :]
    while settings.siamese and len(column) < size:
        column.append(ENDS[_turn_up(stock, chance)][0])
    discards = (_turn_up(stock, chance),)
    events.append(Dealt(turn.seat, number))
    return State(
        settings=settings,
        seed=state.seed,
        results=state.results,
        scores=state.scores,
        round=number,
        hands=tuple(map(tuple, hands)),
        stock=tuple(stock),
        discards=discards,
        melds=tuple(Meld((face,)) for face in column),
        turn=turn,
        made=state.made,
        unhelped=state.unhelped,
        found=state.found,
        made_at_sweep=len(state.made),
    )


def with_item(state: State, item: ScoreItem) -> State:
    scores = replaced(state.scores, item.seat, state.scores[item.seat] + item.points)
    return state._replace(scores=scores, items=appended(state.items, item))


def correct(state: State, seat: int, points: int, events: list[Event]) -> State:
    state = with_item(state, ScoreItem(seat, Award.CORRECTION, points))
    events.append(teacher.Corrected(seat, points))
    if not state.round_over:
        return state
    result = state.results[-1]._replace(items=state.items)
    return state._replace(results=with_last(state.results, result))


def end_game(state: State, why: Ending, events: list[Event]) -> State:
    state = state._replace(ending=why, appeal=None)
    if not state.round_over:
        return end_round(state, None, events, RoundEnding.GAME_ENDED)
    events.append(GameOver(_lead_wins(state, why).winners))
    return state


def end_round(
    state: State, out: int | None, events: list[Event], why: RoundEnding | None = None
) -> State:
    if out is not None:
        if state.settings.siamese:
            state = with_item(state, ScoreItem(out, Award.GOING_OUT, GOING_OUT_BONUS))
        left = sum(map(hand_points, state.hands))
        state = with_item(state, ScoreItem(out, Award.OTHER_HANDS, left))
    for seat in sorted(state.fives):
        state = with_item(state, ScoreItem(seat, Award.FIVE_CARDS, FIVE_CARD_BONUS))
    stalled = out is None and all(number != state.round for number, _ in state.made)
    result = RoundResult(out, state.hands, state.items, why, stalled)
    state = state._replace(results=appended(state.results, result))
    events.append(RoundOver(state.round, result))
    if ending := outcome(state):
        events.append(GameOver(ending.winners))
    return state


def outcome(state: State) -> Outcome | None:
    if not state.round_over:
        return None
    if state.ending:
        return _lead_wins(state, state.ending)
    leaders = _leaders(state)
    if max(state.scores) >= state.settings.target and len(leaders) == 1:
        return Outcome(leaders, msg("The highest score wins."))
    if sum(each.stalled for each in state.results[-MOST_STALLED_ROUNDS:]) == MOST_STALLED_ROUNDS:
        return _lead_wins(state, Ending.STALLED)
    return None


def _lead_wins(state: State, why: Ending) -> Outcome:
    in_class = state.ending or state.settings.listed
    if in_class and state.settings.edition.win_needs_score and max(state.scores) <= 0:
        return Outcome((), WHY_NOBODY_WINS[why])
    return Outcome(_leaders(state), WHY_LEAD_WINS[why])


def _leaders(state: State) -> tuple[int, ...]:
    return tuple(seat for seat, score in enumerate(state.scores) if score == max(state.scores))


def _turn_up(stock: list[Card], chance: Chance) -> Card:
    """A wild goes back into the stock (W3)."""
    while (card := stock.pop(0)) in WILDS:
        stock.insert(1 + chance.below(len(stock)), card)
    return card


def _with_set_deal(state: State, deal: str) -> State:
    """Each hand, the cards face up (the discard, then any column), and the top of the stock."""
    cards = deck(state.settings.alphabet, state.settings.wilds)
    shuffled = Chance(state.seed, "set deal").shuffled(cards)
    hands, (face_up, stock) = read_deal(deal, state.players, 2, parse_card, shuffled)
    if not face_up or set(face_up) & set(WILDS) or state.settings.siamese != (len(face_up) > 1):
        raise BadSetup(
            msg("A set deal turns up one letter card, and in Siamese a column after it.")
        )
    column = deal.split("|")[-2].split()[1:]
    rows = tuple(Meld((FACES[end],)) for end in column)
    return state._replace(hands=hands, stock=stock, discards=face_up[:1], melds=rows)
