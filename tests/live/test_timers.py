"""A timer waits while a player whom it would answer for is asked something, but not for ever."""

import pytest

from game.core.director import LONGEST_HOLD
from game.core.protocol import HoldTimer
from game.names_or_stuff.rules.state import fitting_pair
from tests.live.test_votes import seated

PLACES = ["guest,guest,guest", "human,human,guest", "guest,human,guest"]


def flipped(players):
    party, host, devices = seated("game=names-or-stuff&category=animals", players)
    while not host.match.state.flips:
        party.wait(0.2)
    return party, host, devices


def called(players):
    party, host, devices = flipped(players)
    first, last = host.match.state.showing[:2]
    devices[0].tap("buzz-0").fill("typed", f"{first}ulomaro{last}").tap("call")
    assert host.match.state.call
    return party, host, devices


def is_shown_held(device):
    return "data-held" in device.page.by_id["room"]


@pytest.mark.parametrize("players", PLACES)
def test_a_word_waits_while_its_challenger_reads_the_choices(players):
    party, host, devices = called(players)
    devices[1].tap("challenge")
    party.wait(20)
    assert all(map(is_shown_held, devices))
    devices[1].tap("ground-category")
    assert host.match.state.call.challenge.seat == 1


def test_the_five_seconds_go_on_when_the_challenger_thinks_better_of_it():
    party, host, devices = called(PLACES[0])
    devices[1].tap("challenge")
    party.wait(10)
    devices[1].tap("withdraw")
    party.wait(3)
    assert not any(map(is_shown_held, devices))
    assert host.match.scores == (0, 0, 0)
    party.wait(2)
    assert host.match.scores == (1, 0, 0)


def test_nobody_holds_a_word_for_ever_even_by_asking_again():
    party, host, devices = called(PLACES[0])
    devices[1].tap("challenge")
    party.wait(LONGEST_HOLD - 5)
    devices[1].tap("withdraw", "challenge")
    party.wait(6)
    assert not any(map(is_shown_held, [host, *devices]))
    party.wait(4)
    assert host.match.scores == (1, 0, 0)


def test_the_caller_has_no_say_and_so_holds_nothing():
    party, host, devices = called(PLACES[0])
    devices[0].app.screen.visit.ask(HoldTimer(True))
    party.wait(5)
    assert host.match.scores == (1, 0, 0)


@pytest.mark.parametrize("players", ["guest,guest,guest", "human,guest,guest"])
def test_an_answers_clock_waits_under_did_you_mean(players):
    party, host, (caller, *_) = flipped(players)
    entries = [e for e in host.match.words["category-animals"].entries(0) if len(e.word) > 4]
    while not (fitting := [e for e in entries if fitting_pair(e.pairs, host.match.state.showing)]):
        party.wait(1)
    word = fitting[0].word
    caller.fill("typed", word[:2] + word[1:]).tap("call")
    party.wait(20)
    assert "Did you mean" in caller.text
    caller.tap("reply-suggestion")
    assert host.match.state.call.answer.word == word
