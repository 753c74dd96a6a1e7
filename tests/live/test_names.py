"""People's names, as a room shows them."""

import re

import pytest

from tests.live.party import Party
from tests.live.test_screens import UFFDA


@pytest.fixture
def party():
    return Party()


def is_as_typed(name, member):
    """Whether it is shown, and nowhere that a browser would translate it."""
    rest = re.sub(r'<bdi[^>]* translate="no"[^>]*>[^<]*</bdi>', "", member.html)
    return name in member.text and name not in re.sub(r"<[^>]*>", "", rest)


def test_no_name_in_a_room_is_open_to_translation(party):
    host = party.open(f"{UFFDA}&seats=guest,guest")
    rose, hope = party.join("rose"), party.join("Hope")
    assert all(is_as_typed("Hope", each) for each in (host, rose, hope))
    host.tap("start-game", "open-room")
    away, other = (rose, hope) if host.match.view(None).actor == 0 else (hope, rose)
    name, away.is_online = host.match.names[away is hope], False
    for seconds, news in ((12, f"Waiting for {name}"), (20, f"{name} is away")):
        party.wait(seconds)
        assert news in host.text
        assert all(is_as_typed(name, each) for each in (host, other))
    party.join("Summer")
    assert is_as_typed("Summer", host)


def test_a_host_who_types_you_is_not_you_to_a_guest(party):
    host = party.open(f"{UFFDA}&seats=human,guest").fill("place-name-0", "You")
    guest = party.join("Maya")
    host.tap("start-game")
    assert guest.table.names == ["Host", "Maya"]


@pytest.mark.parametrize(("asked", "given"), [("shit head", "Omar"), ("maya", "maya 2")])
def test_a_guest_is_told_why_they_have_another_name_than_they_asked_for(party, asked, given):
    party.open(f"{UFFDA}&seats=guest,guest")
    party.join("Maya")
    guest = party.join("Omar")
    assert not guest.has("other-name")
    guest.tap("change-name").fill("my-name", asked).tap("sit-down")
    assert f"You are {given}. A name must" in guest.text
