"""Events and scores hold typed values, which each reader's device words."""

import pytest

from game.catalog import find_game
from game.core.codec import from_json, to_json
from game.core.events import Event
from game.core.messages import ENGLISH, Writer
from game.word_rummy.rules.cards import MeldName, worded
from game.word_rummy.rules.state import EDITIONS, LATEST, Award, State
from tests.word_rummy.positions import siamese, simple

SHOUTING = Writer(ENGLISH, str.upper, "<{}>".format)


@pytest.mark.parametrize(
    ("name", "said", "opening"),
    [
        (MeldName("CAT", "word"), "CAT", "CAT"),
        (MeldName("EEE", "set"), "a set of E", "A set of E"),
        (MeldName("CAB", "straight"), "the straight A–C", "The straight A–C"),
        (MeldName("ANO", "word", "el año"), "“el año”", "“el año”"),
        (MeldName("לחם", "word"), "לחם\u200e", "לחם\u200e"),
    ],
)
def test_a_meld_is_named_within_a_sentence_and_at_its_start(name, said, opening):
    assert worded(name) == said
    assert worded(name, opens_sentence=True) == opening


def test_a_play_that_crossed_the_wire_is_told_in_the_reader_s_words():
    match = simple("rA gB rC gX").play("0 play new rA,gB,rC").match
    played = from_json(Event, to_json(match.events(0)[-1]))
    told = match.rules.tell(played, ["Ann", "Ben"])
    assert SHOUTING.write(told) == "<Ann> LAID THE STRAIGHT <A>–<C>."


def test_each_item_of_a_score_keeps_its_reason_across_the_wire():
    state = siamese("rA rR").play("table score 0 +2; 0 play 0 rC,rA,rR; 0 discard gN").state
    items = from_json(State, to_json(state)).results[-1].items
    reasons = [Award.CORRECTION, MeldName("CAR", "new"), Award.GOING_OUT, Award.OTHER_HANDS]
    assert [item.reason for item in items] == reasons


@pytest.mark.parametrize("game_id", ["word-rummy", "siamese-rummy"])
def test_every_version_of_the_rules_has_its_edition(game_id):
    latest = find_game(game_id).rules_version
    assert [*EDITIONS] == [*range(1, latest + 1)]
    assert EDITIONS[latest] == LATEST
