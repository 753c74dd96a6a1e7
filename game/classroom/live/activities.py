"""Which activity a live class's link asks for."""

from game.classroom.live.activity import Activity
from game.classroom.live.askers import CategoryAsker, ListAsker
from game.classroom.live.race import ClassRace
from game.classroom.live.register import Register
from game.classroom.live.together import LivePractice
from game.classroom.live.work import RACE, Work
from game.core.rules import Words


def activity_for(work: Work, register: Register, words: Words) -> Activity:
    if work.kind != RACE:
        return LivePractice(work, register)
    asker = ListAsker(work) if work.exercise.clues else CategoryAsker(work, words)
    return ClassRace(work, register, asker)
