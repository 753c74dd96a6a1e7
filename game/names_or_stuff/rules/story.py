"""Events as sentences."""

from collections.abc import Sequence

from game.core.english import count, whom
from game.core.events import Event
from game.core.phrases import listing, win
from game.names_or_stuff.rules.events import (
    Began,
    Called,
    CardsCleared,
    Challenged,
    Claimed,
    Corrected,
    Flipped,
    GameOver,
    GaveUp,
    Misspelt,
    Refused,
    Rejected,
    Ruled,
    Shuffled,
    TimedOut,
    WordNamed,
    WordScored,
)
from game.names_or_stuff.rules.state import Answer
from game.teaching.moves import corrected

_MISSES = {GaveUp: "gave up", TimedOut: "ran out of time", Rejected: "missed"}


def named(answer: Answer) -> str:
    if answer.word:
        return f"“{answer.word}”"
    return f"the word for {listing(answer.pairs[0])}" if answer.pairs else "a good answer"


def tell(event: Event, names: Sequence[str]) -> str:
    who = names[event.seat]
    match event:
        case Claimed(seat, buzzers):
            rivals = [whom(names[each]) for each in buzzers if each != seat]
            return f"{who} won a tie with {listing(rivals)}." if rivals else f"{who} buzzed."
        case Called(answer=answer):
            return f"{who} called {named(answer)}."
        case Refused(word=word, fault=fault):
            return f"{who} tried “{word}”, which {fault}."
        case GaveUp() | TimedOut() | Rejected():
            return f"{who} {_MISSES[type(event)]}."
        case Corrected(points=points):
            return corrected(who, points)
        case WordScored(answer=answer, points=points):
            return f"{who} won {count(points, 'chip')} for {named(answer)}."
        case Challenged(answer=answer, ground=ground):
            return f"{who} challenged the {ground} of {named(answer)}."
        case Ruled(stands=stands, why=why, cost=cost):
            paid = f" {who} lost {count(cost, 'chip')}." if cost else ""
            return f"The word {'stands' if stands else 'fails'}: {why}.{paid}"
    return _list_news(event, who) or _table_news(event, names)


def _list_news(event: Event, who: str) -> str:
    match event:
        case Misspelt(typed=tried, entry=entry):
            return f"{who} tried “{tried}”, which is spelt “{entry}”."
        case WordNamed(answer=answer):
            return f"{who} had {named(answer)}."
    return ""


def _table_news(event: Event, names: Sequence[str]) -> str:
    match event:
        case Began(category):
            return f"The category is: {category}."
        case Flipped(letters):
            return f"Flip: {', '.join(letters)}."
        case CardsCleared():
            return "Nobody scored, and the table was cleared."
        case Shuffled():
            return "The cards were shuffled and shared out again."
        case GameOver(winners):
            return win([names[seat] for seat in winners])
    return ""
