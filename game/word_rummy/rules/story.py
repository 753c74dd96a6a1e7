"""Events as sentences."""

from collections.abc import Sequence

from game.core.english import count
from game.core.events import Event
from game.core.phrases import dealt, tally, win
from game.teaching.moves import corrected
from game.word_rummy.rules.cards import card_name
from game.word_rummy.rules.endings import explained
from game.word_rummy.rules.events import (
    Appealed,
    Corrected,
    Dealt,
    Discarded,
    Drew,
    Exchanged,
    GameOver,
    Played,
    Refilled,
    RoundOver,
    Swept,
    Took,
    Voted,
)

KIND_NAMES = {"ending": "an ending", "rearranged": "rearranged", "new": "a new word"}


def tell(event: Event, names: Sequence[str]) -> str:
    who = names[event.seat]
    match event:
        case Dealt(round=number):
            return dealt(number, who)
        case Drew(card=drawn):
            return f"{who} drew {card_name(drawn) if drawn else 'from the stock'}."
        case Took(card=card):
            return f"{who} took {card_name(card)} from the discards."
        case Discarded(card=card):
            return f"{who} discarded {card_name(card)}."
        case Played():
            return _played(event, who)
        case Corrected(points=points):
            return corrected(who, points)
        case Appealed(name=name):
            return f"{who} asked the table to allow {name}."
    return _table_news(event, names)


def _played(event: Played, who: str) -> str:
    reworked = len(event.play.faces) - len(event.added) > 1
    made = f"turned {event.old_name} into {event.name}" if reworked else f"laid {event.name}"
    if event.play.kind not in KIND_NAMES:
        return (
            f"{who} {made}: {count(event.points, 'point')}." if event.points else f"{who} {made}."
        )
    return f"{who} {made}: {KIND_NAMES[event.play.kind]}, {count(event.points, 'point')}."


def _table_news(event: Event, names: Sequence[str]) -> str:
    match event:
        case Voted(_, name, allowed, yes, no):
            votes = f", with {yes} for and {no} against" if yes or no else ""
            return f"{name} was {'allowed' if allowed else 'refused'}{votes}."
        case Refilled(refills_left):
            last = "" if refills_left else ", for the last time"
            return f"The discards were shuffled into a new stock{last}."
        case Swept():
            return "The table was cleared, to free cards for a list word."
        case Exchanged():
            return "Cards that others had passed over were freed for a list word."
        case RoundOver(number, result):
            how = explained(result.why) if result.why else f"{names[result.out or 0]} went out."
            return f"{how} Scores for round {number}: {tally(names, result.points)}."
        case GameOver(winners):
            return win([names[seat] for seat in winners])
    return ""
