"""Events as sentences. They are in the past tense, which suits "You" as well as a name."""

from collections.abc import Sequence

from game.core.english import count, their, whom, whose
from game.core.events import Event
from game.core.phrases import dealt, listing, tally, win
from game.uffda.rules.cards import card_name, is_double
from game.uffda.rules.events import (
    CardLaid,
    Caught,
    CoinOff,
    CoinOn,
    Cut,
    DeadDouble,
    Dealt,
    Drew,
    DrewPenalty,
    GameOver,
    Gave,
    Passed,
    RoundOver,
    SaidUffda,
    Spared,
)

CALL_NAMES = {"uffda": "UFF-DA!", "coin": "COIN!"}


def tell(event: Event, names: Sequence[str]) -> str:
    who = names[event.seat]
    card = card_name(event.secret) if event.secret else "a card"
    match event:
        case CardLaid():
            return _laid(event, names)
        case Caught():
            return _caught(event, names)
        case Gave(offender=offender):
            return f"{who} gave {card} to {whom(names[offender])}."
        case Dealt(round=number):
            return dealt(number, who)
    plain: dict[type[Event], str] = {
        Drew: f"{who} drew {card}.",
        DrewPenalty: f"{who} drew {card} as the penalty.",
        Spared: f"{who} got off: there was no card to draw.",
        Passed: f"{who} passed.",
        CoinOn: f"{who} put {their(who)} coin on.",
        CoinOff: f"{who} took {their(who)} coin off.",
        SaidUffda: f"{who} said UFF-DA!",
    }
    return plain.get(type(event)) or _table_news(event, names)


def _laid(event: CardLaid, names: Sequence[str]) -> str:
    who, card = names[event.seat], card_name(event.card)
    if event.branch == len(names):
        owner = "the Community"
    else:
        owner = f"{their(who)} own" if event.branch == event.seat else whose(names[event.branch])
    return (
        f"{who} laid {f'the double {card}' if is_double(event.card) else card} on {owner} branch."
    )


def _caught(event: Caught, names: Sequence[str]) -> str:
    who, caught = names[event.seat], whom(names[event.offender])
    if event.catching_back:
        line = f"Double UFF-DA! {who} caught {caught} back."
    else:
        lapse = "without a coin" if event.call == "coin" else "holding one card in silence"
        line = f"{CALL_NAMES[event.call]} {who} caught {caught} {lapse}."
    if len(event.callers) > 1:
        line += f" {listing([names[seat] for seat in event.callers])} tied, and the nearest won."
    return line


def _table_news(event: Event, names: Sequence[str]) -> str:
    match event:
        case Cut(shown):
            cards = (f"{whom(names[seat])} {card_name(card)}" for seat, card in shown)
            return f"The lowest card starts: {', '.join(cards)}."
        case DeadDouble(double, left):
            drawn = f", so the last {count(left, 'card')} went round" if left else ""
            return f"No card was left to fill {card_name(double)}{drawn}."
        case RoundOver(number, result):
            scores = tally(names, result.points)
            if result.winner is None:
                return f"Round {number} was terminated. Scores: {scores}."
            return f"{names[result.winner]} went out and won round {number}. Scores: {scores}."
        case GameOver(winners):
            return win([names[seat] for seat in winners])
    return ""
