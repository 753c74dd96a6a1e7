import re

import pytest

from game.app.device import Device
from game.app.effects import Sound
from game.catalog import CATALOG, find_game
from game.core.coach import Coach
from game.core.errors import IllegalMove
from tests.matches import new_match, play
from tests.screens.visitor import Visitor

SETTING_UP = {
    "uffda": "Put 0/0 in the centre.",
    "word-rummy": "Deal 7 cards each.",
    "siamese-rummy": "lay 7 face up in a column",
    "names-or-stuff": "Put the chips in the middle",
}


def do_as_told(visitor, step):
    """Taps what is lit, and then whichever button the words name."""
    for control in step.points_at:
        if control == "typed":
            visitor.fill("typed", re.search(r"Type (\w+)", step.text)[1]).wait(0.4)
        else:
            visitor.tap(control)
    if "typed" in step.points_at or step.points_at[-1].startswith("pick"):
        visitor.tap("call" if visitor.has("call") else "submit")


@pytest.mark.parametrize("game_id", CATALOG)
def test_a_learner_who_does_as_told_wins_in_about_two_minutes(game_id):
    visitor = Visitor().send(f"start game={game_id}&role=learner")
    began, words = visitor.now, 0
    while visitor.screen != "result":
        step = visitor.table.latest.lesson_step
        if step.points_at:
            assert step.text in visitor.text
            assert visitor.spoken[-1] == step.text
            words += len(step.text.split())
            do_as_told(visitor.reload(), step)
        else:
            visitor.wait(0.5)
        assert visitor.now - began < 60
    assert len(visitor.save["moves"]) == len(find_game(game_id).lesson.steps)
    assert visitor.match.outcome.winners == (0,)
    assert words < 170
    assert SETTING_UP[game_id] in visitor.text.partition("To set up real cards")[2]
    assert "role" not in visitor.tap("quick").link


def test_a_move_off_the_script_is_gently_refused():
    visitor = Visitor("game=uffda&role=learner").tap("draw")
    assert "follow the lesson" in visitor.text
    assert visitor.save["moves"] == []


def finish_lesson(match):
    coach = Coach(match)
    while step := coach.step:
        match.play(step.move)
    return match.outcome.winners


def test_the_learner_may_take_their_coin_off_again_and_call_early():
    visitor = Visitor("game=uffda&role=learner")
    while "Lay your 6/8" not in visitor.text:
        step = visitor.table.latest.lesson_step
        do_as_told(visitor, step) if step.points_at else visitor.wait(0.5)
    visitor.tap("coin", "say").reload().tap("held-68", "end-0-0")
    assert visitor.save["moves"][-3:-1] == ["0 coin off", "0 uffda"]
    assert visitor.table.latest.lesson_step.points_at == ("next",)


@pytest.mark.parametrize("game_id", CATALOG)
def test_whatever_a_lesson_lets_the_learner_do_it_can_still_be_won(game_id):
    lesson, tried = find_game(game_id).lesson, 0

    def after(done):
        match = new_match(game_id, "human,easy", 0, lesson.deal, **lesson.options)
        return play(match, *(step.move for step in lesson.steps[:done]))

    for done in range(len(lesson.steps)):
        match = after(done)
        for move in (*match.rules.moves(match.state, 0), *match.rules.moves(match.state, -1)):
            try:
                Coach(match).check(move)
            except IllegalMove:
                continue
            tried += 1
            assert finish_lesson(play(after(done), move)) == (0,)
    assert tried > 5


def test_the_lesson_is_offered_at_a_first_table_and_can_be_skipped_or_declined():
    visitor = Visitor().tap("quick-uffda", "take-lesson", "skip-lesson")
    assert visitor.ids(("coaching", "take-lesson")) == []
    assert len(visitor.tap("leave").ids("resume")) == 2
    assert not visitor.tap("quick-word-rummy", "no-lesson", "leave", "quick-siamese-rummy").has(
        "no-lesson"
    )


def test_another_game_is_not_taken_for_a_lesson():
    visitor = Visitor("game=uffda")
    assert "not this version’s lesson" in visitor.send(f"go {visitor.link}&role=learner").text


def sounds(visitor):
    return [effect.name for effect in visitor.effects if isinstance(effect, Sound)]


def test_a_played_word_sounds_in_morse_until_muted_and_frames_start_silent():
    match = play(new_match("word-rummy", "human,easy", deal="rS rO gB | gJ | gM |"), "0 draw")
    visitor = Visitor.at(match).fill("typed", "so").tap("submit")
    assert sounds(visitor) == ["... ---"]
    visitor.tap("open-pause", "set-sound-off").reload().fill("typed", "b").tap("submit")
    assert visitor.save["moves"][2] == "0 discard gB"
    assert sounds(visitor) == ["... ---"]
    assert sounds(Visitor("game=uffda")) == ["deal"]
    assert sounds(Visitor("game=uffda", device=Device(frame="0"))) == []


@pytest.mark.parametrize(
    ("game_id", "parts"),
    [
        ("uffda", ["You hold 0 3, 6 6", "Moose: 0, coin on, 3 cards", "47 cards to draw"]),
        ("siamese-rummy", ["red R, or blue I, 9 points", "C in red", "Discard: green M"]),
        ("names-or-stuff", ["Animals", "Showing: no letters", "You 0, Moose 0"]),
    ],
)
def test_one_key_reads_the_table(game_id, parts):
    said = Visitor(f"game={game_id}&role=learner").tap("read").spoken[-1]
    assert [part for part in parts if part not in said] == []


def test_each_event_is_announced_once():
    visitor = Visitor("game=uffda&seats=easy,easy&rounds=1&seed=2&speed=instant").wait(600)
    assert visitor.spoken == visitor.match.story()


def test_time_limits_and_catch_windows_can_be_lengthened():
    race = play(new_match("names-or-stuff", 2), "table ready", "table flip", "0 claim")
    lapse = play(new_match("uffda", "human,hard", deal="0/1 9/9 | 7/7 8/8 6/6 |"), "0 lay 0/1 0")
    for match in (race, lapse):
        made = len(match.moves)
        assert len(Visitor.at(match).wait(11).save["moves"]) > made
        patient = Visitor.at(match).tap("open-pause", "set-patience-10", "unpause", pause=0)
        assert len(patient.wait(11).save["moves"]) == made < len(patient.wait(100).save["moves"])


def test_the_rules_show_the_options_in_force():
    text = Visitor("game=word-rummy&wilds=2").tap("open-rules").text
    assert "(Universal) cards: Two" in text
    assert "Henry Turkel" in text
