"""A teacher's page and its pads, joined by a relay that needs no keys, in virtual time."""

import json
from functools import partial

from game.app.effects import Relay
from game.classroom.live.pads import DOOR
from game.core.codec import decode
from game.core.messages import Message
from tests.classroom.pupils import ENGLISH, link_to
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
        return next(w for w, clue in ENGLISH.items() if clue[-9:] in self.view["prompt"])

    @property
    def said(self):
        return f"{self.view.get('task', '')} {self.view.get('remark', '')}"


class Teacher(Visitor):
    def __init__(self, link=None, state="connected", **options):
        self.pads, self.state, self._news = {}, state, []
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
        if self.state == "connected":
            self.send(f"relay-message {device} {text}")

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
