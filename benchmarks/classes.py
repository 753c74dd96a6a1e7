"""Ten classes at once through one Mosquitto, and what each pupil costs the broker."""

import csv
import io
import tempfile
import threading
import time
from pathlib import Path
from statistics import mean

from benchmarks.lesson import PUPILS, Clients, first_words
from game.app.actions import Input
from game.app.effects import Download, Relay
from game.classroom.reports.grid import RIGHT
from tests.classroom.pupils import link_to
from tests.relays import Mosquitto, wait_until
from tests.screens.visitor import Visitor

CLASSES, FLIPS = 10, 10
ARRIVING, IDLING, ANSWERING = 6000, 10_000, 500


class Teacher(Visitor):
    """The teacher's page in real time. It draws nothing."""

    def __init__(self, number, hosts, link):
        self.number, self.hosts = number, hosts
        super().__init__(link)

    def send(self, text, control="", value="", data=b""):
        for effect in self.app.update(Input(text, time.time(), control, value, data)):
            self.perform(effect)

    def perform(self, effect):
        if isinstance(effect, Relay):
            self.hosts.tell(self.number, effect.verb, *effect.words)
        else:
            super().perform(effect)

    @property
    def code(self):
        return self.app.screen.live.register.room.code

    def report(self):
        (export,) = (each for each in self.effects if isinstance(each, Download))
        rows = csv.DictReader(io.StringIO(export.text.removeprefix("\ufeff")))
        return {row["Pupil"]: row for row in rows}


class Staff:
    """One thread passes on what the relay says, and another presses the buttons."""

    def __init__(self, hosts, link):
        self.teachers = [Teacher(number, hosts, link) for number in range(CLASSES)]
        self._turn = threading.Lock()
        threading.Thread(target=self._listen, args=[hosts], daemon=True).start()
        wait_until(lambda: all(each.code for each in self.teachers))

    def _listen(self, hosts):
        for number, text in hosts:
            with self._turn:
                self.teachers[number].send(text)

    def press(self, action):
        for teacher in self.teachers:
            with self._turn:
                teacher.send(action)


def at_once():
    words = first_words(FLIPS)
    with (
        tempfile.TemporaryDirectory() as folder,
        Mosquitto(Path(folder)) as broker,
        Clients("hosts.mjs", broker.relay_url) as hosts,
        Clients("pupils.mjs", broker.relay_url) as pupils,
    ):
        staff, answers = Staff(hosts, link_to(words, "class=race")), []
        joins = pupils.ask("join", [each.code for each in staff.teachers], PUPILS, words, ARRIVING)
        pupils.ask("idle", 0)  # Those who came early have been idle for longer.
        idlers = pupils.ask("idle", IDLING)
        staff.press("start-class")
        for number in range(FLIPS):
            answers += pupils.ask("flip", 0, ANSWERING)
            staff.press(f"next-flip {number}")
        received = pupils.ask("received")
        staff.press("finish-class")
        staff.press("csv")

    reports = {each.code: each.report() for each in staff.teachers}
    reported = [
        reports[code].get(name, {}).get(word) == (RIGHT if typed == word else typed)
        for code, name, shown in received
        for word, typed in shown.items()
    ]
    assert len(reported) == CLASSES * PUPILS * FLIPS, "some answers were never shown as received"
    title = f"Answers shown as received in {CLASSES} classes, against those in the reports"
    yield title, len(reported), sum(reported), "", 1
    for what, counts, scale in (
        ("to join", joins, 1),
        ("for a word", answers, 1),
        ("for an idle minute", idlers, 60_000 / IDLING),
    ):
        for unit in ("messages", "bytes"):
            each = mean(count[unit] for count in counts) * scale
            yield f"A pupil's {unit} {what}", each, None, "", None
