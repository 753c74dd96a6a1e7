"""Keeps a lesson to its script: says what comes next, and plays the other seat.

The learner may also make any move that the rest of the script survives, such as a call made early.
"""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from game.core.bots import Bot, Situation
from game.core.errors import BadSave, IllegalMove
from game.core.lesson import Step
from game.core.match import Match
from game.core.messages import msg
from game.core.moves import Move, parse_move
from game.core.rules import Plan

SECONDS_A_MOVE = 0.9
SECONDS_A_WORD_READ = 0.3


class Coach:
    def __init__(self, match: Match) -> None:
        self._match = match
        self._steps = match.game.lesson.steps
        if match.deal != match.game.lesson.deal or not self._can_finish(match.moves):
            raise BadSave(msg("That game is not this version’s lesson. Start the lesson again."))

    @property
    def bots(self) -> Mapping[int, Bot]:
        return {1: self._play_script}

    @property
    def step(self) -> Step | None:
        if not (left := self._left_after(self._match.moves)):
            return None
        text = next(step.text for step in self._steps[left[0] :: -1] if step.text)
        return self._steps[left[0]]._replace(text=text)

    def check(self, move: Move) -> None:
        """The rules' own reason comes first."""
        self._match.check(move)
        if not self._can_finish([*self._match.moves, str(move)]):
            raise IllegalMove(msg("That would be allowed, but follow the lesson for now."))

    def _left_after(self, moves: Iterable[str]) -> list[int]:
        """The steps still to be made, by number."""
        left = list(range(len(self._steps)))
        for move in moves:
            said = f"{move} ".lower()
            made = next(
                (n for n in left if said.startswith(f"{self._steps[n].move} ".lower())), None
            )
            if made is not None:
                # A claim may still be settling when its word comes, and is spent with it.
                claimed = left[1:2] == [made] and self._match.rules.is_race(self._move(left[0]))
                left = left[2:] if claimed else [n for n in left if n != made]
        return left

    def _can_finish(self, moves: Sequence[str]) -> bool:
        """Whether, after these moves, what is left of the script is still legal."""
        match, rules = self._match, self._match.rules
        coming = [*map(parse_move, moves[len(match.moves) :])]
        state = match.state
        try:
            for move in (*coming, *map(self._move, self._left_after(moves))):
                state = rules.apply(state, rules.judge(state, move, match.words))[0]
        except IllegalMove:
            return False
        return True

    def _move(self, number: int) -> Move:
        return parse_move(self._steps[number].move)

    def _play_script(self, situation: Situation[Any]) -> Plan | None:
        if not (left := self._left_after(self._match.moves)):
            return None
        move = self._move(left[0])
        delay = SECONDS_A_MOVE + SECONDS_A_WORD_READ * len(self._steps[left[0]].text.split())
        return Plan(move, delay, msg("The lesson says so.")) if move.seat == 1 else None
