"""A pad's end of a session, which speaks as static/pad/line.js does."""

import json
from itertools import count

_ids = count(1)


class PadLine:
    """`view` is the latest display, as its JSON."""

    def __init__(self, send):
        self._send = send
        self.is_online, self.has_voice, self.heard = True, False, []

    def reload(self):
        self.mark, self.view, self.pending = "", {}, None
        return self.report()

    def report(self):
        if self.is_online:
            self._send(json.dumps(["pad", self.mark, self.has_voice, self.pending]))
        return self

    def hear(self, text):
        self.heard.append(text)
        mark, done, self.seconds, view = json.loads(text)
        if self.pending and done == self.pending[0]:
            self.pending = None
        if view:
            self.mark = mark
            self.show(view)

    def show(self, view):
        self.view = view

    def press(self, text="", verb="enter", step=None):
        step = self.view.get("step", "") if step is None else step
        self.pending = [f"{next(_ids)}", step, verb, text]
        return self.report()
