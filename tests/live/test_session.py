"""What a table's session and a class's both do."""

import json

import pytest

from game.app.effects import OpenPage
from game.classroom.live.pads import CLASS, AtPad, Press
from game.core.codec import from_json, to_json
from game.live.line import NOTES_AT_ONCE
from game.live.session import Session
from game.live.table_cargo import TABLE, AtTable, Reaction
from game.live.wire import Admission, Ask, Dispatch, Note, Presence, Purpose, WrongPage
from tests.classroom.live import started
from tests.live.party import CODE, Party

SAYINGS = {
    Purpose.TABLE: (AtTable("Sam", "", True, 0, 0, 0), Reaction.NICE),
    Purpose.CLASS: (AtPad(False), Press("1", "door", "enter", "Sam")),
}


class Rig:
    def __init__(self, cargo):
        self.cargo, self.sent = cargo, []
        self.session = Session(
            cargo, lambda _, text: self.sent.append(text), "member".__eq__, lambda _: False
        )
        self.session.tell_time(0)

    def hear(self, peer="member", visit=1, version=0, asks=(), opening=0):
        about, what = SAYINGS[self.cargo.purpose]
        note = Note(visit, about, version, tuple(Ask(n, what) for n in asks), opening)
        return self.session.receive(peer, to_json(note))

    def tell(self, state):
        self.sent.clear()
        self.session.tell(self.session.lines["member"], state, lambda: to_json(state))
        return from_json(Dispatch, self.sent[0]) if self.sent else None

    def wait(self, seconds):
        for _ in range(seconds):
            self.session.tell_time(self.session.now + 1)


@pytest.fixture(params=[TABLE, CLASS], ids=lambda cargo: cargo.purpose)
def rig(request):
    return Rig(request.param)


def numbers(line):
    return [ask.number for ask in line.take_asks()]


def test_a_request_is_taken_once_however_often_it_comes(rig):
    assert numbers(rig.hear(asks=[1])) == [1]
    assert numbers(rig.hear(asks=[1, 2])) == [2]
    assert numbers(rig.hear(asks=[1, 2])) == []
    assert rig.tell("news").answered == 2
    assert numbers(rig.hear(visit=2, asks=[1])) == [1]


def test_a_request_for_another_load_of_the_hosts_page_is_not_taken(rig):
    assert numbers(rig.hear(asks=[1], opening=rig.session.opening + 1)) == []


def test_news_is_repeated_until_the_guest_has_it(rig):
    rig.hear()
    first = rig.tell("news")
    assert rig.tell("news") is None
    rig.wait(2), rig.hear()
    assert rig.tell("news").news == "news"
    rig.wait(2), rig.hear(version=first.version)
    assert rig.tell("news").news is None
    assert rig.tell("more").news == "more"


def test_a_silent_member_is_away_and_a_silent_stranger_is_forgotten(rig):
    rig.hear(), rig.hear("stranger")
    rig.session.tell_time(600)
    assert rig.session.presence("member") is Presence.HERE, "a sleep is nobody's silence"
    rig.wait(11)
    assert rig.session.presence("member") is Presence.AWAY
    assert list(rig.session.lines) == ["member"]


def test_neither_a_flood_nor_a_crowd_at_the_door_keeps_a_member_out(rig):
    taken = [rig.hear("flooder", visit=n) for n in range(200)]
    assert sum(map(bool, taken)) == NOTES_AT_ONCE + 1
    for number in range(300):
        rig.hear(f"stranger{number}")
    assert len(rig.session.lines) == rig.cargo.most_at_the_door
    assert rig.hear()


def test_who_may_come_in(rig):
    session = rig.session
    assert session.admission("new", has_space=True) is Admission.WAITING
    assert session.admission("new", has_space=False) is Admission.FULL
    session.is_locked = True
    assert session.admission("new", has_space=True) is Admission.LOCKED
    assert session.admission("member", has_space=False) is Admission.SEATED
    session.turn_away("new")
    assert session.admission("new", has_space=True) is Admission.REMOVED


def test_a_second_sam_is_numbered(rig):
    assert rig.session.free_name("sam", ["Sam", "Sam 2"]) == "sam 3"


def test_a_guest_of_the_other_kind_is_told_what_the_room_is_for(rig):
    (other,) = (about for purpose, (about, _) in SAYINGS.items() if purpose != rig.cargo.purpose)
    assert rig.session.receive("lost", to_json(Note(1, other, 0, ()))) is None
    assert from_json(WrongPage, *rig.sent) == WrongPage(rig.cargo.purpose)


def test_a_classs_code_typed_at_a_table_leads_to_the_pad():
    guest = Party().open(f"join={CODE}")
    guest.send(f"relay-message host {to_json(WrongPage(Purpose.CLASS))}")
    assert OpenPage(f"join.html#{CODE}") in guest.effects


def test_junk_from_a_pad_changes_nothing():
    teacher, ann, _ = started("Ann", "Bo")
    before, ann.is_online = dict(teacher.stored), False
    bad_press = json.dumps([1, {"at-pad": [True]}, 0, [[9, [1]]]])
    for text in ('[1,{"at-pad":', "[1,2,3,[]]", bad_press, "[" * 900, "x" * 8000):
        teacher.hear("pad0", text)
    assert teacher.stored == before
    assert teacher.screen == "class"


@pytest.mark.parametrize("seconds", [None, 0, 2.5])
@pytest.mark.parametrize("news", [None, {"task": "“Hello”"}])
def test_a_dispatch_around_ready_news_is_what_the_codec_writes(news, seconds):
    dispatch = Dispatch(1, 2, 3, news, seconds, 4, 5)
    assert dispatch._replace(news=None).with_news(to_json(news)) == to_json(dispatch)
