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
        self.visit, self.asked, self.version = next(_ids), 0, 0
        self.view, self.pending = {}, None
        return self.report()

    def report(self):
        if self.is_online:
            asks = [[self.asked, self.pending]] if self.pending else []
            self._send(json.dumps([self.visit, {"at-pad": [self.has_voice]}, self.version, asks]))
        return self

    def hear(self, text):
        self.heard.append(text)
        visit, answered, version, view, self.seconds, *_ = json.loads(text)["dispatch"]
        if visit != self.visit:
            return
        if answered == self.asked:
            self.pending = None
        if view:
            self.version = version
            self.show(view)

    def show(self, view):
        self.view = view

    def press(self, text="", verb="enter", step=None):
        step = self.view.get("step", "") if step is None else step
        self.asked += 1
        self.pending = [f"{next(_ids)}", step, verb, text]
        return self.report()
