"""Whoever has a say finds its buttons on their own device, and the others see who is awaited."""

import pytest

from tests.live.party import Party

SEATINGS = ["guest,guest,guest", "guest,human,guest", "guest,human,human"]


def seated(link, players, seed=3):
    """The party, its host, and each seat's device."""
    party = Party(seed=seed)
    host = party.open(f"{link}&seats={players}&speed=instant")
    names = zip(("Maya", "Omar", "Zoe"), players.split(","), strict=True)
    devices = [party.join(name) if player == "guest" else host for name, player in names]
    return party, host.tap("start-game"), devices


@pytest.mark.parametrize("players", SEATINGS)
def test_an_appeal_is_voted_on_from_each_device(players):
    _, host, (maya, second, third) = seated("game=word-rummy", players, seed=2)
    hand = host.match.view(0).hand
    colour = max("rg", key=[card[0] for card in hand].count)
    word = "".join(card[1] for card in hand if card[0] == colour)[:3]
    maya.tap("draw").fill("typed", word).tap("submit", "insist")
    assert "Waiting for 2 players to vote." in maya.text
    assert maya.ids("vote-") == []
    second.tap("vote-1-yes")
    assert f"Waiting for {host.match.names[2]} to vote." in maya.text
    assert f"Is {word} a word?" in third.text
    third.tap("vote-2-yes")
    assert f"{word} was allowed" in maya.tap("open-log").text


@pytest.mark.parametrize("players", SEATINGS)
def test_a_challenge_is_made_and_voted_on_from_each_device(players):
    party, host, (maya, second, third) = seated("game=names-or-stuff&flips=manual", players)
    maya.tap("flip")
    party.wait(2)
    first, last = host.match.state.showing[:2]
    maya.fill("typed", f"{first}ulomaro{last}").tap("call")
    assert "Waiting for 2 players to count it." in maya.text
    second.tap("accept")
    third.tap("challenge", "ground-category")
    maya.tap("vote-0-yes")
    second.tap("vote-1-yes")
    assert f"Waiting for {host.match.names[2]} to vote." in maya.text
    third.tap("vote-2-no")
    assert host.match.scores == (1, 0, 0)


def test_a_flip_that_crosses_a_guests_first_letter_takes_none_of_their_word():
    party, host, (maya, *_) = seated("game=names-or-stuff&flips=manual", SEATINGS[1])
    host.tap("flip")
    party.wait(2)
    on_their_way, obey = [], party.obey
    party.obey = lambda who, *words: (
        on_their_way.append(words) if who is maya else obey(who, *words)
    )
    maya.fill("typed", "y")
    host.tap("flip")
    party.wait(1.2)
    assert len(maya.table.latest.views[0].state.showing) == 6
    assert maya.page.by_id["typed"]["value"] == "y"
    maya.fill("typed", "ya")
    party.obey = obey
    for words in on_their_way:
        obey(maya, *words)
    party.wait(2)
    assert host.match.state.claim == 0
    assert maya.page.by_id["typed"]["value"] == "ya"
    assert not maya.has("refusal")


def test_a_guest_changes_a_ballot_before_the_count():
    party, host, (maya, second, third) = seated("game=names-or-stuff&flips=manual", SEATINGS[0])
    maya.tap("flip")
    party.wait(2)
    first, last = host.match.state.showing[:2]
    maya.fill("typed", f"{first}ulomaro{last}").tap("call")
    third.tap("challenge", "ground-category")
    maya.tap("vote-0-yes")
    second.tap("vote-1-no", "vote-1-yes")
    third.tap("vote-2-no")
    assert "the vote was 2 for and 1 against" in maya.tap("open-log").text


def test_the_host_and_a_guest_keep_their_sorted_hands_over_a_reload():
    party, host, (maya, *_) = seated("game=word-rummy", SEATINGS[1])
    for device in (maya, host):
        held = device.tap("turn-hand", "by-letter").ids("pick-")
        device.reload()
        party.wait(5)
        assert device.ids("pick-") == held
        assert device.table.draft.turned == {id.removeprefix("pick-") for id in held}
