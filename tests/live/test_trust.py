"""Neither end believes the other."""

import json
import re
from functools import cache

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.catalog import CATALOG
from game.core.codec import decode, decode_or_none, from_json, received, to_json
from game.core.protocol import Submit
from game.live import line
from game.live.session import LONGEST_DISPATCH
from game.live.table_cargo import TABLE, Snapshot
from game.live.wire import Ask, Dispatch, Note
from tests.live.network import World

JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=8),
    lambda inner: (
        st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=5), inner, max_size=2)
    ),
    max_leaves=6,
)


def still(game="uffda", players="guest,guest"):
    return World.playing(game, players, level=None)


def mutated(data, text):
    """With one part, at any depth, swapped for something else."""
    root = parent = [json.loads(text)]
    key = 0
    while isinstance(parent[key], list | dict) and parent[key] and data.draw(st.integers(0, 9)):
        parent = parent[key]
        key = data.draw(
            st.sampled_from(list(parent) if isinstance(parent, dict) else range(len(parent)))
        )
    parent[key] = data.draw(JSON)
    return json.dumps(root[0])


def asking(world, *asks):
    """The first guest's latest note, with these."""
    return world.room.session.lines["device0"].note._replace(asks=asks)


@cache
def real_snapshot():
    return to_json(from_json(Dispatch, max(still().guest_at(0).received, key=len)).news)


@given(st.text() | JSON.map(json.dumps))
def test_garbage_is_no_dispatch(text):
    assert received(Dispatch, text, LONGEST_DISPATCH) is None


@given(st.data())
def test_whatever_a_guest_sends_the_game_goes_on(data):
    world = still()
    note = asking(world, Ask(1, Submit("0 draw", "w"), 0.1))
    world.exchange.receive("device0", mutated(data, to_json(note)))
    assert world.wait(4).guest_at(1).visit.room.game_number == 1
    assert not world.guest_at(1).visit.is_host_silent


@given(st.data())
def test_a_snapshot_that_passes_has_every_field_of_its_type(data):
    snapshot = decode_or_none(Snapshot, json.loads(mutated(data, real_snapshot())))
    if snapshot and snapshot.table:
        assert all(type(score) is int for score in snapshot.table.update.scores)
    if snapshot and snapshot.room:
        assert all(type(chair.name) is str for chair in snapshot.room.chairs)


def test_a_view_with_none_for_a_number_is_refused_and_the_room_goes_on(monkeypatch):
    world = World.playing("uffda", "guest,guest")
    guest, host = world.guest_at(0), world.room.host
    shown, update_for = guest.table.latest, host.update_for

    def spoilt(actor, since=None):
        update = update_for(actor, since)
        view = update.views[None]
        assert type(view.state.turn.seat) is int
        state = view.state._replace(turn=view.state.turn._replace(seat=None))
        views = {**update.views, None: view._replace(state=state)}
        return update._replace(views=views) if actor.seats == (0,) else update

    with monkeypatch.context() as patch:
        patch.setattr(host, "update_for", spoilt)
        world.run(until=lambda: world.match.moves).wait(6)
        assert guest.table.latest == shown
        assert not guest.visit.is_host_silent
        assert world.guest_at(1).table.latest.moves == len(world.match.moves)
    world.finish()


@pytest.mark.parametrize("game_id", CATALOG)
def test_the_wire_holds_no_python_path(game_id):
    world = World(game_id, "human,guest,guest")
    sent, carry = [], world.carry
    world.carry = lambda *args: (sent.append(args[-1]), carry(*args))
    world.join(), world.join()
    world.deal().finish()
    assert len(sent) > 20
    assert not any(re.search(r"game\.\w+[.:]", text) for text in sent)


@pytest.mark.parametrize(
    "text", ["[" * 100_000, '{"os:system":["x"]}', '{"game.core.match:Match":[]}', "9" * 7000]
)
def test_only_our_own_records_are_made(text):
    assert received(Note | Dispatch, text, LONGEST_DISPATCH) is None


def test_an_oversized_note_is_dropped():
    world = still()
    note, session = asking(world), world.room.session
    long = note._replace(about=note.about._replace(name="x" * TABLE.longest_note))
    assert session.receive("device0", to_json(note))
    assert not session.receive("device0", to_json(long))


@pytest.mark.parametrize("move", ["{other} draw", "table score 0 +99", "table end", "0+1 uffda"])
def test_a_guest_moves_only_for_their_own_seat(move):
    world = still()
    actor = world.match.view(None).actor
    guest = world.guest_at(1 - actor)
    guest.visit.ask(Submit(move.format(other=actor), world.match.view(actor).window))
    assert world.wait(2).match.moves == []
    assert guest.table.latest.refusal


def test_a_device_with_no_seat_can_do_nothing():
    world = still()
    stranger, actor = world.join(), world.match.view(None).actor
    move = world.match.rules.moves(world.match.state, actor)[0]
    stranger.visit.ask(Submit(str(move), world.match.view(actor).window))
    assert world.wait(2).match.moves == []
    assert not any("Maya" in text or "Update" in text for text in stranger.received)


def test_a_note_that_is_played_again_does_nothing_twice():
    world = still()
    seat = world.match.view(None).actor
    guest, sent = world.guest_at(seat), []
    world.carry, carry = lambda *args: sent.append(args), world.carry
    guest.reload()
    world.carry = lambda *args: (sent.append(args), carry(*args))
    guest.reload()
    world.wait(2)
    guest.player.send(world.match.rules.moves(world.match.state, seat)[0])
    moves = list(world.wait(2).match.moves)
    for args in sent * 2:
        carry(*args)
    assert len(moves) == 1
    assert world.wait(4).match.moves == moves


def test_a_flood_is_dropped_unread_and_the_others_play_on():
    world = still()
    notes = [asking(world, Ask(number, Submit("0 nonsense", "w"))) for number in range(1, 500)]
    read = [world.exchange.receive("device0", to_json(note)) for note in notes]
    assert 0 < sum(read) <= line.NOTES_AT_ONCE
    assert not world.wait(5).guest_at(1).visit.is_host_silent


@pytest.mark.parametrize("game_id", CATALOG)
def test_a_guest_is_sent_only_their_own_view_and_no_seed_until_the_end(game_id):
    world = World.playing(game_id, "human,guest,guest", seed=123_456_789_012_345)
    world.run(until=lambda: len(world.match.moves) > 12 or world.match.outcome)
    assert not world.match.outcome
    texts = world.guest_at(1).received
    news = [each for text in texts if (each := from_json(Dispatch, text).news)]
    tables = [table for each in news if (table := decode(Snapshot, each).table)]
    assert len(tables) > 3
    for table in tables:
        assert table.update.views.keys() == {None, 1}
        assert all(event.secret is None or 1 in event.known_to for event in table.update.events)
    assert not any(str(world.seed) in text for text in texts)
