"""Events as sentences."""

from collections.abc import Sequence

from game.core.english import corrected, count, dealt, tally, win
from game.core.events import Event
from game.word_rummy.rules.cards import card_name

KIND_NAMES = {"ending": "an ending", "rearranged": "rearranged", "new": "a new word"}


def tell(event: Event, names: Sequence[str]) -> str:
    who, facts = names[event.seat], event.facts
    match event.kind:
        case "dealt":
            return dealt(facts[0], who)
        case "drew":
            return f"{who} drew {card_name(event.secret) if event.secret else 'from the stock'}."
        case "took":
            return f"{who} took {card_name(facts[0])} from the discards."
        case "discarded":
            return f"{who} discarded {card_name(facts[0])}."
        case "played":
            play, name, was, points, _ = facts
            made = (
                f"{who} turned {was} into {name}"
                if len(was.rstrip("\u200e")) > 1
                else f"{who} laid {name}"
            )
            scored = play.kind in KIND_NAMES
            return (
                f"{made}: {KIND_NAMES[play.kind]}, {count(points, 'point')}."
                if scored
                else f"{made}."
            )
        case "corrected":
            return corrected(who, facts[0])
        case "appealed":
            return f"{who} asked the table to allow {facts[0]}."
    return _table_news(event, names)


def _table_news(event: Event, names: Sequence[str]) -> str:
    match event.kind:
        case "voted":
            name, allowed, yes, no = event.facts
            votes = f", with {yes} for and {no} against" if yes or no else ""
            return f"{name} was {'allowed' if allowed else 'refused'}{votes}."
        case "refilled":
            last = "" if event.facts[0] else ", for the last time"
            return f"The discards were shuffled into a new stock{last}."
        case "round-over":
            number, result = event.facts
            how = result.why or f"{names[result.out]} went out."
            return f"{how} Scores for round {number}: {tally(names, result.points)}."
        case "game-over":
            return win([names[seat] for seat in event.facts])
    return ""
