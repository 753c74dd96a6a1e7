"""The puzzles' look: the real cloth, bench and hand, with a slip of plays in place of the seats."""

from collections.abc import Sequence
from typing import Any

from game.core.english import count
from game.core.events import Event
from game.core.moves import Move
from game.core.rules import Options
from game.widgets.html import Element, Node, b, li, ol, span
from game.widgets.scene import Advice, Animation, Look, Reply, Scene
from game.widgets.verbatim import sentence
from game.word_rummy.puzzles.rules import KEPT_BACK, SEAT, SIAMESE_PLAYS, Try
from game.word_rummy.rules import judging, melds
from game.word_rummy.rules.cards import Card
from game.word_rummy.rules.events import Played
from game.word_rummy.rules.views import View
from game.word_rummy.table import bench, board, dock, guide, hints, motion, taps
from game.word_rummy.table.appraisal import OUT_NEXT, Appraisal, appraise
from game.word_rummy.table.draft import Draft, RummyScene, arranged, arrangement
from game.word_rummy.table.look import RummyLook

PuzzleScene = Scene[Try, Draft]
ONE_COLOUR = "Words are one colour, unless a letter repeats."


class _Alone(View):
    __slots__ = ()

    @property
    def hand(self) -> tuple[Card, ...]:
        return tuple(card for card in self.state.hands[SEAT] if card != KEPT_BACK)


def _at_table(scene: Scene[Any, Draft]) -> RummyScene:
    return scene._replace(view=_Alone(SEAT, scene.view.state))


class PuzzleLook(Look[Try, Draft]):
    switches = RummyLook.switches
    first_draft = staticmethod(Draft)
    arrangement = staticmethod(arrangement)

    def __init__(self, siamese: bool) -> None:
        self._siamese, self._real = siamese, RummyLook(siamese)

    def board(self, scene: PuzzleScene) -> Node:
        return board.cloth(_at_table(scene), _slip(scene.view))

    def prompt(self, scene: PuzzleScene) -> str:
        now = scene.view
        if now.is_over:
            return "That was your third play." if now.hand else "Every card is laid."
        if self._siamese:
            left = SIAMESE_PLAYS - len(now.plays)
            return f"{count(left, 'play')} left." if now.plays else "Score the most in three plays."
        left = len(now.hand)
        return (
            f"{count(left, 'card')} to go." if now.plays else "Lay every card in the fewest plays."
        )

    def hand(self, scene: PuzzleScene) -> Node:
        return dock.workplace(_at_table(scene), _appraise(scene), "Type a word")

    def describe(self, scene: PuzzleScene) -> str:
        made = count(len(scene.view.plays), "play")
        points = f", for {count(scene.view.score, 'point')}" if self._siamese else ""
        return f"{board.hand_and_melds(_at_table(scene))} You have made {made}{points}."

    def advice(self, scene: PuzzleScene, move: Move) -> Advice[Draft]:
        return hints.advice(_at_table(scene), move)

    def how_to_play(self, options: Options) -> Node:
        return guide.how_to_solve(options, self._siamese)

    def settle(self, scene: PuzzleScene) -> Draft:
        draft = self._real.settle(_at_table(scene))
        if scene.draft.checked.round:
            return draft
        dealt = (face for face in scene.view.start.hand if not face.is_wild)
        return draft._replace(turned=frozenset(f.card for f in dealt if f.end != f.card))

    def arranged(self, scene: PuzzleScene, arrangement: str) -> Draft:
        return arranged(_at_table(scene), arrangement)

    def tap(self, scene: PuzzleScene, words: Sequence[str]) -> Reply[Draft]:
        tap = taps.Tap.read(" ".join(words))
        if not isinstance(tap, taps.Submit | taps.Enter):
            return taps.answer(_at_table(scene), tap)
        text, _, move = _appraise(scene)
        return Reply(scene.draft, move, "" if move else text)

    def animations(self, scene: PuzzleScene, events: Sequence[Event]) -> list[Animation]:
        # With no recent events there are no points in flight, which would have no seat to go to.
        return motion.animations(_at_table(scene)._replace(recent=()), events)

    def sound(self, event: Event) -> str:
        return self._real.sound(event)


def _appraise(scene: PuzzleScene) -> Appraisal:
    """The real table's, without its talk of discards and of the round's end."""
    now, table = scene.view, _at_table(scene)
    if now.is_over:
        return Appraisal("Undo a play, or restart, to try another way.")
    if bench.lone_card(table) and not scene.draft.typing_problem:
        return Appraisal("Tap a row for it." if now.is_siamese else "Add cards, or tap a meld.")
    real = appraise(table)
    if not scene.draft.is_bench_open:
        return real._replace(text=f"{real.text}\n{ONE_COLOUR}")
    if not real.move:
        return real
    play = judging.parse_play(now.state, real.move.args)
    name, laid = melds.name_of(now.state, play), len(melds.added_cards(now.state, play))
    if now.is_siamese:
        return real._replace(text=real.text.removesuffix(OUT_NEXT))
    what = f"{name} is a word" if play.kind == "word" else f"That is {name}"
    left = len(now.hand) - laid
    return real._replace(text=f"{what}, and leaves {count(left, 'card') if left else 'no cards'}.")


def _slip(now: Try) -> Element:
    """Siamese shows a space for each play to come."""
    spaces = range(len(now.plays), SIAMESE_PLAYS if now.is_siamese else 1)
    return ol(id="plays", class_="plays-made", aria_label="Your plays")[
        map(_made, now.plays), (li(class_="to-come")[f"Play {number + 1}"] for number in spaces)
    ]


def _made(played: Played) -> Element:
    points = played.points and b[f"+{played.points}"]
    return li[span[sentence(played.name)], points or None]
