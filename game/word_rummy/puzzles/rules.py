"""A try at a puzzle: the real game's plays, one after another, with no draws or discards."""

from collections.abc import Sequence
from typing import NamedTuple

from game.core.chance import Chance
from game.core.english import count
from game.core.errors import IllegalMove
from game.core.events import Event
from game.core.moves import Move
from game.core.rules import Options, Outcome, Rules, Words
from game.word_rummy.puzzles.position import Layout, read_layout, read_settings
from game.word_rummy.rules import judging, melds, turns
from game.word_rummy.rules.cards import COLOURS, FACE_DOWN, Card
from game.word_rummy.rules.events import Played
from game.word_rummy.rules.state import Play, State, Turn
from game.word_rummy.rules.story import KIND_NAMES

SEAT = 0
SIAMESE_PLAYS = 3
KEPT_BACK = FACE_DOWN
"""The real rules keep a card back to discard. This blank one lets every real card be laid."""


class Try(NamedTuple):
    """Both the state and the view, since nothing is hidden."""

    start: Layout
    state: State
    plays: tuple[Played, ...] = ()
    seat: int | None = SEAT

    @property
    def hand(self) -> tuple[Card, ...]:
        return tuple(card for card in self.state.hands[SEAT] if card != KEPT_BACK)

    @property
    def is_siamese(self) -> bool:
        return self.state.settings.siamese

    @property
    def score(self) -> int:
        """What par is counted in: points in Siamese, and otherwise plays."""
        return self.state.scores[SEAT] if self.is_siamese else len(self.plays)

    @property
    def is_over(self) -> bool:
        return not self.hand or (self.is_siamese and len(self.plays) == SIAMESE_PLAYS)

    @property
    def actor(self) -> int | None:
        return None if self.is_over else SEAT

    @property
    def window(self) -> str:
        return f"play-{len(self.plays)}"


def begin(layout: Layout) -> Try:
    hand = (*(face.card for face in layout.hand), KEPT_BACK)
    turn = Turn(SEAT, 0, "play")
    return Try(layout, State(layout.settings, 0, (), (0,), 1, (hand,), (), (), layout.melds, turn))


def after(before: Try, play: Play) -> Try:
    """The play has its kind."""
    events: list[Event] = []
    state = turns.play(before.state, play, events)
    # A meld of five scores at the end of a round, which a puzzle doesn't have.
    laid = tuple(meld._replace(five_by=None) for meld in state.melds)
    state = state._replace(melds=laid, turn=Turn(SEAT, state.turn.number + 1, "play"))
    played = (event for event in events if isinstance(event, Played))
    return before._replace(state=state, plays=(*before.plays, *played))


def _play_of(state: Try, move: Move) -> Play:
    if move.verb != "play" or move.seat != SEAT:
        raise IllegalMove("In a puzzle you only lay cards.")
    if state.is_over:
        raise IllegalMove("This try is over. Undo a play, or start again.")
    return judging.parse_play(state.state, move.args)


class PuzzleRules(Rules[Try, Try]):
    def __init__(self, siamese: bool) -> None:
        self._siamese = siamese

    def needs(self, options: Options) -> tuple[str, ...]:
        return read_settings(options, self._siamese).word_files

    def start(
        self, players: int, options: Options, seed: int, deal: str
    ) -> tuple[Try, Sequence[Event]]:
        return begin(read_layout(options, self._siamese)), ()

    def moves(self, state: Try, seat: int) -> Sequence[Move]:
        """Plays need the dictionary, so the solver lists them."""
        return ()

    def judge(self, state: Try, move: Move, words: Words) -> Move:
        play = judging.verdict(state.state, SEAT, _play_of(state, move), words)
        return judging.play_move(SEAT, play)

    def apply(self, state: Try, move: Move) -> tuple[Try, Sequence[Event]]:
        state = after(state, _play_of(state, move))
        return state, state.plays[-1:]

    def view(self, state: Try, seat: int | None) -> Try:
        return state._replace(seat=seat)

    def imagine(self, view: Try, chance: Chance) -> Try:
        return view._replace(seat=SEAT)

    def scores(self, state: Try) -> tuple[int, ...]:
        return (state.score,)

    def outcome(self, state: Try) -> Outcome | None:
        why = "All three plays are made." if state.hand else "The whole hand is laid."
        return Outcome((SEAT,), why) if state.is_over else None

    def progress(self, state: Try) -> str:
        return count(state.score, "point" if self._siamese else "play")

    def tell(self, event: Event, names: Sequence[str]) -> str:
        assert isinstance(event, Played)
        played = event
        kind, old = played.play.kind, played.old_name
        made = f"{old} becomes {played.name}" if old else f"{played.name} is laid"
        if kind not in ("set", "straight"):
            made += f", in {COLOURS[melds.main_colour(played.play.faces)]}"
        if kind in KIND_NAMES:
            made += f": {KIND_NAMES[kind]}, {count(played.points, 'point')}"
        return f"{made[0].upper()}{made[1:]}."
