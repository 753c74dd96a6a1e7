import pytest

from game.core.moves import Move
from game.live import line
from tests.live.buzzers import buzzer_race
from tests.live.network import Faults, World


@pytest.mark.parametrize("seed", range(3))
def test_the_quicker_player_wins_from_further_away(seed):
    assert buzzer_race(seed, further=0.3, reactions=(1.35, 1.0)) == (1,)
    assert buzzer_race(seed, further=0.3, reactions=(1.0, 1.35)) == (0,)


def test_times_within_a_quarter_of_a_second_tie():
    assert buzzer_race(1, further=0.3, reactions=(1.0, 1.1)) == (0, 1)


def test_no_more_than_a_second_is_allowed_for_distance():
    assert line.LONGEST_LAG == 1
    assert buzzer_race(1, further=1.0, reactions=(1.5, 1.0)) == (0,)


def test_an_answer_may_follow_its_own_buzz_before_that_has_landed():
    world = World.playing("names-or-stuff", "guest,guest", level=None, faults=Faults(0.2))
    guest = world.guest_at(0)
    world.run(until=lambda: guest.table.latest.views[0].state.flips)
    guest.player.send(Move(0, "claim"))
    world.wait(0.38)
    assert guest.table.latest.views[0].state.claim is None
    guest.player.send(Move(0, "say", ("OTTER",)))
    claim, answer = world.wait(2).match.moves[-2:]
    assert claim == "0 claim"
    assert answer.startswith("0 say")
