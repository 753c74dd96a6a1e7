import pytest

from game.core.moves import Move
from game.live.screens import arranging
from game.live.screens.arranging import arrange
from game.live.visit import LOST
from game.live.wire import Admission, Presence
from tests.live.network import Faults, World, play_over_a_bad_network


@pytest.mark.parametrize("seed", range(30))
def test_a_game_finishes_with_every_device_agreeing(seed):
    assert play_over_a_bad_network(seed).match.outcome


def in_play(game="uffda", players="human,guest,guest", **options):
    return World.playing(game, players, **options).wait(8)


def test_a_guest_who_sleeps_for_a_minute_is_away_and_then_has_their_cards():
    world = in_play()
    guest = world.guest_at(1)
    guest.is_online = False
    world.wait(60)
    assert world.guest_at(2).visit.room.chairs[1].presence is Presence.AWAY
    assert world.match.view(None).actor == 1, "the table waits"
    guest.is_online = True
    world.wait(2)
    assert world.guest_at(2).visit.room.chairs[1].presence is Presence.HERE
    world.finish()


def test_a_slow_line_is_shown_as_poor():
    world = World("uffda", "guest,guest")
    world.join(), world.join(faults=Faults(delay=0.6))
    world.wait(10)
    assert [chair.presence for chair in world.guest_at(0).visit.room.chairs] == ["here", "poor"]


def test_a_bot_may_stand_in_after_half_a_minute_until_they_are_back():
    world = in_play()
    world.guest_at(1).is_online = False
    arrange(world.wait(25).room, arranging.StandIn(1))
    assert not world.room.stand_ins
    arrange(world.wait(6).room, arranging.StandIn(1))
    moves = len(world.match.moves)
    world.run(until=lambda: any(m.startswith("1 ") for m in world.match.moves[moves:]), longest=60)
    world.guest_at(1).is_online = True
    assert not world.wait(3).room.stand_ins
    world.finish()


def test_the_host_can_give_an_absent_players_seat_to_a_new_device():
    world = in_play()
    old = world.guest_at(1)
    new = world.join("Maya")
    assert new.visit.admission is Admission.FULL
    old.is_online = False
    world.wait(12)
    assert new.visit.admission is Admission.WAITING
    assert new.table is None
    arrange(world.room, arranging.LetIn(1, new.peer))
    old.is_online = True
    world.wait(3)
    assert new.visit.seat == 1
    assert old.visit.seat is None
    assert old.visit.table is None
    world.finish()


def test_no_clock_counts_the_time_that_the_host_sleeps():
    world = World.playing("names-or-stuff", "guest,guest", level=None).wait(7)
    moves = len(world.match.moves)
    world.host_is_awake = False
    assert world.wait(600).guest_at(0).visit.is_host_silent
    world.host_is_awake = True
    assert not world.wait(2).guest_at(0).visit.is_host_silent
    assert len(world.match.moves) == moves


def test_a_room_that_is_opened_again_waits_for_a_guest():
    world = World.playing("names-or-stuff", "guest,hard", level=None).wait(3)
    world.guest_at(0).is_online = False
    world.reload_host()
    moves = len(world.match.moves)
    assert len(world.wait(120).match.moves) == moves
    world.guest_at(0).is_online = True
    assert len(world.wait(20).match.moves) > moves


def test_a_move_that_never_arrives_is_given_up_and_said_so():
    world = World.playing("uffda", "guest,guest", level=None)
    guest = world.guest_at(world.match.view(None).actor)
    guest.is_online = False
    guest.player.send(world.match.rules.moves(world.match.state, guest.visit.seat)[0])
    world.run(until=lambda: guest.table.latest.refusal, longest=15)
    assert guest.table.latest.refusal == LOST
    guest.is_online = True
    assert world.wait(5).match.moves == []


def test_a_vote_goes_on_without_someone_who_is_away():
    world = World.playing("names-or-stuff", "guest,guest,guest", level=None, flips="manual")
    caller, doubter, sleeper = map(world.guest_at, range(3))
    sleeper.is_online = False
    caller.player.send(Move(-1, "ready"))
    world.wait(12)
    pair = "".join(world.match.state.showing[:2])
    for guest, move in (
        (caller, Move(0, "claim")),
        (caller, Move(0, "say", (f"{pair[0]}ULOMA{pair[1]}",))),
        (doubter, Move(1, "challenge", ("category",))),
        (caller, Move(0, "vote", ("yes",))),
        (doubter, Move(1, "vote", ("no",))),
    ):
        guest.player.send(move)
        world.wait(1)
    assert "2 vote abstain" in world.match.moves
    assert not world.match.state.call or not world.match.state.call.challenge
