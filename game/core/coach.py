"""Keeps a lesson to its script: says what comes next, and plays the other seat."""

from collections.abc import Mapping
from typing import Any

from game.core.bots import Bot, Situation
from game.core.errors import BadSave, IllegalMove
from game.core.lesson import Step
from game.core.match import Match
from game.core.moves import Move, parse_move
from game.core.rules import Plan

SECONDS_A_MOVE = 0.9
SECONDS_A_WORD_READ = 0.3


class Coach:
    def __init__(self, match: Match) -> None:
        self._match = match
        self._steps = match.game.lesson.steps
        scripted = (step.move.split()[:2] for step in self._steps)
        followed = all(move.split()[:2] == next(scripted, None) for move in match.moves)
        if match.deal != match.game.lesson.deal or not followed:
            raise BadSave("That game is not this version’s lesson. Start the lesson again.")

    @property
    def bots(self) -> Mapping[int, Bot]:
        return {1: self._play_script}

    @property
    def step(self) -> Step | None:
        done = len(self._match.moves)
        if done >= len(self._steps):
            return None
        text = next(step.text for step in self._steps[done::-1] if step.text)
        return self._steps[done]._replace(text=text)

    def check(self, move: Move) -> None:
        """The rules' own reason comes first. A claim may still be settling when its word comes."""
        match, done = self._match, len(self._match.moves)
        match.check(move)
        expected = [parse_move(step.move) for step in self._steps[done : done + 2]]
        wanted = expected if match.rules.is_race(expected[0]) else expected[:1]
        if not any(f"{move} ".lower().startswith(f"{each} ".lower()) for each in wanted):
            raise IllegalMove("That would be allowed, but follow the lesson for now.")

    def _play_script(self, situation: Situation[Any]) -> Plan | None:
        if situation.move_number >= len(self._steps):
            return None
        step = self._steps[situation.move_number]
        move = parse_move(step.move)
        delay = SECONDS_A_MOVE + SECONDS_A_WORD_READ * len(step.text.split())
        return Plan(move, delay, "The lesson says so.") if move.seat == 1 else None
