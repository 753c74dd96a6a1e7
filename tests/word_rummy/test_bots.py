from collections import Counter

import pytest

from game.core.director import Director
from game.core.moves import Move
from game.core.rules import Plan
from game.word_rummy.bots import foresight
from game.word_rummy.bots.search import find_plays, indexes_for
from game.word_rummy.rules import judging, turns
from game.word_rummy.rules.cards import letters_of
from tests.matches import new_match, next_move, play
from tests.word_rummy.positions import simple

GAMES = ["word-rummy", "siamese-rummy"]


def child(situation):
    """Plays easy words of up to three letters, or one more card on what is there."""
    (seat, state), chance = situation.view, situation.chance()
    if situation.view.actor != seat:
        return None
    if state.turn.stage == "draw":
        return Plan(Move(seat, "draw"), 1, "")
    indexes = yield from indexes_for(state.settings, "easy", situation.words)
    plays = yield from find_plays(state, situation.view.hand, {"word": indexes["word"]})

    def is_within_reach(found):
        old, new = letters_of(state.faces_at(found.target)), letters_of(found.faces)
        return old in new and (len(new) <= 3 or len(new) == len(old) + 1)

    if state.turn.stage == "play" and (plays := list(filter(is_within_reach, plays))):
        return Plan(judging.play_move(seat, chance.choice(plays)), 1, "")
    return Plan(Move(seat, "discard", (chance.choice(turns.discardable(state)),)), 1, "")


@pytest.mark.parametrize("game_id", GAMES)
def test_a_child_who_plays_three_letter_words_can_beat_easy(game_id):
    wins = 0
    for seed in range(20):
        match = new_match(game_id, "easy,easy", seed, target=1)
        Director(match, bots={seed % 2: child}).run()
        wins += match.outcome.winners == (seed % 2,)
    assert 7 <= wins <= 17


def test_levels_differ_in_vocabulary_turning_and_reworking():
    kinds = {}
    for level in ("easy", "hard"):
        matches = [new_match("siamese-rummy", f"{level},{level}", s, target=1) for s in range(6)]
        for match in matches:
            Director(match).run()
        plays = [e.play for match in matches for e in match.events() if e.kind == "played"]
        easy_words = set(matches[0].words["dictionary-english"].vocabulary("easy"))
        assert ({letters_of(each.faces) for each in plays} <= easy_words) == (level == "easy")
        kinds[level] = Counter(each.kind for each in plays)["rearranged"] / len(plays)
    assert kinds["hard"] > 2 * kinds["easy"]


def spelt(move):
    return "".join(end[-1] for end in move.args[1].split(","))


def test_hard_takes_the_five_card_bonus():
    position = simple("rA gB rC gD rE gU rQ")
    assert len(spelt(next_move(position.match, 0, "hard"))) >= 5


def test_hard_does_not_leave_four_cards_for_the_next_player_to_make_five():
    position = simple("rH gI rJ gK rX gV gA", "gL gQ gU gF gD gC gB", top="rV")
    assert len(spelt(next_move(position.match, 0, "adviser"))) == 4
    assert len(spelt(next_move(position.match, 0, "hard"))) != 4


def test_hard_gives_up_points_to_avoid_leaving_a_rich_row(monkeypatch):
    def choices():
        matches = [play(new_match("siamese-rummy", 2, seed), "0 draw") for seed in range(8)]
        return [next_move(match, 0, "hard") for match in matches]

    wary = choices()
    monkeypatch.setattr(foresight, "RICH_ROW_WEIGHT", 0)
    assert choices() != wary
