"""How a round begins (U2–U5) and how it is scored (U21–U23)."""

from game.core.chance import Chance
from game.core.deals import read_deal
from game.core.events import Event, GameOver
from game.core.messages import msg
from game.core.rounds import Dealt
from game.core.rules import Options, Outcome
from game.uffda.rules.branches import bare_branch
from game.uffda.rules.cards import DECK, parse_card, points
from game.uffda.rules.events import Cut, RoundOver
from game.uffda.rules.state import RoundResult, Settings, State, Turn

HAND_SIZES = {2: 7, 3: 7, 4: 7, 5: 6, 6: 5, 7: 4, 8: 4}
BONUS_PER_ROUND = 5


def start(players: int, options: Options, seed: int, deal: str) -> tuple[State, list[Event]]:
    settings = Settings(
        rounds=int(options["rounds"]),
        auto_calls=options["calls"] == "auto",
        cover_last_double=options["last-double"] == "cover",
    )
    events: list[Event] = []
    starter = 0 if deal else _cut(players, seed, events)
    empty = State(settings, seed, (), 0, starter, ((),) * players, (), (), Turn(starter, -1, False))
    state = _deal(empty, starter, events)
    return _with_set_deal(state, deal) if deal else state, events


def next_round(state: State, events: list[Event]) -> State:
    last = state.results[-1]
    starter = last.winner
    if starter is None:
        starter = min(state.clockwise_from(state.starter), key=last.points.__getitem__)
    return _deal(state, starter, events)


def end_round(state: State, winner: int | None, events: list[Event]) -> State:
    scored = tuple(
        -BONUS_PER_ROUND * state.round if seat == winner else points(hand)
        for seat, hand in enumerate(state.hands)
    )
    result = RoundResult(winner, state.hands, scored)
    state = state._replace(results=(*state.results, result), offences=(), gift=None)
    events.append(RoundOver(state.round, result))
    if ending := outcome(state):
        events.append(GameOver(ending.winners))
    return state


def totals(state: State) -> tuple[int, ...]:
    return tuple(
        sum(result.points[seat] for result in state.results) for seat in range(state.players)
    )


def outcome(state: State) -> Outcome | None:
    if not state.game_over:
        return None
    scores = totals(state)
    winners = tuple(seat for seat, score in enumerate(scores) if score == min(scores))
    return Outcome(winners, msg("The lowest total wins."))


def _cut(players: int, seed: int, events: list[Event]) -> int:
    """Shows each player a card. The lowest starts, and those who tie for it draw again."""
    chance = Chance(seed, "cut")
    seats = list(range(players))
    while len(seats) > 1:
        shown = tuple(zip(seats, chance.shuffled(DECK[1:]), strict=False))
        events.append(Cut(shown))
        lowest = min(sum(card) for _, card in shown)
        seats = [seat for seat, card in shown if sum(card) == lowest]
    return seats[0]


def _deal(before: State, starter: int, events: list[Event]) -> State:
    number, players = before.round + 1, before.players
    centre = (number - 1, number - 1)
    cards = Chance(before.seed, "round", number).shuffled(card for card in DECK if card != centre)
    size = HAND_SIZES[players]
    events.append(Dealt(starter, number))
    return State(
        settings=before.settings,
        seed=before.seed,
        results=before.results,
        round=number,
        starter=starter,
        hands=tuple(tuple(cards[seat * size : (seat + 1) * size]) for seat in range(players)),
        stock=tuple(cards[players * size :]),
        branches=(bare_branch(centre),) * (players + 1),
        turn=Turn(starter, before.turn.number + 1, False),
    )


def _with_set_deal(state: State, deal: str) -> State:
    """`deal` lists each hand and then the top of the stock: `0/1 5/5 | 0/2 0/3 | 9/9`."""
    shuffled = [card for pile in (*state.hands, state.stock) for card in pile]
    hands, (stock,) = read_deal(deal, state.players, 1, parse_card, shuffled)
    turn = state.turn._replace(began_without_stock=not stock)
    return state._replace(hands=hands, stock=stock, turn=turn)
