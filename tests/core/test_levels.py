import pytest

from game.catalog import find_game
from game.core.bots import Situation
from game.core.director import Director
from game.core.levels import Uneven, levels_at
from game.core.match import Match
from game.core.seats import seat_players


def test_an_uneven_bot_has_its_share_of_good_moments_and_keeps_its_form_through_each():
    bot = Uneven(lambda _: "weak", lambda _: "strong", 0.25, lambda turn: (turn,))

    def forms(move_number):
        return [bot.decide(Situation(turn, list, {}, 7, move_number)) for turn in range(800)]

    assert forms(0) == forms(1)
    assert forms(0).count("strong") == pytest.approx(200, abs=35)


def test_a_game_with_only_the_named_bots_can_seat_any_level():
    uffda = find_game("uffda")
    named = {name: uffda.bots[name] for name in ("easy", "medium", "hard")}
    game = uffda._replace(load_bots=lambda: named)

    def moves(*players):
        match = Match(game, seat_players(players), game.quick_options, 1)
        Director(match).run()
        return match.moves

    assert moves("level1", "level3") == moves("easy", "medium")


def test_a_table_s_levels_are_told_once_each():
    assert levels_at(["human", "level3"]) == "level 3"
    assert levels_at(["hard", "easy", "level1", "random"]) == "levels 1 and 7"
    assert levels_at(["human", "guest"]) == ""
