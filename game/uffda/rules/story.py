"""Events as sentences. They are in the past tense, which suits "You" as well as a name."""

from collections.abc import Sequence

from game.core.events import Event, GameOver
from game.core.messages import Message, msg, sentences, template
from game.core.phrases import commas, dealt, listing, tally, win
from game.core.rounds import Dealt
from game.uffda.rules import events as e
from game.uffda.rules.cards import card_name, is_double

_OF_ONE_PLAYER = {
    e.Spared.kind: template("{who} got off: there was no card to draw."),
    e.Passed.kind: template("{who} passed."),
    e.CoinOn.kind: template("{who} put {who:their} coin on."),
    e.CoinOff.kind: template("{who} took {who:their} coin off."),
    e.SaidUffda.kind: template("{who} said UFF-DA!"),
}


def tell(event: Event, names: Sequence[str]) -> str:
    who = names[event.seat]
    if event.kind in _OF_ONE_PLAYER:
        return Message(_OF_ONE_PLAYER[event.kind], {"who": who})
    card = card_name(event.secret) if event.secret else msg("a card")
    match event:
        case e.CardLaid():
            return _laid(event, names)
        case e.Drew():
            return msg("{who} drew {card}.", who=who, card=card)
        case e.DrewPenalty():
            return msg("{who} drew {card} as the penalty.", who=who, card=card)
        case e.Gave(offender=seat):
            return msg("{who} gave {card} to {other:whom}.", who=who, card=card, other=names[seat])
        case e.Caught():
            return _caught(event, names)
        case Dealt(round=number):
            return dealt(number, who)
    return _table_news(event, names)


def _laid(event: e.CardLaid, names: Sequence[str]) -> str:
    who, card = names[event.seat], card_name(event.card)
    if is_double(event.card):
        card = msg("the double {card}", card=card)
    if event.branch == len(names):
        return msg("{who} laid {card} on the Community branch.", who=who, card=card)
    if event.branch == event.seat:
        return msg("{who} laid {card} on {who:their} own branch.", who=who, card=card)
    owner = names[event.branch]
    return msg("{who} laid {card} on {owner:whose} branch.", who=who, card=card, owner=owner)


def _caught(event: e.Caught, names: Sequence[str]) -> str:
    if event.catching_back:
        wording = template("Double UFF-DA! {who} caught {other:whom} back.")
    elif event.call == "coin":
        wording = template("COIN! {who} caught {other:whom} without a coin.")
    else:
        wording = template("UFF-DA! {who} caught {other:whom} holding one card in silence.")
    line = Message(wording, {"who": names[event.seat], "other": names[event.offender]})
    if len(event.callers) == 1:
        return line
    callers = listing(names[seat] for seat in event.callers)
    return sentences(line, msg("{callers} tied, and the nearest won.", callers=callers))


def _table_news(event: Event, names: Sequence[str]) -> str:
    match event:
        case e.Cut(shown):
            cards = (msg("{who:whom} {card}", who=names[n], card=card_name(c)) for n, c in shown)
            return msg("The lowest card starts: {cards}.", cards=commas(cards))
        case e.DeadDouble(double, 0):
            return msg("No card was left to fill {card}.", card=card_name(double))
        case e.DeadDouble(double, left):
            return msg(
                "No card was left to fill {card}, so the last {left:# card|# cards} went round.",
                card=card_name(double),
                left=left,
            )
        case e.RoundOver(number, result):
            if result.winner is None:
                ending = msg("Round {round} was terminated.", round=number)
            else:
                who = names[result.winner]
                ending = msg("{who} went out and won round {round}.", who=who, round=number)
            return sentences(ending, msg("Scores: {scores}.", scores=tally(names, result.points)))
        case GameOver(winners):
            return win([names[seat] for seat in winners])
    return ""
