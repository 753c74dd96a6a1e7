import pytest

from game.core.director import SPEEDS, Director
from game.core.errors import IllegalMove
from game.core.moves import parse_move
from game.core.rules import Plan
from tests.matches import new_match, play


def seat_2_forgot(players="human,human,human,human"):
    match = new_match("uffda", players, deal="0/1 8/8 7/7 | 0/2 6/6 5/5 | 0/3 9/9 | 4/4 3/3 2/2 |")
    return play(match, "0 lay 0/1 0", "0 next", "1 lay 0/2 1", "1 next", "2 lay 0/3 2")


def intends(text, delay):
    move = parse_move(text)

    def bot(situation):
        state = situation.view.state
        return Plan(move, delay, "") if state.offences and not state.gift else None

    return bot


def call_at(director, time, text):
    director.run(until=time)
    director.submit(parse_move(text))


def test_calls_within_a_quarter_of_a_second_become_one_move():
    director = Director(seat_2_forgot())
    call_at(director, 1.0, "3 catch 2 uffda")
    call_at(director, 1.24, "1 catch 2 uffda")
    director.run()
    assert director.match.moves[-1] == "1+3 catch 2 uffda"
    assert director.match.state.gift.catcher == 1


def test_a_later_call_is_too_late():
    director = Director(seat_2_forgot())
    call_at(director, 1.0, "3 catch 2 uffda")
    with pytest.raises(IllegalMove, match="Wait"):
        call_at(director, 1.26, "1 catch 2 uffda")
    assert director.match.moves[-1] == "3 catch 2 uffda"


@pytest.mark.parametrize(("bot_delay", "callers"), [(0.8, "1+3"), (1.2, "1+3"), (1.3, "3")])
def test_a_person_can_tie_with_a_bot(bot_delay, callers):
    director = Director(seat_2_forgot(), bots={1: intends("1 catch 2 uffda", bot_delay)})
    call_at(director, 1.0, "3 catch 2 uffda")
    director.run()
    assert director.match.moves[-1] == f"{callers} catch 2 uffda"


def test_saying_it_just_after_the_catch_is_refused_with_the_reason():
    director = Director(seat_2_forgot())
    call_at(director, 1.0, "3 catch 2 uffda")
    call_at(director, 1.1, "2 uffda")
    with pytest.raises(IllegalMove, match="Too late"):
        director.run()


def test_a_plan_keeps_its_time_through_other_moves():
    director = Director(seat_2_forgot(), bots={1: intends("1 catch 2 uffda", 2.0)})
    call_at(director, 1.5, "2 coin off")
    assert director.wake_time() == pytest.approx(2.0)


def test_a_stopped_clock_holds_bots_but_not_people():
    director = Director(seat_2_forgot(), bots={1: intends("1 catch 2 uffda", 2.0)})
    director.run(until=1.5)
    director.stopped = True
    call_at(director, 100, "2 coin off")
    assert director.wake_time() is None
    assert director.match.moves[-1] == "2 coin off"
    director.stopped = False
    assert director.wake_time() == pytest.approx(100.5)


def test_a_stale_tap_is_dropped_but_another_seat_s_call_doesn_t_make_it_stale():
    match = play(seat_2_forgot(), "2 next")
    director, window = Director(match), match.view(3).window
    director.submit(parse_move("2 uffda"))
    assert director.submit(parse_move("3 draw"), window)
    assert not director.submit(parse_move("3 next"), window)
    assert match.moves[-1] == "3 draw"


def test_a_long_think_is_taken_a_slice_at_a_time():
    slices = []

    def slow_bot(situation):
        for number in range(3):
            slices.append(number)
            yield
        return Plan(parse_move("2 next"), 0, "")

    director = Director(seat_2_forgot(), bots={2: slow_bot})
    director.step()
    assert slices == [0]
    for _ in range(4):
        director.step()
    assert director.match.moves[-1] == "2 next"


def test_bots_play_the_same_game_at_any_speed_and_with_a_late_driver():
    games = []
    for speed in SPEEDS:
        match = new_match("uffda", "easy,medium,easy", seed=5, rounds=3)
        director = Director(match, speed=speed)
        while (wake := director.wake_time()) is not None:
            director.tell_time(wake + len(games) * 0.9)
            director.step()
        games.append(match.moves)
    assert match.outcome
    assert all(moves == games[0] for moves in games)
