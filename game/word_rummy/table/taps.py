"""What tapping, dragging and typing mean."""

from enum import StrEnum

from game.core.moves import Move
from game.widgets.actions import Action
from game.widgets.scene import Animation, Reply
from game.word_rummy.rules.cards import Card
from game.word_rummy.table import bench, motion
from game.word_rummy.table.appraisal import appraise
from game.word_rummy.table.draft import Draft, RummyScene, card_id
from game.word_rummy.table.typed import type_word
from game.words.meanings import NO_MEANINGS, meanings_file


class Place(StrEnum):
    DISCARDS = "discards"
    HAND = "hand"
    BENCH = "bench"
    MELD = "meld"


class Tap(Action):
    pass


class Type(Tap, verb="type"):
    text: str


class Pick(Tap, verb="pick"):
    card: Card


class TurnCard(Tap, verb="turn"):
    card: Card


class NameWild(Tap, verb="name"):
    letter: str


class TurnHand(Tap, verb="turn-hand"):
    pass


class Sort(Tap, verb="sort"):
    by: str


class Clear(Tap, verb="clear"):
    pass


class TakeMeld(Tap, verb="meld"):
    meld: int


class Submit(Tap, verb="submit"):
    pass


class Enter(Tap, verb="enter"):
    pass


class Insist(Tap, verb="insist"):
    pass


class Withdraw(Tap, verb="withdraw"):
    pass


class Drop(Tap, verb="drop"):
    card: Card
    place: Place
    at: str | None
    """A card of the hand or bench, or a meld's number."""


def answer(scene: RummyScene, tap: Tap | None) -> Reply[Draft]:
    match tap:
        case TakeMeld(index) if index in scene.view.state.targets:
            reply = _tap_meld(scene, index)
        case _ if tap is None or scene.view.seat is None:
            return Reply(scene.draft)
        case Submit() | Enter():
            return _submit(scene, insists=False)
        case Insist() if scene.draft.asking:
            return _submit(scene, insists=True)
        case Withdraw():
            return Reply(scene.draft._replace(asking=False))
        case Drop(card, place, at):
            return _drop(scene, card, place, at)
        case _:
            reply = Reply(_rearranged(scene, tap))
    moved = {*scene.view.hand, *(face.card for face in (*scene.draft.bench, *reply.draft.bench))}
    return reply._replace(
        draft=reply.draft._replace(turning=motion.turned_by_tap(scene, reply.draft)),
        animations=[Animation(card_id(c), card_id(c)) for c in moved],
    )


def _rearranged(scene: RummyScene, tap: Tap | None) -> Draft:
    match tap:
        case Type(text):
            return type_word(scene, text)
        case Pick(card) if bench.is_within_reach(scene, card):
            return bench.toggle(scene, card)
        case TurnCard(card) if bench.is_within_reach(scene, card):
            return bench.turn(scene, card)
        case NameWild(letter) if len(letter) == 1:
            return bench.name_wild(scene, letter)
        case TurnHand():
            return bench.turn_hand(scene)
        case Sort(by):
            return bench.sort_hand(scene, by)
        case Clear():
            return scene.draft.cleared()
    return scene.draft


def _tap_meld(scene: RummyScene, index: int) -> Reply[Draft]:
    meld, draft = scene.view.state.melds[index], scene.draft
    if scene.view.seat is not None and not bench.must_discard(scene):
        draft = bench.take_meld(scene, index)
    again = draft.target != index and draft.explained == meld.letters
    word = meld.letters if meld.is_word and not again else ""
    shard, draft = meanings_file(word), draft._replace(explained=word, explained_entry=meld.entry)
    return Reply(draft, needs=() if shard == NO_MEANINGS else (shard,))


def may_ask(scene: RummyScene) -> bool:
    return scene.view.actor == scene.view.seat and scene.view.state.turn.stage == "play"


def _submit(scene: RummyScene, insists: bool) -> Reply[Draft]:
    appraisal = appraise(scene)
    if appraisal.move is None:
        return Reply(scene.draft, notice=appraisal.text)
    if appraisal.move.verb == "appeal" and may_ask(scene) and not insists:
        # A slip of the finger shouldn't count itself as a word.
        return Reply(scene.draft._replace(asking=True))
    return Reply(scene.draft._replace(asking=False), appraisal.move)


def _drop(scene: RummyScene, card: Card, place: Place, at: str | None) -> Reply[Draft]:
    seat = scene.view.seat
    if seat is None or not bench.is_within_reach(scene, card):
        return Reply(scene.draft)
    if place is Place.DISCARDS:
        return Reply(scene.draft, Move(seat, "discard", (card,)))
    if place is Place.HAND:
        return Reply(bench.take_off(scene, card, at))
    meld = next((n for n in range(len(scene.view.state.melds)) if str(n) == at), None)
    if meld is not None and meld != scene.draft.target and card in scene.view.hand:
        scene = scene._replace(draft=bench.take_meld(scene, meld))
    return Reply(bench.put_on(scene, card, at))
