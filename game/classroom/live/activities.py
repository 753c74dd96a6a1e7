"""Which activity a live class's link asks for."""

from game.classroom.live.activity import Activity
from game.classroom.live.askers import CategoryAsker, ListAsker
from game.classroom.live.race import Race
from game.classroom.live.register import Register
from game.classroom.live.together import LivePractice
from game.classroom.live.work import RACE, Work
from game.classroom.practice.letters import Cutter
from game.core.rules import Words


def activity_for(work: Work, register: Register, words: Words) -> Activity:
    exercise, seed = work.exercise, register.room.seed
    if work.kind != RACE:
        return LivePractice(register, exercise)
    if not exercise.clues:
        return Race(register, CategoryAsker(work, seed, words), [], "en")
    keys = Cutter(exercise.clues, exercise.rules).keys
    return Race(register, ListAsker(work, seed), keys, exercise.language)
