import random
from statistics import mean

import pytest

from game.core.director import Director
from game.names_or_stuff.rules.judging import findable
from game.names_or_stuff.rules.state import DECK
from game.words.topics import TOPICS
from tests.matches import new_match
from tests.names_or_stuff.positions import showing


@pytest.mark.parametrize("topic", TOPICS)
def test_bots_have_a_word_by_the_third_flip_nine_times_in_ten(topic):
    match, rng = new_match("names-or-stuff", 2, category=topic), random.Random(1)
    hands = ["".join(rng.sample(DECK, 6)) for _ in range(600)]
    assert mean(bool(findable(match.state, hand, match.words, 1)) for hand in hands) >= 0.9


def seconds_to_buzz(level, letters):
    matches = (showing(letters, f"human,{level}", seed=seed).match for seed in range(30))
    return [Director(match)._due[1].time for match in matches]


def test_bots_take_human_time_and_longer_when_easy_or_with_more_cards():
    easy, medium, hard = (seconds_to_buzz(level, "CT") for level in ("easy", "medium", "hard"))
    assert min(easy) >= 14 > mean(medium) > mean(hard) > min(hard) >= 3
    assert mean(seconds_to_buzz("easy", "CTQUVYQUVYJJ")) > 1.1 * mean(easy)


def test_a_level_between_is_as_quick_as_the_one_above_in_some_races():
    quick = [
        sum(seconds < 14 for seconds in seconds_to_buzz(f"level{number}", "CT"))
        for number in (1, 2, 3, 4)
    ]
    assert 0 == quick[0] < quick[1] < quick[2] < quick[3]


def test_in_untimed_play_bots_speak_only_once_a_flip_is_asked_for():
    position = showing("CT", "human,hard", flips="manual")
    assert Director(position.match).wake_time() is None
    Director(position.play("table ready").match).run()
    assert position.state.call.seat == 1


def test_under_the_table_bots_now_and_then_misread_and_are_challenged():
    stories = {}
    for referee in ("auto", "table"):
        matches = [new_match("names-or-stuff", "easy,easy", s, referee=referee) for s in range(12)]
        for match in matches:
            Director(match).run()
        stories[referee] = " ".join(line for match in matches for line in match.story())
    assert not any(word in stories["auto"] for word in ("challenged", "tried"))
    assert 0 < stories["table"].count("The word fails") < stories["table"].count("called") / 10
    assert "The word stands" not in stories["table"]
