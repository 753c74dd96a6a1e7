"""Events as sentences."""

from collections.abc import Sequence

from game.core.english import corrected, count, listing, whom, win
from game.core.events import Event
from game.names_or_stuff.rules.state import Answer

_MISSES = {"gave-up": "gave up", "timed-out": "ran out of time", "rejected": "missed"}


def named(answer: Answer) -> str:
    if answer.word:
        return f"“{answer.word}”"
    return f"the word for {listing(answer.pairs[0])}" if answer.pairs else "a good answer"


def tell(event: Event, names: Sequence[str]) -> str:
    who, facts = names[event.seat], event.facts
    match event.kind:
        case "claimed":
            rivals = [whom(names[seat]) for seat in facts[0] if seat != event.seat]
            return f"{who} won a tie with {listing(rivals)}." if rivals else f"{who} buzzed."
        case "called":
            return f"{who} called {named(facts[0])}."
        case "refused":
            return f"{who} tried “{facts[0]}”, which {facts[1]}."
        case "gave-up" | "timed-out" | "rejected":
            return f"{who} {_MISSES[event.kind]}."
        case "corrected":
            return corrected(who, facts[0])
        case "scored":
            return f"{who} won {count(facts[1], 'chip')} for {named(facts[0])}."
        case "challenged":
            return f"{who} challenged the {facts[1]} of {named(facts[0])}."
        case "ruled":
            _, stands, why, cost = facts
            paid = f" {who} lost {count(cost, 'chip')}." if cost else ""
            return f"The word {'stands' if stands else 'fails'}: {why}.{paid}"
    return _table_news(event, names)


def _table_news(event: Event, names: Sequence[str]) -> str:
    match event.kind:
        case "began":
            return f"The category is: {event.facts[0]}."
        case "flipped":
            return f"Flip: {', '.join(event.facts[0])}."
        case "cleared":
            return "Nobody scored, and the table was cleared."
        case "shuffled":
            return "The cards were shuffled and shared out again."
        case "game-over":
            return win([names[seat] for seat in event.facts])
    return ""
