"""Several visitors' screens, joined by a relay that needs no keys, in virtual time."""

import json
from collections import deque
from itertools import count
from unittest.mock import patch

from game.app.device import Device
from game.app.effects import Relay
from game.live.screens import kept_room
from tests.screens.visitor import Visitor

CODE = "4X0M857VPT"
OWN = {"id": "own", "name": "this site’s relay", "public": False}


class Member(Visitor):
    def __init__(self, party, link, **options):
        self.party, self.peer, self.commands = party, f"peer{len(party.members)}", []
        self.is_online = True
        party.members.append(self)
        super().__init__(link, **options)

    def reload(self):
        self.now = self.party.now
        super().reload()
        self.party.deliver()
        return self

    def send(self, *args, **kwargs):
        """A room draws its own seed, so a test that needs a known deal stands in for the draw."""
        with patch.object(kept_room, "secret_number", self.party.draw_seed):
            return super().send(*args, **kwargs)

    def perform(self, effect):
        if isinstance(effect, Relay):
            self.commands.append(effect.verb)
            self.party.obey(self, effect.verb, *effect.words)
        else:
            super().perform(effect)

    def tap(self, *control_ids):
        for control_id in control_ids:
            assert "disabled" not in self.page.by_id[control_id]
            self.send(self.page.by_id[control_id]["data-action"], control_id)
            self.party.wait(0.4)
        return self


class Party:
    def __init__(self, relays=(OWN,), addresses=(), seed=22):
        """With no `seed`, rooms draw theirs as they do in a browser."""
        self.draw_seed = kept_room.secret_number if seed is None else count(seed).__next__
        self.relays, self.addresses = list(relays), list(addresses)
        self.members, self.now, self.host = [], 1_800_000_000.0, None
        self.states, self.tried = {}, []
        """What each relay answers if it isn't there, and the ids of those that hosts have tried."""
        self._guests, self._news = {}, deque()

    def open(self, link, address="https://cards.example/", **options):
        return Member(self, link, device=Device(address), **options)

    def join(self, name, **options):
        return self.open(f"join={CODE}", **options).fill("my-name", name).tap("sit-down")

    def obey(self, member, verb, *words):
        match verb:
            case "list":
                listed = json.dumps({"relays": self.relays, "addresses": self.addresses})
                self._tell(member, f"relay-list {listed}")
            case "host" | "rehost":
                self.host = member
                self.tried.append(words[0])
                state = self.states.get(words[0], "connected")
                self._tell(member, f"relay-hosting {CODE}", f"relay-state {state}")
            case "join" if words[0].replace(" ", "").upper() == CODE:
                self._guests[member.peer] = member
                self._tell(
                    member, f"relay-joining {CODE}", "relay-state connected", "relay-session host"
                )
            case "join":
                self._tell(member, "relay-state bad-code")
            case "close" if member is self.host:
                self.host = None
            case "close":
                self._guests.pop(member.peer, None)
            case "send":
                to, sender = (
                    (self.host, member.peer)
                    if words[0] == "host"
                    else (self._guests.get(words[0]), "host")
                )
                if to and to.is_online and member.is_online:
                    self._tell(to, f"relay-message {sender} {words[1]}")

    def _tell(self, member, *texts):
        self._news.extend((member, text) for text in texts)

    def deliver(self):
        while self._news:
            member, text = self._news.popleft()
            member.send(text)

    def wait(self, seconds):
        until = self.now + seconds
        while True:
            self.deliver()
            awake = [each for each in self.members if each.frame.wake_time is not None]
            first = min(awake, key=lambda each: each.frame.wake_time, default=None)
            self.now = min(until, max(self.now, first.frame.wake_time + 0.001)) if first else until
            for member in self.members:
                member.now = self.now
            if self.now >= until:
                return self
            first.send("tick")
