import pytest

from game.core.seats import seat_players


@pytest.mark.parametrize(
    ("players", "typed", "names"),
    [
        ("human easy easy", ["Moose"], ["Moose", "Otter", "Loon"]),
        ("human human", ["Player 2"], ["Player 2", "Player 3"]),
        ("human easy", ["", "you"], ["Player 1", "you"]),
        ("human easy", ["", "Bo", "spare"], ["You", "Bo"]),
    ],
)
def test_no_default_name_is_one_that_somebody_chose(players, typed, names):
    assert [seat.name for seat in seat_players(players.split(), typed)] == names
