"""The puzzle's rules: the cards stay up, and each listed answer that fits them counts (N4–N8)."""

from collections.abc import Sequence
from typing import NamedTuple

from game.core.errors import IllegalMove, quoted
from game.core.events import Event
from game.core.game import Game
from game.core.history import appended
from game.core.messages import msg
from game.core.moves import Move
from game.core.rules import Options, Outcome, Rules, Words
from game.names_or_stuff.puzzles.position import read_table, settings_of
from game.names_or_stuff.rules import calls, events, faults, judging
from game.names_or_stuff.rules.state import Answer, Ending, Scored, State
from game.words.data import COUNTED

MORE, LAST = "more", "last"
"""A stamp ends by saying whether the list has others, since a replay has no list to ask."""


class PuzzleView(NamedTuple):
    seat: int | None
    state: State

    @property
    def actor(self) -> int | None:
        return None if self.state.ending else 0

    @property
    def window(self) -> str:
        return str(len(self.state.used))


def judged(text: str, state: State, words: Words) -> Answer:
    """Without the words that this device's player has counted, so that it is the same for all."""
    shared = Words({name: data for name, data in words.items() if name != COUNTED})
    return judging.judge_text(text, state.settings, shared)


def why_refused(state: State, answer: Answer) -> str:
    if state.is_used(answer.identity):
        earlier = next(e.answer.word for e in state.used if e.answer.identity == answer.identity)
        if earlier != judging.as_written(answer, state.settings).word:
            return msg("You have that one as “{word}”.", word=earlier)
    if fault := calls.fault(state, answer):
        return fault.worded(faults.IN_A_PUZZLE, word=answer.word)
    if answer.verdict != "listed":
        return msg("“{word}” fits the cards, but it isn’t on my list.", word=answer.word)
    return ""


class PuzzleRules(Rules[State, PuzzleView]):
    def __init__(self, real: Game) -> None:
        self._real = real

    def needs(self, options: Options) -> tuple[str, ...]:
        return judging.needs(settings_of(self._real, options))

    def start(
        self, players: int, options: Options, seed: int, deal: str
    ) -> tuple[State, list[Event]]:
        return read_table(self._real, options), []

    def moves(self, state: State, seat: int) -> list[Move]:
        return []

    def judge(self, state: State, move: Move, words: Words) -> Move:
        if move.verb != "say":
            return move
        answer = judged(" ".join(move.args), state, words)
        category = judging.category_of(state.settings, words)
        left = filter(state.is_open, category.entries() if category else ())
        rest = MORE if any(entry.identity != answer.identity for entry in left) else LAST
        return move._replace(args=(*judging.stamp(answer), rest))

    def apply(self, state: State, move: Move) -> tuple[State, list[Event]]:
        if state.ending:
            raise IllegalMove(msg("Every answer has been found."))
        if (move.seat, move.verb) != (0, "say"):
            raise IllegalMove(msg("This puzzle has no move {move}.", move=quoted(move)))
        answer = judging.read_stamped(move.args[:-1])
        if reason := why_refused(state, answer):
            raise IllegalMove(reason)
        answer = judging.as_written(answer, state.settings)
        after = state._replace(
            scores=(len(state.used) + 1,),
            used=appended(state.used, Scored(0, answer, 1)),
            ending=Ending.LIST_USED_UP if move.args[-1] == LAST else None,
        )
        return after, [events.WordScored(0, answer, 1)]

    def view(self, state: State, seat: int | None) -> PuzzleView:
        return PuzzleView(seat, state)

    def scores(self, state: State) -> tuple[int, ...]:
        return state.scores

    def outcome(self, state: State) -> Outcome | None:
        return Outcome((0,), msg("You found every answer on the list.")) if state.ending else None

    def progress(self, state: State) -> str:
        return msg("{n} found", n=len(state.used))

    def tell(self, event: Event, names: Sequence[str]) -> str:
        if not isinstance(event, events.WordScored):
            return ""
        cards = tuple("…".join(pair) for pair in event.answer.pairs)
        return msg("{cards: or } makes “{word}”.", cards=cards, word=event.answer.word)
