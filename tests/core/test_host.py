import pytest

from game.app.roles import LOCKED, TEACHER
from game.core.errors import NotAllowed
from game.core.host import Host
from game.core.permissions import Actor, Permissions
from game.core.protocol import HoldClock, SetPatience, SetSpeed, Submit, TakeBack
from tests.core.test_director import seat_2_forgot
from tests.matches import new_match, play

ANN, BO = Actor("ann", (0,)), Actor("bo", (1,))
DEAL = "0/1 1/2 3/4 | 0/2 5/6 7/8 | 9/9"
FLIP = ("table ready", "table flip")


def submit(host, actor, move):
    return host.submit(actor, move, host.match.view(*actor.seats[:1]).window)


def test_an_actor_moves_only_for_its_own_seats_and_every_seat_of_a_tie():
    host = Host(seat_2_forgot())
    for move in ("2 next", "0+1 catch 2 uffda", "1+0 catch 2 uffda"):
        with pytest.raises(NotAllowed, match="your own seat"):
            submit(host, ANN, move)
    assert host.submit(Actor("both", (0, 1)), "0+1 catch 2 uffda")


@pytest.mark.parametrize(
    ("before", "move", "allowed"),
    [
        ((), "table ready", "player shared teacher"),
        (FLIP[:1], "table flip", ""),
        ((*FLIP, "1 claim"), "table time-up", ""),
        ((*FLIP, "0 say cat"), "table accept", "shared teacher"),
        ((*FLIP, "0 claim"), "table award 0", "teacher"),
        ((*FLIP, "1 claim"), "table reject", "teacher"),
        ((*FLIP, "1 claim"), "table hands 0 no", "teacher"),
        ((), "table score 0 +99", "teacher"),
        ((), "table end", "teacher"),
    ],
)
def test_each_of_the_table_s_moves_is_someone_s_duty(before, move, allowed):
    actors = [
        Actor("player", (0,)),
        Actor("shared", (0, 1)),
        Actor("teacher", (0, 1), TEACHER.permissions),
    ]
    made = []
    for actor in actors:
        host = Host(play(new_match("names-or-stuff", 2, deal="CT"), *before))
        host.answer(actor, Submit(move, host.match.view().window))
        assert bool(host.update_for(actor).refusal) == (len(host.match.moves) == len(before))
        made += [actor.id] * (len(host.match.moves) > len(before))
    assert made == allowed.split()


def test_only_a_call_needs_no_window_and_a_stale_move_is_dropped():
    host = Host(new_match("uffda", 2, deal="0/1 1/2 | 0/2 5/6 | 9/9"))
    stale = host.match.view(0).window
    with pytest.raises(NotAllowed, match="which turn"):
        host.submit(ANN, "0 draw")
    assert host.submit(ANN, "0 uffda")
    assert host.submit(ANN, "0 draw", stale)
    assert not host.submit(ANN, "0 next", stale)
    assert host.match.moves == ["0 uffda", "0 draw"]


def test_the_host_stamps_its_own_verdict():
    host = Host(play(new_match("names-or-stuff", 2, deal="CT"), *FLIP))
    submit(host, ANN, "0 say cxt | listed CT CAT")
    assert host.match.moves[-1] == "0 say cxt | unknown CT CXT"


def test_an_update_has_the_actor_s_own_views_and_secrets_and_each_event_once():
    host = Host(new_match("uffda", 2, deal=DEAL))
    host.update_for(ANN)
    submit(host, ANN, "0 draw")
    mine, theirs = host.update_for(ANN), host.update_for(BO)
    assert list(mine.views) == [None, 0]
    assert [event.card for event in mine.events] == [(9, 9)]
    assert list(theirs.views) == [None, 1]
    assert theirs.events[-1].card is None
    assert host.update_for(ANN).events == ()


def test_a_move_that_waited_for_a_call_is_refused_to_its_sender_alone():
    host, offender = Host(seat_2_forgot()), Actor("offender", (2,))
    host.submit(BO, "1 catch 2 uffda")
    host.submit(offender, "2 uffda")
    host.director.tell_time(1)
    host.step()
    host.step()
    assert host.update_for(BO).refusal == ""
    assert host.update_for(offender).refusal[:8] == "Too late"


@pytest.mark.parametrize("asked", [TakeBack(), SetSpeed("fast"), HoldClock(True), SetPatience(3)])
def test_the_other_requests_need_their_permissions(asked):
    for permissions in (Permissions(), LOCKED.permissions._replace(pause=False)):
        host = Host(play(new_match("uffda", "human,easy", deal=DEAL), "0 lay 0/1 0"))
        actor = ANN._replace(permissions=permissions)
        host.answer(actor, asked)
        assert bool(host.update_for(actor).refusal) != permissions.pause


def test_an_undo_takes_back_the_events_that_were_told():
    host = Host(play(new_match("uffda", "human,easy", deal=DEAL), "0 lay 0/1 0"))
    assert len(host.update_for(ANN).events) == 2
    host.undo(ANN)
    assert host.update_for(ANN)[1:4] == (1, (), 0)
