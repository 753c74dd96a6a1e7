"""A teacher's page and its pads, joined by a relay that needs no keys, in virtual time."""

import json
from contextlib import contextmanager
from functools import partial

from game.app.effects import Relay
from game.classroom.class_plan import LIVE_CLASS
from game.classroom.live.pads import DOOR
from game.classroom.records.choices import Choice
from game.classroom.records.classes import GROUP_SIGNS, Group
from game.classroom.records.lists import WordList
from game.core.codec import decode
from game.core.messages import Message
from tests.classroom.pupils import ENGLISH, link_to
from tests.classroom.school_year import Term
from tests.live.pads import PadLine
from tests.live.party import CODE, OWN
from tests.screens.visitor import Visitor


def worded(value):
    if isinstance(value, list):
        return [worded(each) for each in value]
    return str(decode(Message, value)) if isinstance(value, dict) else value


class Pad(PadLine):
    def __init__(self, teacher):
        device = f"pad{len(teacher.pads)}"
        teacher.pads[device] = self
        super().__init__(partial(teacher.hear, device))
        self.reload()

    def show(self, view):
        self.view = {name: worded(value) for name, value in view.items()}

    @property
    def word(self):
        """The one that its clue is for."""
        clues = (*ENGLISH.items(), *LISTS[0].items(), *LISTS[1].items())
        return next(w for w, clue in clues if clue[-9:] in self.view["prompt"])

    @property
    def said(self):
        return f"{self.view.get('task', '')} {self.view.get('remark', '')}"


class Teacher(Visitor):
    def __init__(self, link=None, state="connected", **options):
        self.pads, self.state, self._news, self._burst = {}, state, [], None
        super().__init__(link or link_to(ENGLISH, "class=race"), **options)

    def perform(self, effect):
        match effect:
            case Relay("list"):
                self._news.append("relay-list " + json.dumps({"relays": [OWN], "addresses": []}))
            case Relay("host" | "rehost"):
                self._news += [f"relay-hosting {CODE}", f"relay-state {self.state}"]
            case Relay("send", (device, text)):
                if self.pads[device].is_online:
                    self.pads[device].hear(text)
            case _:
                super().perform(effect)

    def send(self, *args, **kwargs):
        super().send(*args, **kwargs)
        while self._news:
            super().send(self._news.pop(0))
        return self

    def hear(self, device, text):
        if self._burst is not None:
            self._burst.append(f"{device} {text}")
        elif self.state == "connected":
            self.send(f"relay-message {device} {text}")

    @contextmanager
    def burst(self):
        """What the pads send meanwhile arrives together."""
        self._burst = lines = []
        yield
        self._burst = None
        self.send("relay-message " + "\n".join(lines))

    def join(self, *names):
        return [Pad(self).press(name, step=DOOR) for name in names]

    def run(self, seconds):
        for _ in range(seconds):
            self.wait(1)
            for pad in self.pads.values():
                pad.report()
        return self

    def press(self, *control_ids):
        return self.send("tick").tap(*control_ids, pause=0).run(1)


def started(*names, link=None):
    teacher = Teacher(link)
    pads = teacher.join(*names)
    return teacher.press("start-class"), *pads


LISTS = (
    {"cow": "🐄 It says moo", "hen": "🐔 It lays eggs"},
    {
        "island": "Land with sea all round",
        "library": "Where books live",
        "rhythm": "The beat of a song",
        "height": "How tall it is",
    },
)
GROUPS = (
    Group("Needs help", support={"cards": "on", "hints": "on"}, has_more_time=True),
    Group("Top set", support={"cards": "off", "hints": "off"}),
)
ROLL = ("Ann Lee", "Ben Ortiz", "Cleo Park", "Dev Rao", "Eve Shaw", "Sam Toms", "Sam Webb")
"""In the two groups by turns."""


def grouped_class(groups=GROUPS, roll=ROLL, **options):
    """A teacher's storage, with a live class's options chosen."""
    term = Term(roll)
    book, pupils = term.book, term.book.classes.of(term.class_id).roll
    ids = [*GROUP_SIGNS][:2]
    for year, (id, group, words) in enumerate(zip(ids, groups, LISTS, strict=True), 1):
        text = "\n".join(map("\t".join, words.items()))
        list_id = book.lists.keep("", WordList(f"Year {year}", text, "en"))
        book.classes.keep_group(term.class_id, id, group._replace(list_id=list_id))
    placed = {id: p._replace(group=ids[roll.index(p.name) % 2]) for id, p in pupils.items()}
    book.classes.keep_pupils(term.class_id, placed)
    book.choices.change(Choice.LIST, list_id)
    for name, value in options.items():
        book.choices.choose_option(LIVE_CLASS, name, value)
    return term.stored


def teacher_of_groups(*args, **options):
    return Teacher("teachers", stored=grouped_class(*args, **options)).send("start-live")
