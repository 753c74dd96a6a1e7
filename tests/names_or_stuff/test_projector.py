"""The teacher's keys, and what they record (C6, C7)."""

import pytest

from game.core.packing import pack
from game.names_or_stuff.rules.prompts import prompted
from tests.matches import new_match
from tests.names_or_stuff.positions import FLIP
from tests.positions import Position
from tests.screens.visitor import Visitor
from tests.word_rummy.test_written_words import found


def projector(words, options=""):
    """Four teams, with the first flip made for one of the words."""
    table = "seats=human,human,human,human&role=teacher&answers=spoken&flips=manual&prompt=clue"
    return press(Visitor(f"game=names-or-stuff&{table}&list={pack(words)}{options}"), "f").wait(2)


def press(visitor, keys):
    for key in keys:
        (control,) = (
            id for id, each in visitor.page.by_id.items() if each.get("aria-keyshortcuts") == key
        )
        visitor.tap(control)
    return visitor


def test_keys_1_to_4_give_each_team_a_chip_when_two_words_fit():
    visitor = press(projector("cat\ncoat", "&race=everyone"), "1234")
    assert visitor.match.scores == (1, 1, 1, 1)
    assert found(visitor.match) == []


def test_a_letter_names_the_word_of_the_teams_since_the_last_one():
    match = press(projector("cat\ncoat", "&race=everyone"), "13b2a").reload().match
    words = [(each.seat, each.answer.word) for each in match.state.used]
    assert words == [(0, "coat"), (2, "coat"), (1, "cat")]


def test_accept_records_no_word_until_the_teacher_names_it():
    visitor = press(projector("cat"), "2y")
    assert visitor.match.scores == (0, 1, 0, 0)
    assert found(visitor.match) == []
    assert found(press(visitor, "a").match) == ["cat"]
    assert visitor.screen == "result"


def test_the_question_can_be_passed_over():
    visitor = press(projector("cat"), "2yf").wait(2)
    assert not visitor.has("naming")
    assert len(visitor.match.state.flips) == 1


@pytest.mark.parametrize(("key", "played"), [("a", ["cat"]), ("b", [])])
def test_the_winning_chip_waits_for_its_word(key, played):
    visitor = press(projector("cat", "&target=1"), f"3y{key}")
    assert visitor.match.outcome.winners == (2,)
    assert found(visitor.match) == played


def test_words_that_nobody_names_still_take_turns():
    words, asked = ["cat", "dog", "hen", "pig"], []
    match = new_match("names-or-stuff", 2, list="\n".join(words), answers="spoken", prompt="clue")
    for _ in words:
        asked.append(prompted(Position(match).play(FLIP).state).word)
        Position(match).play("0 claim; table award 0")
    assert sorted(asked) == words


@pytest.mark.parametrize("game_id", ["names-or-stuff", "word-rummy", "siamese-rummy"])
def test_ending_the_game_is_not_called_time_running_out(game_id):
    visitor = Visitor(f"game={game_id}&seats=human,human&role=teacher&minutes=5")
    text = visitor.tap("open-pause", "correct-1-1", "end-game").text
    assert "The teacher ended the game" in text
    assert "Time is up" not in text
    assert visitor.match.outcome.winners == (1,)
