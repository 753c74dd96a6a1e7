"""Storage after a teacher's year, filed as the page files it.

Every class has a new list each week, with clues, and does it twice. A pupil misses one word in
four, each in their own way, and types their name differently from time to time.
"""

import random
from functools import cache

from game.app.device import Device
from game.app.services import Services
from game.app.storage.store import Shelf
from game.classroom.assigning import set_practice
from game.classroom.enrolling import changes_to, enrol
from game.classroom.practice.exercise import Exercise
from game.classroom.records.book import Book
from game.classroom.records.classes import EMPTY
from game.classroom.records.lists import WordList
from game.classroom.records.marks import Mark, Slip
from game.classroom.reports.filing import file_slips
from game.routes import FEATURES
from game.teaching.offer import list_options
from game.words.lists.entries import ListEntry
from tests.classroom.pupils import DAY
from tests.screens.visitor import NOW

ALPHABETS = {
    "English": "eeeettaaooiinnssrrhhlldcumfpgwybvk",
    "Russian": "ооооееааииннттссррввллкмдпуяыьгзбчйхж",
    "Hebrew": "ייייווווההממללאאררתתבבשנדעקפסכחגטצז",
}
PUPILS, WORDS, SHARE_MISSED = 30, 20, 0.25


@cache
def _year(alphabet, weeks, days_apart, classes):
    chance, letters, stored = random.Random(1), ALPHABETS[alphabet], {}
    services = Services(Shelf(stored), 1, Device(), FEATURES)
    book, start = Book(services.kept), NOW - weeks * days_apart * DAY

    def word(shortest=5, longest=10):
        return "".join(chance.choices(letters, k=chance.randint(shortest, longest)))

    def mark(right):
        if chance.random() > SHARE_MISSED:
            return Mark(right, 1, True, "", int(chance.random() < 0.1), True)
        at = chance.randrange(len(right))
        typed = right[:at] + word(0, 2) + right[at + 1 :]
        return Mark(right, chance.choice((2, 2, 2, 3, 4)), False, typed, 0, True)

    services.tab.local_time = start
    rolls = {
        f"class{n}": {f"{chance.getrandbits(16):04x}": (word(3, 7), word()) for _ in range(PUPILS)}
        for n in range(classes)
    }
    for id, roll in rolls.items():
        enrol(book, id, id, changes_to(EMPTY, [ListEntry(*each) for each in roll.values()], ()))
    for week, id in ((week, id) for week in range(weeks) for id in rolls):
        clues = {word(): " ".join(word(2, 6) for _ in range(3)) for _ in range(WORDS)}
        listed = WordList(f"Week {week + 1}", "\n".join(map("\t".join, clues.items())), "en")
        book.lists.keep("", listed)
        for day in (0, 3):
            services.tab.local_time = time = int(start + (week * days_apart + day) * DAY)
            exercise = Exercise({"accents": "strict", **list_options(*listed)})
            lesson = book.assignments.get(set_practice(book, id, exercise, chance.getrandbits(30)))
            slips = [
                Slip(
                    lesson.task,
                    " ".join(name[: chance.choice((1, 1, 1, 2))]),
                    f"{chance.getrandbits(30):x}",
                    time + chance.randrange(DAY),
                    0,
                    chance.randrange(30, 75),
                    tuple(map(mark, clues)),
                    device,
                )
                for device, name in rolls[id].items()
            ]
            file_slips(book, slips)
    return stored


def stored_year(alphabet="English", weeks=40, days_apart=7, classes=5):
    return dict(_year(alphabet, weeks, days_apart, classes))
