"""Neither end believes the other."""

import json
from functools import cache

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.catalog import CATALOG
from game.core.codec import from_json, received, to_json
from game.core.protocol import Submit
from game.live import line
from game.live.messages import LONGEST_REPORT, LONGEST_SNAPSHOT, Ask, Report, Snapshot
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


@cache
def real_messages():
    world = still()
    report = world.room.lines["device0"].report._replace(asks=(Ask(1, Submit("0 draw", "w"), 0.1),))
    return to_json(report), max(world.guest_at(0).received, key=len)


@given(st.text() | JSON.map(json.dumps))
def test_garbage_is_no_message(text):
    assert received(Report | Snapshot, text, LONGEST_SNAPSHOT) is None


@given(st.data())
def test_whatever_a_guest_sends_the_game_goes_on(data):
    world = still()
    world.exchange.receive("device0", mutated(data, real_messages()[0]))
    assert world.wait(4).guest_at(1).visit.room.game_number == 1
    assert not world.guest_at(1).visit.is_host_silent


@given(st.data())
def test_a_snapshot_that_passes_has_every_field_of_its_type(data):
    snapshot = received(Snapshot, mutated(data, real_messages()[1]), LONGEST_SNAPSHOT)
    if snapshot and snapshot.table:
        assert all(type(score) is int for score in snapshot.table.update.scores)
        assert all(type(chair.name) is str for chair in (snapshot.room or real_room()).chairs)
    assert snapshot is None or type(snapshot.version) is int


def real_room():
    return from_json(Snapshot, real_messages()[1]).room


@pytest.mark.parametrize(
    "text", ["[" * 100_000, '{"os:system":["x"]}', '{"game.core.match:Match":[]}', "9" * 7000]
)
def test_only_our_own_records_are_made(text):
    assert received(Report | Snapshot, text, LONGEST_SNAPSHOT) is None


def test_an_oversized_report_is_dropped():
    report = from_json(Report, real_messages()[0])
    assert received(Report, to_json(report), LONGEST_REPORT)
    assert not received(Report, to_json(report._replace(name="x" * LONGEST_REPORT)), LONGEST_REPORT)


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


def test_a_report_that_is_played_again_does_nothing_twice():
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
    report = world.room.lines["device0"].report
    asks = (Ask(number, Submit("0 nonsense", "w"), 0.0) for number in range(1, 500))
    read = [world.exchange.receive("device0", to_json(report._replace(asks=(a,)))) for a in asks]
    assert 0 < sum(read) <= line.REPORTS_AT_ONCE
    assert not world.wait(5).guest_at(1).visit.is_host_silent


@pytest.mark.parametrize("game_id", CATALOG)
def test_a_guest_is_sent_only_their_own_view_and_no_seed_until_the_end(game_id):
    world = World.playing(game_id, "human,guest,guest", seed=123_456_789_012_345)
    world.run(until=lambda: len(world.match.moves) > 12 or world.match.outcome)
    assert not world.match.outcome
    texts = world.guest_at(1).received
    tables = [m.table for t in texts if (m := received(Snapshot, t, len(t))) and m.table]
    assert len(tables) > 3
    for table in tables:
        assert table.update.views.keys() == {None, 1}
        assert all(event.secret is None or 1 in event.known_to for event in table.update.events)
    assert not any(str(world.seed) in text for text in texts)
