"""Gives a drill its question and its cards, alike on a pupil's own page and in a live class."""

from functools import cached_property

from game.classroom.practice import drill as rules
from game.classroom.practice.exercise import Exercise
from game.classroom.practice.letters import WORDS_SAMPLED, Cutter
from game.classroom.practice.progress import Drill
from game.classroom.practice.questions import Question, Questions
from game.core.chance import Chance


class Dealer:
    def __init__(self, exercise: Exercise) -> None:
        self._exercise = exercise
        self.questions = Questions(exercise)

    def question(self, drill: Drill, has_voice: bool) -> Question:
        return self.questions.about(rules.word_in_play(drill), has_voice)

    def hand(self, drill: Drill, question: Question, seed: int) -> list[str]:
        """A word that returns comes with other cards, and a reload changes nothing."""
        if not self._exercise.has_cards:
            return []
        word = rules.word_in_play(drill)
        tries = rules.mark_of(drill, word).tries - bool(drill.verdict)
        return self._cutter.hand(question.answer, Chance(seed, word, tries))

    @cached_property
    def keys(self) -> list[str]:
        return [] if self._exercise.has_cards else self._cutter.keys

    @cached_property
    def _cutter(self) -> Cutter:
        words = list(self._exercise.clues)[:WORDS_SAMPLED]
        asked = [self.questions.about(word, False) for word in words]
        answers = (question.answer for question in asked)
        return Cutter(answers, asked[0].rules)
