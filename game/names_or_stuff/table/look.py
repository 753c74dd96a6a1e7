"""The look of Names or Stuff?: its parts put together, and what taps and events do to them."""

from collections.abc import Sequence

from game.core.events import Event
from game.core.messages import msg
from game.core.moves import Move
from game.core.rules import Options
from game.names_or_stuff.rules import events as kinds
from game.names_or_stuff.rules.faults import Flaw
from game.names_or_stuff.rules.views import View
from game.names_or_stuff.table import answering, board, disputes, dock, results, seats, teaching
from game.names_or_stuff.table.draft import Draft, RaceScene, has_claim
from game.names_or_stuff.table.parts import letters_in, start_of
from game.widgets.cards import card
from game.widgets.html import Node, span
from game.widgets.scene import Advice, Animation, Look, Reply, deal_animations, is_among

MISSES = (kinds.Refused, kinds.TimedOut, kinds.Rejected, kinds.Challenged)
SOUNDS = {
    kinds.Flipped.kind: "card",
    kinds.Claimed.kind: "buzz",
    kinds.Called.kind: "shout",
    kinds.WordScored.kind: "coin",
} | {miss.kind: "wrong" for miss in MISSES}


class RaceLook(Look[View, Draft]):
    sounds = SOUNDS
    summary_has_totals = True
    first_draft = staticmethod(Draft)
    speech = staticmethod(board.speech)
    describe = staticmethod(board.describe)
    board = staticmethod(board.board)
    prompt = staticmethod(dock.prompt)
    hand = staticmethod(dock.controls)
    public_controls = staticmethod(dock.controls)
    round_summary = staticmethod(results.round_summary)
    score_card = staticmethod(results.score_card)
    best_play = staticmethod(results.best_play)

    def how_to_play(self, options: Options) -> Node:
        # Imported here, so that a table starts without them.
        from game.names_or_stuff.rulebook import RULEBOOK
        from game.widgets.rulebook import rules_on_screen

        return rules_on_screen(RULEBOOK, options, _example)

    def advice(self, scene: RaceScene, move: Move) -> Advice[Draft]:
        word = " ".join(move.args)
        settings = scene.view.state.settings
        # Under exact spelling, the spelling is what the pupil is there to find (C4).
        if settings.exact and settings.class_list:
            start, told = word[0], msg("It has {n:# letter|# letters}.", n=letters_in(word))
        else:
            start, told = start_of(word), msg("Call “{word}”.", word=word)
        nudge = msg("There’s one that starts with “{start}”.", start=start)
        return Advice(nudge, told, scene.draft)

    def holds_clock(self, scene: RaceScene) -> bool:
        return scene.draft.question is not None or scene.draft.challenging

    def hint_topic(self, scene: RaceScene) -> object:
        return len(scene.view.state.cleared)

    def missed(self, scene: RaceScene, advised: Move, made: Move) -> str:
        return msg("Missed: {word}.", word=" ".join(advised.args)) if made.verb == "flip" else ""

    def word_missed(self, event: Event) -> tuple[str, str] | None:
        if isinstance(event, kinds.Refused) and event.fault.flaw is Flaw.MISSPELT:
            return event.fault.wanted, event.word
        return None

    def word_played(self, event: Event) -> str:
        return event.answer.word if isinstance(event, kinds.WordScored | kinds.WordNamed) else ""

    def settle(self, scene: RaceScene) -> Draft:
        view, draft, claimed = scene.view, scene.draft, has_claim(scene)
        moot = draft.challenging and not (claimed or disputes.doubters(scene))
        if view.window == draft.window and not moot:
            return draft
        # Letters last only as long as the claim that they made, or were typed under.
        is_held = claimed and (draft.had_claim or view.seat is not None)
        if not (is_held or answering.is_claim_on_its_way(scene)):
            draft = draft.rewritten()
        question = draft.question if claimed else None
        return Draft(draft.typed, draft.rewrites, question, window=view.window, had_claim=claimed)

    def tap(self, scene: RaceScene, words: Sequence[str]) -> Reply[Draft]:
        draft = scene.draft
        if teaching.is_teaching(scene) and not scene.view.state.call:
            return teaching.tap(scene, words)
        match words:
            case ["type", *text]:
                return answering.type_answer(scene, " ".join(text))
            case ["enter"]:
                return answering.enter(scene)
            case ["reply", "suggestion" | "mine" | "back" as choice]:
                return answering.reply(scene, choice)
            case ["point", place] if is_among(place, range(len(scene.view.state.showing))):
                return answering.point_at(scene, int(place))
            case ["challenge"] if doubters := disputes.doubters(scene):
                only = doubters[0] if len(doubters) == 1 else None
                return Reply(draft._replace(challenging=True, challenger=only))
            case ["challenger", seat] if is_among(seat, disputes.doubters(scene)):
                return Reply(draft._replace(challenger=int(seat)))
        return Reply(draft._replace(challenging=False, challenger=None))

    def animations(self, scene: RaceScene, events: Sequence[Event]) -> list[Animation]:
        state, animations = scene.view.state, []
        for event in events:
            if isinstance(event, kinds.Flipped):
                first = event.earlier_flips * state.players
                animations += [
                    Animation(board.card_id(state, first + seat), f"stack-{seat}")
                    for seat in range(state.players)
                ]
            elif isinstance(event, kinds.WordScored):
                won = seats.top_chips(scene, event.seat, event.points)
                animations += deal_animations(won, "pot")
            elif isinstance(event, kinds.Ruled):
                lost = seats.forfeits(scene)
                animations += [Animation(chip, f"chips-{seat}") for chip, seat in lost]
        return animations


def _example(cards: str) -> Node:
    letters, _, answer = cards.partition(" → ")
    return [*map(card, letters.split()), span(class_="example", translate="no")[f"→ {answer}"]]


LOOK = RaceLook()
