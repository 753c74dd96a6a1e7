"""Events as sentences."""

from collections.abc import Sequence

from game.core.events import Event, GameOver
from game.core.messages import msg, sentences
from game.core.phrases import commas, listing, win
from game.names_or_stuff.rules import events, faults
from game.names_or_stuff.rules.state import Answer, Hands, title_of
from game.teaching.moves import Corrected, corrected

_HANDS = {
    Hands.YES: msg("most hands were for it"),
    Hands.NO: msg("most hands were against it"),
    Hands.TIE: msg("the hands were tied"),
}


def tell(event: Event, names: Sequence[str]) -> str:
    who = names[event.seat]
    return _call_news(event, who, names) or _score_news(event, who) or _table_news(event, names)


def reason_for(ruling: events.Ruled) -> str:
    match ruling.basis:
        case faults.Fault() as fault:
            return fault.worded(faults.AS_A_REASON)
        case Hands() as hands:
            return _HANDS[hands]
        case yes, no if yes == no:
            return msg("the vote was tied, {yes} for and {no} against", yes=yes, no=no)
        case yes, no:
            return msg("the vote was {yes} for and {no} against", yes=yes, no=no)
    return msg("its spelling and letters are right")


def _named(answer: Answer) -> str:
    if answer.word:
        return msg("“{text}”", text=answer.word)
    if answer.pairs:
        return msg("the word for {letters}", letters=listing(answer.pairs[0]))
    return msg("a good answer")


def _call_news(event: Event, who: str, names: Sequence[str]) -> str:
    match event:
        case events.Claimed(seat, buzzers) if len(buzzers) > 1:
            rivals = (msg("{who:whom}", who=names[each]) for each in buzzers if each != seat)
            return msg("{who} won a tie with {rivals}.", who=who, rivals=listing(rivals))
        case events.Claimed():
            return msg("{who} buzzed.", who=who)
        case events.Called(answer=answer):
            return msg("{who} called {answer}.", who=who, answer=_named(answer))
        case events.Refused(word=word, fault=fault):
            return fault.worded(faults.IN_THE_LOG, who=who, word=word)
        case events.GaveUp():
            return msg("{who} gave up.", who=who)
        case events.TimedOut():
            return msg("{who} ran out of time.", who=who)
        case events.Rejected():
            return msg("{who} missed.", who=who)
    return ""


def _score_news(event: Event, who: str) -> str:
    match event:
        case Corrected(points=points):
            return corrected(who, points)
        case events.WordScored(answer=answer, points=points):
            word = _named(answer)
            return msg("{who} won {n:# chip|# chips} for {answer}.", who=who, n=points, answer=word)
        case events.WordNamed(answer=answer):
            return msg("{who} had {answer}.", who=who, answer=_named(answer))
        case events.Challenged(answer=answer, ground="spelling"):
            return msg("{who} challenged the spelling of {answer}.", who=who, answer=_named(answer))
        case events.Challenged(answer=answer):
            return msg("{who} challenged the category of {answer}.", who=who, answer=_named(answer))
        case events.Ruled(stands=stands, cost=cost):
            return sentences(
                msg("The word stands: {reason}.", reason=reason_for(event))
                if stands
                else msg("The word fails: {reason}.", reason=reason_for(event)),
                cost > 0 and msg("{who} lost {n:# chip|# chips}.", who=who, n=cost),
            )
    return ""


def _table_news(event: Event, names: Sequence[str]) -> str:
    match event:
        case events.Began(category, list_title):
            return msg("The category is: {category}.", category=title_of(category, list_title))
        case events.Flipped(letters):
            return msg("Flip: {letters}.", letters=commas(letters))
        case events.CardsCleared():
            return msg("Nobody scored, and the table was cleared.")
        case events.Shuffled():
            return msg("The cards were shuffled and shared out again.")
        case GameOver(winners):
            return win([names[seat] for seat in winners])
    return ""
