"""Uses the screens as a browser would, in virtual time."""

import json
from functools import lru_cache
from html.parser import HTMLParser

from game.app.actions import Input, PageAction
from game.app.device import Device
from game.app.downloads import DAYS
from game.app.effects import Announce, Fetch, Forget, KeepDraft, Navigate, Write
from game.core.saves import write_save
from game.routes import new_app
from game.sitebuild.days import packed_days
from game.sitebuild.words import words_folder


class _Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.by_id, self.text, self.tags = {}, "", set()
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        attributes = dict(attributes)
        self.tags.add(tag)
        if "id" in attributes:
            assert attributes["id"] not in self.by_id, f"two elements are #{attributes['id']}"
            self.by_id[attributes["id"]] = attributes
        assert tag != "button" or "id" in attributes
        for kind in ("data-action", "data-field", "data-file", "data-enter"):
            if action := attributes.get(kind):
                assert PageAction.read(action, value="0"), f"nothing can read “{action}”"

    def handle_data(self, data):
        self.text += data


_parsed = lru_cache(maxsize=8)(_Page)


@lru_cache
def _days():
    return dict(packed_days())


def site_file(name):
    if name.startswith("code-"):
        return b"code"
    return _days()[name] if name.startswith(DAYS) else (words_folder() / f"{name}.bin").read_bytes()


def size_of(stored):
    return sum(map(len, stored)) + sum(map(len, stored.values()))


class Visitor:
    def __init__(self, link="", stored=None, online=True, device=None, room=10**9):
        """`room` is the characters that storage takes, or None if it is blocked."""
        self.room, self.draft, self.refusals = room, "", []
        self.device, self.effects = device, []
        self.online, self.fetched = online, []
        self.stored = dict(stored or {})
        self.link, self.now, self.spoken = link, 1_800_000_000.0, []
        self.reload()

    @classmethod
    def at(cls, match):
        return cls(f"game={match.game.id}&match=set", {"parlor:match:set": write_save(match)})

    def reload(self):
        self.app = new_app(
            self.stored, int(self.now * 10), (self.device or Device())._replace(draft=self.draft)
        )
        return self.send(f"arrive #{self.link}")

    def send(self, text, control="", value="", data=b""):
        for effect in self.app.update(Input(text, self.now, control, value, data)):
            self.perform(effect)
        if keys := " ".join(self.refusals):
            self.refusals = []
            self.send(f"unsaved {'blocked' if self.room is None else 'full'} {keys}")
        if self.app.is_thinking:
            return self
        self.frame = self.app.render()
        self.html = "".join(self.frame.content.iter_chunks())
        self.page = _parsed(self.html)
        return self

    def perform(self, effect):
        match effect:
            case Write(key, text):
                self.write(key, text)
            case KeepDraft(text):
                self.draft = text
            case Forget(key):
                self.stored.pop(key, None)
            case Navigate(link, _):
                self.link = link
            case Fetch(name):
                self.fetched.append(name)
                self.send(f"fetched {name}", data=site_file(name) * self.online)
            case Announce(text):
                self.spoken.append(text)
            case _:
                self.effects.append(effect)

    def write(self, key, text):
        growth = len(text) - len(self.stored.get(key, "")) + len(key) * (key not in self.stored)
        if self.room is None or (growth > 0 and size_of(self.stored) + growth > self.room):
            self.refusals.append(key)
        else:
            self.stored[key] = text

    def tap(self, *control_ids, pause=0.4):
        for control_id in control_ids:
            self.send(self.page.by_id[control_id]["data-action"], control_id).wait(pause)
        return self

    def fill(self, control_id, value):
        return self.send(self.page.by_id[control_id]["data-field"], value=value)

    def wait(self, seconds):
        until = self.now + seconds
        while self.frame.wake_time is not None and self.frame.wake_time <= until:
            self.now = max(self.now, self.frame.wake_time)
            self.send("tick")
        self.now = until
        return self

    def has(self, control_id):
        return control_id in self.page.by_id

    def ids(self, prefix):
        return [found for found in self.page.by_id if found.startswith(prefix)]

    @property
    def match(self):
        return self.app.screen.host.match

    @property
    def table(self):
        return self.app.screen.screen.table

    @property
    def screen(self):
        return self.page.by_id["main"]["data-screen"]

    @property
    def text(self):
        return self.page.text

    @property
    def save(self):
        return json.loads(self.stored["parlor:match:" + self.link.rpartition("match=")[2]])
