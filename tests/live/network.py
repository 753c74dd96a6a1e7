"""A host and its guests in virtual time, with bots for people and a network as bad as asked for."""

import heapq
import random
from functools import partial
from itertools import count
from typing import NamedTuple

from game.catalog import find_game
from game.core.bots import think
from game.core.match import Match
from game.core.protocol import Submit
from game.core.saves import open_save, read_save, write_save
from game.live.exchange import Exchange, OwnTable
from game.live.room import Occupant, Room
from game.live.visit import Visit
from game.sitebuild.words import load_words
from game.table.state import TableState
from tests.matches import finish

NAMES = ("Maya", "Omar", "Ines", "Kofi", "Lena", "Noor", "Teo", "Yuki")


class Faults(NamedTuple):
    delay: float = 0.01
    """Each way."""
    jitter: float = 0.0
    """The most that is added to it, which reorders messages."""
    lost: float = 0.0
    repeated: float = 0.0


GOOD = Faults()
BAD = Faults(delay=0.05, jitter=0.6, lost=0.2, repeated=0.2)


class Player:
    """Plays its device's seats from nothing but the updates that reach it."""

    def __init__(self, world, level):
        self.world, self.level = world, level
        self.transport = self.table = None
        self._plans = count()

    def look(self, transport):
        if transport is not self.transport:
            self.transport, self.table = transport, None
        for update in transport.receive() if transport else ():
            before = self.table and self.table.latest.moves
            if self.table:
                self.table.receive(update)
            else:
                self.table = TableState(transport.seating, update, self.world.words)
            if self.level and (update.moves != before or update.refusal):
                self._plan()

    def send(self, move):
        window = None if self.table.rules.is_call(move) else self.table.window_of(move.seat)
        self.transport.send(Submit(str(move), window))

    def _plan(self):
        table, self._latest = self.table, next(self._plans)
        if table.latest.outcome:
            return
        for seat in table.people:
            if plan := finish(think(table.game.bots[self.level], table.situation(seat)))[0]:
                self.world.after(plan.delay, self._act, self._latest, plan.move)
        if move := table.look.next_round(table.scene()):
            self.world.after(1, self._act, self._latest, move)

    def _act(self, plan, move):
        if plan == self._latest and self.transport:
            self.send(move)
            self.world.after(3, self._act, plan, move)  # As a person taps again.


class Guest:
    def __init__(self, world, peer, name, faults, level):
        self.world, self.peer, self.name, self.faults = world, peer, name, faults
        self.player = Player(world, level)
        self.is_online = True
        self.received = []
        self.reload()

    def reload(self):
        send = partial(self.world.carry, self, partial(self.world.host_hears, self.peer))
        self.visit = Visit(self.world.now, send)
        self.visit.name, self.visit.is_ready = self.name, True
        self.player.look(None)
        self.visit.report()

    def hear(self, text):
        self.received.append(text)
        if self.visit.receive(text):
            self.player.look(self.visit.table)

    @property
    def table(self):
        return self.player.table


class World:
    def __init__(self, game_id, players, seed=1, level="medium", faults=GOOD, **options):
        game = find_game(game_id)
        options = {name.replace("_", "-"): str(value) for name, value in options.items()}
        options = game.with_defaults({**game.quick_options, **options})
        self.words = load_words(game.rules.needs(options))
        self.random, self.seed, self.level, self.faults = random.Random(seed), seed, level, faults
        self.now, self._order, self._agenda = 0.0, count(), []
        self.guests = {}
        self.host_is_awake = True
        self.player = Player(self, level)
        self._open(game, options, [Occupant(player) for player in players.split(",")])

    def _open(self, game, options, places):
        self.room = Room(game, options, places, self._send, lambda name: "rude" in name)
        self.room.tell_time(self.now)
        self.room.is_connected = True
        self.exchange = Exchange(self.room)
        self._own = None

    @classmethod
    def playing(cls, *args, **kwargs):
        world = cls(*args, **kwargs)
        for _ in world.room.empty_seats:
            world.join()
        return world.deal()

    def join(self, name=None, faults=None):
        peer = f"device{len(self.guests)}"
        name = NAMES[len(self.guests) % len(NAMES)] if name is None else name
        guest = self.guests[peer] = Guest(self, peer, name, faults or self.faults, self.level)
        self.run(until=lambda: guest.visit.admission)
        return guest

    def deal(self, deal=""):
        room = self.room
        room.games_dealt += 1
        self._seat(Match(room.game, room.seats(), room.options, self.seed, deal))
        seated = [g for g in self.guests.values() if room.seat_of(g.peer) is not None]
        return self.run(until=lambda: all(guest.table for guest in seated))

    def reload_host(self):
        old, match = self.room, open_save(read_save(write_save(self.match)), find_game)
        self._open(old.game, old.options, old.places)
        self.room.games_dealt = old.games_dealt
        self._seat(match)

    def _seat(self, match):
        match.words = self.words
        self._own = OwnTable(self.room, self.room.seat_match(match))

    @property
    def match(self):
        return self.room.host.match

    def guest_at(self, seat):
        return self.guests[self.room.places[seat].peer]

    def after(self, seconds, work, *args):
        heapq.heappush(self._agenda, (self.now + seconds, next(self._order), partial(work, *args)))

    def carry(self, guest, deliver, text):
        faults, chance = guest.faults, self.random.random
        for _ in range(1 + (chance() < faults.repeated)):
            if guest.is_online and chance() >= faults.lost:
                self.after(faults.delay + faults.jitter * chance(), deliver, text)

    def _send(self, peer, text):
        if guest := self.guests.get(peer):
            self.carry(guest, guest.hear, text)

    def host_hears(self, peer, text):
        if self.host_is_awake:
            self.exchange.receive(peer, text)

    def wait(self, seconds):
        end = self.now + seconds
        self.after(seconds, lambda: None)
        return self.run(until=lambda: self.now >= end)

    def run(self, until, longest=20_000):
        deadline = self.now + longest
        while not until():
            assert self.now < deadline, "it never happened"
            self._step()
        return self

    def _step(self):
        times = [self.now + 1, *(guest.visit.wake_time() for guest in self.guests.values())]
        times += [self._agenda[0][0]] if self._agenda else []
        if self.host_is_awake:
            times += [self.now + self.room.session.seconds_to_next_send()]
            times += [wake] if (wake := self.room.wake_time()) is not None else []
        self.now = max(self.now, min(times)) + 1e-7
        for guest in self.guests.values():
            guest.visit.tell_time(self.now)
            guest.player.look(guest.visit.table)
        if self.host_is_awake:
            self.room.tell_time(self.now)
        if self._agenda and self._agenda[0][0] <= self.now:
            heapq.heappop(self._agenda)[2]()
        if self.host_is_awake:
            if self.room.host:
                self.room.host.step()
                self.player.look(self._own)
            self.exchange.flush()

    def finish(self):
        """Plays to the end, and checks that every device agrees with the host."""
        room = self.room
        seats = {n: self.guest_at(n) for n, place in enumerate(room.places) if place.peer}
        self.run(until=lambda: self.match.outcome)
        self.run(until=lambda: all(g.table and g.table.latest.outcome for g in seats.values()))
        self.run(until=lambda: all(g.visit.finished for g in seats.values()))
        for seat, guest in seats.items():
            assert guest.table.latest.views[seat] == self.match.view(seat)
            assert guest.table.events(seat) == list(self.match.events(seat))
            assert guest.visit.finished.save == write_save(self.match)
        return self


TABLES = (
    ("uffda", "human,guest,guest,easy", {}),
    ("uffda", "guest,guest", {"calls": "auto"}),
    ("word-rummy", "human,guest,easy", {}),
    ("siamese-rummy", "guest,guest,human", {}),
    ("names-or-stuff", "human,guest,guest", {}),
    ("names-or-stuff", "guest,medium,guest", {}),
)


def play_over_a_bad_network(seed):
    """Some way in, one guest reloads, and later so does the host."""
    game_id, players, options = TABLES[seed % len(TABLES)]
    world = World.playing(game_id, players, seed, faults=BAD, **options)
    world.wait(world.random.uniform(2, 20)).guests["device0"].reload()
    world.wait(world.random.uniform(2, 20)).reload_host()
    return world.finish()
