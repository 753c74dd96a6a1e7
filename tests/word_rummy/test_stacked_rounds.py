"""C2: what list words score, whose they are, and how a stacked round ends."""

from collections import Counter

import pytest

from game.core.bots import ADVISER
from game.core.director import Director
from game.word_rummy.rules.cards import LETTER_RANKS, rank
from game.word_rummy.rules.events import Discarded, Played, RoundOver
from tests.matches import new_match, next_move, play_until
from tests.positions import Position
from tests.word_rummy import probe
from tests.word_rummy.positions import simple
from tests.word_rummy.test_classroom import GAMES, can_make_a_list_word

SHORT_WORDS = "cat\nhen\npig\nfox\nbug\njam\nweb\nlog\nsun"


def ranks(word):
    return sum(LETTER_RANKS[letter] for letter in word.upper())


def plays(match):
    return [event for event in match.events() if isinstance(event, Played)]


def pass_turn(match):
    """Draws and throws a card away. Returns whether a list word could have been laid."""
    seat = match.state.turn.seat
    match.play(f"{seat} draw")
    probe.check(match.state)
    could = can_make_a_list_word(match, seat)
    match.play(f"{seat} discard {match.state.hands[seat][0]}")
    return could


def test_a_list_word_scores_its_ranks_as_it_is_laid_and_another_word_does_not():
    hand = "rC rA rT rD rO rG"
    assert simple(hand, list="cat").play("0 play new rC,rA,rT").scores == (3 + 1 + 7, 0)
    assert simple(hand, list="cat").play("0 play new rD,rO,rG").scores == (0, 0)


def test_four_teams_score_for_a_list_of_three_letter_words():
    match = new_match("word-rummy", 4, list=SHORT_WORDS, list_use="only")
    play_until(match, lambda match: False, ADVISER)
    expected = [sum(ranks(e.play.entry) for e in plays(match) if e.seat == n) for n in range(4)]
    assert list(match.scores) == expected
    assert min(expected) > 0
    assert {event.play.entry for event in plays(match)} == set(SHORT_WORDS.split())


def test_a_pupil_who_lays_nine_words_beats_a_bot_that_leaves_them_alone():
    match = new_match("word-rummy", "human,easy", list=SHORT_WORDS)
    while not match.state.is_list_used_up:
        seat = match.state.turn.seat
        match.play(next_move(match, seat, "easy" if seat else ADVISER))
    match.play("table stop")
    assert {event.seat for event in plays(match) if event.play.entry} == {0}
    assert match.scores[0] >= ranks(SHORT_WORDS.replace("\n", ""))
    assert match.outcome.winners == (0,)


@pytest.mark.parametrize(
    ("players", "list_use", "lays_it"),
    [("hard,human", "extra", False), ("hard,human", "only", True), ("hard,easy", "extra", True)],
)
def test_only_against_one_pupil_does_a_bot_hold_back(players, list_use, lays_it):
    options = {"list_use": "only"} if list_use == "only" else {}
    match = new_match("word-rummy", players, deal="rC rA rT gB | gJ | gM |", list="cat", **options)
    match.play("0 take")
    assert ("rC,rA,rT" in str(next_move(match, 0, "hard"))) == lays_it


@pytest.mark.parametrize("game_id", [*GAMES, "names-or-stuff"])
def test_a_pupil_who_touches_nothing_does_not_win(game_id):
    options = {"flips": "manual"} if game_id == "names-or-stuff" else {}
    match = new_match(game_id, "human,easy", list=SHORT_WORDS, minutes=5, **options)
    Director(match).run(until=301)
    assert match.outcome == ((), "Time is up, and nobody has scored.")
    assert match.story()[-1] == "Nobody wins."


@pytest.mark.parametrize("game_id", GAMES)
def test_the_fourth_team_has_as_many_turns_as_the_first(game_id):
    words = "elephant\nnecessary\nbelieve\nseparate\nexercise\nsentence"
    match = play_until(new_match(game_id, 4, list=words, list_use="only"), lambda match: False)
    turns, rounds = Counter(), 0
    for event in match.events():
        turns[event.seat] += isinstance(event, Discarded)
        if isinstance(event, RoundOver):
            assert event.result.out is not None or len({turns[n] for n in range(4)}) == 1
            turns, rounds = Counter(), rounds + 1
    assert rounds > 0
    assert len(match.state.found) == 6


@pytest.mark.parametrize("game_id", GAMES)
def test_a_last_word_that_fits_in_one_hand_comes_to_every_team(game_id):
    match, helped = new_match(game_id, 4, list="eleven"), [[] for _ in range(4)]
    while not match.outcome:
        if match.state.round_over:
            match.play("table deal")
        helped[match.state.turn.seat].append(pass_turn(match))
    assert helped == [[True] * 3] * 4
    assert "Cards that others had passed over" in " ".join(match.story())


def test_the_table_is_cleared_to_free_cards_and_a_meld_of_five_still_scores():
    match = new_match("word-rummy", 2, list="eleven\nbetween")
    play_until(match, lambda match: match.state.is_list_used_up, ADVISER)
    position = Position(match).play("table stop")
    assert "The table was cleared" in position.story
    assert position.scores == (ranks("eleven") + 50, ranks("between") + 50)


def test_the_cards_of_a_draw_do_not_come_in_the_order_of_their_word():
    hand = simple("gB gC", list="dolphins").state.hands[0]
    drawn = [rank(card) for card in hand[2:]]
    in_order = [ranks(letter) for letter in "dolphins"]
    assert sorted(drawn) == sorted(in_order)
    assert drawn != in_order


def test_the_hint_sends_a_pupil_to_a_stacked_stock_and_not_to_a_lesser_word():
    def advised(**options):
        match = new_match("word-rummy", "human,easy", deal="rF rR rO gB gC | gJ | rG |", **options)
        return next_move(match, 0, ADVISER).verb

    assert advised() == "take"
    assert advised(list="hen") == "draw"
    assert advised(list="frog") == "take"
