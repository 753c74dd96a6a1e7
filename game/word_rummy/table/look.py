"""Word Rummy's look: its parts put together, and what taps and events do to them."""

from collections.abc import Sequence

from htpy import Node

from game.core.events import Event
from game.core.moves import Move
from game.core.rounds import DEAL
from game.core.rules import Options
from game.widgets.scene import Animation, Look, Reply, deal_animations
from game.word_rummy.rules.cards import Card
from game.word_rummy.rules.state import read_settings
from game.word_rummy.rules.views import View
from game.word_rummy.table import bench, board, dock, guide, hints, results
from game.word_rummy.table.appraisal import appraise
from game.word_rummy.table.draft import Draft, RummyScene, card_id
from game.word_rummy.table.typed import type_word
from game.words.alphabets import MORSE
from game.words.meanings import NO_MEANINGS, meanings_file


class RummyLook(Look[View, Draft]):
    first_draft = staticmethod(Draft)
    describe = staticmethod(board.describe)
    board = staticmethod(board.board)
    prompt = staticmethod(dock.prompt)
    hand = staticmethod(dock.hand)
    public_controls = staticmethod(dock.public_controls)
    round_summary = staticmethod(results.round_summary)
    advice = staticmethod(hints.advice)
    missed = staticmethod(hints.missed)
    score_card = staticmethod(results.score_card)

    def __init__(self, siamese: bool) -> None:
        self._siamese = siamese

    def how_to_play(self, options: Options) -> Node:
        return guide.how_to_play(read_settings(options, self._siamese))

    def sound(self, event: Event) -> str:
        if event.kind == "played":
            return " ".join(MORSE[face.letter] for face in event.facts[0].faces)
        return {"dealt": "deal", "drew": "card", "took": "card", "discarded": "card"}.get(
            event.kind, ""
        )

    def hint_topic(self, scene: RummyScene) -> object:
        return scene.view.window

    def open_hand(self, scene: RummyScene) -> Node:
        return results.small_cards(scene.view.hand)

    def word_played(self, event: Event) -> str:
        is_word = event.kind == "played" and event.facts[0].kind not in ("set", "straight")
        return str(event.facts[1]).rstrip("\u200e") if is_word else ""

    def next_round(self, scene: RummyScene) -> Move | None:
        return DEAL if scene.view.state.round_over else None

    def settle(self, scene: RummyScene) -> Draft:
        """A play planned while others move stays on the bench, unless its cards have moved."""
        (seat, state), draft = scene.view, scene.draft
        if draft.made_for[:2] != (seat, state.round):
            kept = (
                draft if draft.made_for[1:2] == (state.round,) else Draft(rewrites=draft.rewrites)
            )
            draft = kept.with_bench((), None)._replace(explained="")
        elif draft.target not in (None, *state.targets) or not all(
            bench.is_within_reach(scene, face.card) for face in draft.bench
        ):
            draft = draft.with_bench((), None)
        elif draft.target is not None and draft.made_for[2] != state.melds:
            before = draft.made_for[2]
            assert isinstance(before, tuple)
            if before[draft.target] != state.melds[draft.target]:
                draft = draft.with_bench((), None)._replace(explained="")
        return draft._replace(made_for=(seat, state.round, state.melds))

    def tap(self, scene: RummyScene, words: Sequence[str]) -> Reply[Draft]:
        if words[0] == "meld":
            reply = _tap_meld(scene, int(words[1]))
        elif scene.view.seat is None:
            return Reply(scene.draft)
        elif words[0] in ("submit", "enter"):
            return _submit(scene, by_key=words[0] == "enter")
        elif words[0] == "drop":
            return _drop(scene, *words[1:])
        else:
            reply = Reply(_rearranged(scene, words))
        moved = (
            *scene.view.hand,
            *(face.card for face in (*scene.draft.bench, *reply.draft.bench)),
        )
        return reply._replace(animations=[Animation(card_id(c), card_id(c)) for c in set(moved)])

    def animations(self, scene: RummyScene, events: Sequence[Event]) -> list[Animation]:
        return [animation for event in events for animation in _animations(scene.view, event)]


def _rearranged(scene: RummyScene, words: Sequence[str]) -> Draft:
    match words:
        case ["type", text]:
            return type_word(scene, text)
        case ["pick", card] if bench.is_within_reach(scene, card):
            return bench.toggle(scene, card)
        case ["turn", card] if bench.is_within_reach(scene, card):
            return bench.turn(scene, card)
        case ["name", letter]:
            return bench.name_wild(scene, letter)
        case ["turn-hand"]:
            return bench.turn_hand(scene)
        case ["sort", by]:
            return bench.sort_hand(scene, by)
        case ["clear"]:
            return scene.draft.with_bench((), None)._replace(explained="")
    return scene.draft


def _tap_meld(scene: RummyScene, index: int) -> Reply[Draft]:
    meld, draft = scene.view.state.melds[index], scene.draft
    if scene.view.seat is not None and not bench.must_discard(scene):
        draft = bench.take_meld(scene, index)
    again = draft.target != index and draft.explained == meld.letters
    word = meld.letters if meld.is_word and not again else ""
    shard = meanings_file(word)
    return Reply(draft._replace(explained=word), needs=() if shard == NO_MEANINGS else (shard,))


def _submit(scene: RummyScene, by_key: bool) -> Reply[Draft]:
    appraisal = appraise(scene)
    if appraisal.move is None:
        return Reply(scene.draft, notice=appraisal.text)
    if by_key and appraisal.move.verb == "appeal":
        # A slip of the finger shouldn't count itself as a word.
        return Reply(scene.draft, notice=f"{appraisal.text} Use the button to insist.")
    return Reply(scene.draft, appraisal.move)


def _drop(scene: RummyScene, card: Card, place: str, at: str | None = None) -> Reply[Draft]:
    seat = scene.view.seat
    if seat is None or not bench.is_within_reach(scene, card):
        return Reply(scene.draft)
    if place == "discards":
        return Reply(scene.draft, Move(seat, "discard", (card,)))
    if place == "hand":
        return Reply(bench.take_off(scene, card, at))
    if place == "meld" and at and int(at) != scene.draft.target and card in scene.view.hand:
        scene = scene._replace(draft=bench.take_meld(scene, int(at)))
    return Reply(bench.put_on(scene, card, at))


def _animations(view: View, event: Event) -> list[Animation]:
    mine, their_hand = event.seat == view.seat, f"count-{event.seat}"
    match event.kind:
        case "dealt":
            return deal_animations(map(card_id, view.hand), board.STOCK_ID)
        case "drew":
            return [Animation(card_id(event.secret) if mine else their_hand, board.STOCK_ID)]
        case "took":
            card = card_id(event.facts[0])
            return [Animation(card if mine else their_hand, card)]
        case "discarded":
            card = card_id(event.facts[0])
            return [Animation(card, card if mine else their_hand)]
        case "played":
            play, *_, added = event.facts
            cards = [(card_id(face.card), face.card in added) for face in play.faces]
            return [
                Animation(card, their_hand if new and not mine else card) for card, new in cards
            ]
    return []


SIMPLE = RummyLook(siamese=False)
SIAMESE = RummyLook(siamese=True)
