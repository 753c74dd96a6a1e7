"""Events as sentences."""

from collections.abc import Sequence

from game.core.events import Event, GameOver
from game.core.messages import Message, msg, sentences, template
from game.core.phrases import dealt, tally, win
from game.core.rounds import Dealt
from game.teaching.moves import Corrected, corrected
from game.word_rummy.rules import events
from game.word_rummy.rules.cards import card_name, worded
from game.word_rummy.rules.state import SIAMESE_KINDS, RoundEnding

WHY_ROUND_ENDED = {
    RoundEnding.STOCK_SPENT: msg("The stock ran out for the last time."),
    RoundEnding.NO_LIST_WORDS: msg("These cards can make no more list words."),
    RoundEnding.STANDSTILL: msg("Five times round, nobody played or drew."),
    RoundEnding.GAME_ENDED: msg("The game was ended."),
    RoundEnding.ALL_PLAYED: msg("Every word of the list has been played."),
}


def tell(event: Event, names: Sequence[str]) -> str:
    who = names[event.seat]
    match event:
        case Dealt(round=number):
            return dealt(number, who)
        case events.Drew(card=str(card)):
            return msg("{who} drew {card}.", who=who, card=card_name(card))
        case events.Drew():
            return msg("{who} drew from the stock.", who=who)
        case events.Took(card=card):
            return msg("{who} took {card} from the discards.", who=who, card=card_name(card))
        case events.Discarded(card=card):
            return msg("{who} discarded {card}.", who=who, card=card_name(card))
        case events.Played() if event.points or event.play.kind in SIAMESE_KINDS:
            return msg("{play}: {score}.", play=deed(event, who), score=score(event))
        case events.Played():
            return msg("{play}.", play=deed(event, who))
        case Corrected(points=points):
            return corrected(who, points)
        case events.Appealed(name=name):
            return msg("{who} asked the table to allow {word}.", who=who, word=worded(name))
    return _table_news(event, names)


def deed(played: events.Played, who: str) -> Message:
    """Who made what, as a clause."""
    name = worded(played.name)
    if old := played.reworked:
        return msg("{who} turned {old} into {meld}", who=who, old=worded(old), meld=name)
    return msg("{who} laid {meld}", who=who, meld=name)


def score(played: events.Played) -> Message:
    match played.play.kind:
        case "ending":
            return msg("an ending, {points:# point|# points}", points=played.points)
        case "rearranged":
            return msg("rearranged, {points:# point|# points}", points=played.points)
        case "new":
            return msg("a new word, {points:# point|# points}", points=played.points)
    return msg("{points:# point|# points}", points=played.points)


def _table_news(event: Event, names: Sequence[str]) -> str:
    match event:
        case events.Voted():
            return _ruling(event)
        case events.Refilled(refills_left=0):
            return msg("The discards were shuffled into a new stock, for the last time.")
        case events.Refilled():
            return msg("The discards were shuffled into a new stock.")
        case events.Swept():
            return msg("The table was cleared, to free cards for a list word.")
        case events.Exchanged():
            return msg("Cards that others had passed over were freed for a list word.")
        case events.RoundOver(number, result):
            out = msg("{who} went out.", who=names[result.out or 0])
            scores = tally(names, result.points)
            return sentences(
                WHY_ROUND_ENDED[result.why] if result.why else out,
                msg("Scores for round {round}: {scores}.", round=number, scores=scores),
            )
        case GameOver(winners):
            return win([names[seat] for seat in winners])
    return ""


def _ruling(vote: events.Voted) -> Message:
    if (vote.yes or vote.no) and vote.allowed:
        wording = template("{word} was allowed, with {yes} for and {no} against.")
    elif vote.yes or vote.no:
        wording = template("{word} was refused, with {yes} for and {no} against.")
    elif vote.allowed:
        wording = template("{word} was allowed.")
    else:
        wording = template("{word} was refused.")
    return Message(wording, {"word": worded(vote.name), "yes": vote.yes, "no": vote.no})
