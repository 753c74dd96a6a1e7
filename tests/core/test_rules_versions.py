"""A game goes on under the version of the rules that it began with."""

import json

import pytest

from game.catalog import find_game
from game.core.errors import BadSave
from game.core.packing import pack
from game.core.saves import open_save, read_save, write_save
from tests.matches import new_match, play
from tests.release.samples import json_of, text_of
from tests.screens.visitor import Visitor

CAT = new_match("word-rummy", "human,easy", deal="rC rA rT gB | gJ | gM |", list="cat")
NEW = json.loads(write_save(play(CAT, "0 take", "0 play new rC,rA,rT")))
OLD = {name: value for name, value in NEW.items() if name != "rules"} | {"format": 1}


def load(fields):
    return open_save(read_save(json.dumps(fields)), find_game)


def test_a_new_save_names_its_rules_in_a_format_that_the_first_release_refuses():
    assert NEW["format"] == 2
    assert NEW["rules"] == 3
    assert load(NEW).scores == (11, 0)


def test_a_save_with_no_version_scores_as_it_did_and_is_written_back_as_version_1():
    assert load(OLD).scores == (0, 0)
    assert json.loads(write_save(load(OLD))) == {**OLD, "format": 2, "rules": 1}


@pytest.mark.parametrize(("version", "entries"), [({}, 1), ({"rules": 2}, 2)])
@pytest.mark.parametrize("game_id", ["word-rummy", "names-or-stuff"])
def test_a_list_is_read_as_its_version_read_it(game_id, version, entries):
    fields = OLD | {"game": game_id, "options": {"list": "its\nit's"}, "deal": "", "moves": []}
    assert len(load(fields | version).state.settings.listed) == entries


@pytest.mark.parametrize(
    ("game_id", "version", "listed"),
    [
        ("word-rummy", 2, "TENERIE"),
        ("word-rummy", 3, "TENER"),
        ("names-or-stuff", 2, ("#1", "TE")),
        ("names-or-stuff", 3, ("#1", "TR")),
    ],
)
def test_a_note_in_brackets_is_played_only_by_the_earlier_rules(game_id, version, listed):
    fields = {"game": game_id, "rules": version, "options": {"list": "tener (ie)"}}
    assert load(NEW | fields | {"deal": "", "moves": []}).state.settings.listed == (listed,)


@pytest.mark.parametrize(("fields", "scores"), [(OLD, (0, 0)), (NEW, (11, 0))])
def test_a_carried_game_keeps_its_version_through_a_move_and_a_reload(fields, scores):
    visitor = Visitor(f"game=word-rummy&carry={pack(json.dumps(fields))}")
    visitor.tap("pick-gB", "submit", pause=0).reload()
    assert visitor.save["moves"][2] == "0 discard gB"
    assert visitor.match.scores == scores
    assert visitor.save["rules"] == fields.get("rules", 1)


def test_a_stacked_game_of_the_release_can_be_carried_and_reviewed_and_its_rematch_is_new():
    visitor = Visitor(f"game=word-rummy&carry={pack(text_of('saves/word-rummy-stacked.json'))}")
    assert visitor.match.story(0) == json_of("stories.json")["word-rummy-stacked"]["story"]
    assert Visitor(f"{visitor.link}&review=1", visitor.stored).screen == "review"
    assert visitor.tap("again").save["rules"] == 3


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        ({"rules": 4}, "newer Card Parlor"),
        ({"rules": 0}, "begin at 1"),
        ({"rules": "2"}, "“rules”"),
        ({"options": {"rules": "2"}}, "no option"),
    ],
)
def test_a_version_that_is_unknown_or_damaged_is_refused(change, reason):
    with pytest.raises(BadSave, match=reason):
        load(NEW | change)
