"""In a room, an unlisted answer gets the same wide check as a name before guests see it."""

import pytest

from game.words.data import SCREENING
from tests.live.test_timers import flipped
from tests.matches import new_match


@pytest.mark.parametrize("players", ["guest,guest,guest", "human,guest,guest"])
@pytest.mark.parametrize("middle", [" kurwa ", " is a b1tch ", "sh1t"])
def test_a_doubtful_answer_reaches_nobody_and_its_caller_may_try_again(players, middle):
    party, host, (caller, other, _) = flipped(players)
    first, last = host.match.state.showing[:2]
    caller.tap("buzz-0").fill("typed", f"{first}{middle}{last}").tap("call")
    party.wait(1)
    assert "That word isn’t allowed here." in caller.text
    assert middle not in other.html.lower()
    caller.fill("typed", f"{first}ulomaro{last}").tap("call")
    assert "ulomaro" in host.match.state.call.answer.word


def test_a_game_on_one_device_does_without_the_check():
    match = new_match("names-or-stuff", 2)
    assert SCREENING not in match.rules.needs(match.options)
