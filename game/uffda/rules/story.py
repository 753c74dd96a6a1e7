"""Events as sentences. They are in the past tense, which suits "You" as well as a name."""

from collections.abc import Sequence

from game.core.english import count, dealt, listing, tally, whom, whose, win
from game.core.events import Event
from game.uffda.rules.cards import card_name, is_double

CALL_NAMES = {"uffda": "UFF-DA!", "coin": "COIN!"}


def tell(event: Event, names: Sequence[str]) -> str:
    who = names[event.seat]
    their = "your" if who == "You" else "their"
    card = card_name(event.secret) if event.secret else "a card"
    match event.kind:
        case "laid":
            return _laid(event, names, their)
        case "caught":
            return _caught(event, names)
        case "gave":
            return f"{who} gave {card} to {whom(names[event.facts[0]])}."
        case "dealt":
            return dealt(event.facts[0], who)
    plain = {
        "drew": f"{who} drew {card}.",
        "drew-penalty": f"{who} drew {card} as the penalty.",
        "spared": f"{who} got off: there was no card to draw.",
        "passed": f"{who} passed.",
        "coin-on": f"{who} put {their} coin on.",
        "coin-off": f"{who} took {their} coin off.",
        "said": f"{who} said UFF-DA!",
    }
    return plain.get(event.kind) or _table_news(event, names)


def _laid(event: Event, names: Sequence[str], their: str) -> str:
    card, branch = event.facts
    if branch == len(names):
        owner = "the Community"
    else:
        owner = f"{their} own" if branch == event.seat else whose(names[branch])
    what = f"the double {card_name(card)}" if is_double(card) else card_name(card)
    return f"{names[event.seat]} laid {what} on {owner} branch."


def _caught(event: Event, names: Sequence[str]) -> str:
    offender, call, callers, catching_back = event.facts
    who, caught = names[event.seat], whom(names[offender])
    if catching_back:
        line = f"Double UFF-DA! {who} caught {caught} back."
    else:
        lapse = "without a coin" if call == "coin" else "holding one card in silence"
        line = f"{CALL_NAMES[call]} {who} caught {caught} {lapse}."
    if len(callers) > 1:
        line += f" {listing([names[seat] for seat in callers])} tied, and the nearest won."
    return line


def _table_news(event: Event, names: Sequence[str]) -> str:
    match event.kind:
        case "cut":
            shown = [f"{whom(names[seat])} {card_name(card)}" for seat, card in event.facts]
            return f"The lowest card starts: {', '.join(shown)}."
        case "dead-double":
            double, left = event.facts
            drawn = f", so the last {count(left, 'card')} went round" if left else ""
            return f"No card was left to fill {card_name(double)}{drawn}."
        case "round-over":
            number, result = event.facts
            scores = tally(names, result.points)
            if result.winner is None:
                return f"Round {number} was terminated. Scores: {scores}."
            return f"{names[result.winner]} went out and won round {number}. Scores: {scores}."
        case "game-over":
            return win([names[seat] for seat in event.facts])
    return ""
