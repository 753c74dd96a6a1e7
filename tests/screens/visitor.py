"""Uses the screens as a browser would, in virtual time."""

import json
from html.parser import HTMLParser

from game.app.actions import Input, PageAction
from game.app.effects import Announce, Fetch, Forget, Navigate, Write
from game.core.saves import write_save
from game.routes import new_app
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


class Visitor:
    def __init__(self, link="", stored=None, online=True, device=None):
        self.device, self.effects = device, []
        self.online, self.fetched = online, []
        self.stored = dict(stored or {})
        self.link, self.now, self.spoken = link, 1_800_000_000.0, []
        self.reload()

    @classmethod
    def at(cls, match):
        return cls(f"game={match.game.id}&match=set", {"parlor:match:set": write_save(match)})

    def reload(self):
        self.app = new_app(self.stored, int(self.now * 10), self.device)
        return self.send(f"arrive #{self.link}")

    def send(self, text, control="", value="", data=b""):
        for effect in self.app.update(Input(text, self.now, control, value, data)):
            self.perform(effect)
        if self.app.is_thinking:
            return self
        self.frame = self.app.render()
        self.html = "".join(self.frame.content.iter_chunks())
        self.page = _Page(self.html)
        return self

    def perform(self, effect):
        match effect:
            case Write(key, text):
                self.stored[key] = text
            case Forget(key):
                del self.stored[key]
            case Navigate(link, _):
                self.link = link
            case Fetch(name):
                self.fetched.append(name)
                file = words_folder() / f"{name}.bin"
                data = b"code" if name.startswith("code-") else file.read_bytes()
                self.send(f"fetched {name}", data=data * self.online)
            case Announce(text):
                self.spoken.append(text)
            case _:
                self.effects.append(effect)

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
