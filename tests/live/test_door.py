import pytest

from game.live.room import MOST_WAITING
from game.live.screens import arranging
from game.live.screens.arranging import arrange
from game.live.table_cargo import Reaction
from game.live.wire import Admission
from tests.live.network import World


def admission(world, guest):
    world.wait(2)
    return guest.visit.admission


def test_guests_fill_the_seats_and_the_next_is_told_that_it_is_full():
    world = World("uffda", "human,guest,easy,guest")
    guests = [world.join() for _ in range(3)]
    assert [guest.visit.seat for guest in guests] == [1, 3, None]
    assert guests[2].visit.admission is Admission.FULL
    assert guests[2].visit.room is None, "nobody outside learns who is in"
    arrange(world.room, arranging.AddPlace())
    assert admission(world, guests[2]) is Admission.SEATED


def test_a_locked_room_lets_only_its_own_back_in():
    world = World("uffda", "human,guest,guest")
    early = world.join()
    arrange(world.room, arranging.LockRoom("on"))
    late = world.join()
    early.reload()
    assert admission(world, early) == Admission.SEATED
    assert late.visit.admission == Admission.LOCKED


def test_after_a_removal_newcomers_need_the_hosts_yes():
    world = World.playing("uffda", "human,guest", level=None)
    removed = world.guest_at(1)
    arrange(world.room, arranging.TurnAway(removed.peer))
    removed.reload()
    assert admission(world, removed) is Admission.REMOVED
    assert removed.table is None
    newcomer = world.join()
    assert admission(world, newcomer) is Admission.WAITING
    arrange(world.room, arranging.LetIn(1, newcomer.peer))
    assert admission(world, newcomer) is Admission.SEATED


def test_a_name_that_fails_the_filter_reaches_nobody_unless_the_host_allows_it():
    world = World("uffda", "guest,guest")
    polite, rude = world.join(), world.join("rude one")
    assert admission(world, rude) is Admission.WAITING
    polite.visit.name = "rude too"
    assert admission(world, polite) is Admission.SEATED
    assert polite.visit.room.chairs[0].name == "Maya"
    assert not any("rude" in text for text in polite.received)
    arrange(world.room, arranging.LetIn(1, rude.peer))
    assert admission(world, rude) is Admission.SEATED
    assert polite.visit.room.chairs[1].name == "rude one"


@pytest.mark.parametrize(
    ("names", "shown"),
    [
        (("Sam", "sam"), ["Host", "Sam", "sam 2"]),
        (("You", "Moose"), ["Host", "You 2", "Moose"]),
        (("Ana\u202e\x00", "A" * 99), ["Host", "Ana", "A" * 24]),
        (("Host", "<b>Bo</b>"), ["Host 2", "Host", "<b>Bo</b>"]),
    ],
)
def test_any_names_can_be_dealt_in(names, shown):
    world = World("uffda", "human,guest,guest,easy")
    for name in names:
        world.join(name)
    assert list(world.deal().match.names[:3]) == shown


def test_reseating_moves_a_guest_with_their_seat():
    world = World("uffda", "human,guest,easy")
    guest = world.join()
    arrange(world.room, arranging.MovePlaceUp(1))
    assert admission(world, guest) is Admission.SEATED
    assert guest.visit.seat == 0
    assert world.deal().player.table.people == (1,)
    world.finish()


def test_only_so_many_can_wait_at_the_door():
    world = World("uffda", "human,guest")
    world.room.needs_yes = True
    admissions = [world.join().visit.admission for _ in range(MOST_WAITING + 1)]
    assert admissions == [Admission.WAITING] * MOST_WAITING + [Admission.FULL]


def test_a_reaction_is_seen_by_all_and_fades():
    world = World.playing("uffda", "guest,guest", level=None)
    world.guest_at(0).visit.ask(Reaction.NICE)
    assert world.wait(1).guest_at(1).visit.room.chairs[0].reaction is Reaction.NICE
    assert world.wait(6).guest_at(1).visit.room.chairs[0].reaction is None


def test_a_refusal_in_one_game_is_not_shown_again_in_the_next():
    world = World.playing("uffda", "guest,guest", level=None)
    actor = world.match.view(None).actor
    guest = world.guest_at(1 - actor)
    guest.player.send(world.match.rules.moves(world.match.state, actor)[0])
    world.run(until=lambda: guest.table.latest.refusal)
    first = guest.table
    world.deal().run(until=lambda: guest.table is not first)
    assert guest.table.latest.refusal == ""
