"""What people stored or were sent with the release opens whole."""

import pytest

from game.catalog import find_game
from game.classroom.reports.codes import read_code
from game.core.match import Match
from game.core.saves import open_save, read_save, write_save
from game.core.seats import seat_players
from game.words.lists.options import list_entries
from tests.names_or_stuff.test_table import alone, answer, scores
from tests.release.samples import json_of, text_of
from tests.screens.visitor import Visitor

STORIES, LINKS, STORAGE = map(json_of, ("stories.json", "links.json", "storage.json"))


def follow(name, stored=None):
    link = LINKS[name]
    return Visitor(link["link"].partition("#")[2], STORAGE if link["needs_storage"] else stored)


@pytest.mark.parametrize("name", STORIES)
def test_a_save_replays_as_it_was_played(name):
    match, told = open_save(read_save(text_of(f"saves/{name}.json")), find_game), STORIES[name]
    outcome = match.outcome and [list(match.outcome.winners), match.outcome.reason]
    assert {"scores": list(match.scores), "outcome": outcome, "story": match.story(0)} == told


@pytest.mark.parametrize("name", STORIES)
def test_a_save_can_be_imported_and_opened(name):
    visitor = Visitor("saves").send("import", data=text_of(f"saves/{name}.json").encode())
    visitor.tap(*visitor.ids("resume-"), pause=0)
    assert visitor.screen == ("result" if STORIES[name]["outcome"] else "table")


@pytest.mark.parametrize("name", LINKS)
def test_a_link_opens_what_it_did(name):
    visitor, game = follow(name), LINKS[name].get("game", {})
    assert visitor.screen == LINKS[name]["screen"]
    assert {field: visitor.save[field] for field in game} == game


def test_a_list_link_brings_the_list_and_a_bookmark_the_class_too():
    assert "9 words: because, friend, island, el año" in follow("list").text
    restored = follow("bookmark")
    assert all(part in restored.text for part in ("9 words: because", "Amira", "Élise"))
    assert "Amira3100" in restored.tap("collect").text


def test_a_list_in_an_option_is_never_read_as_notation():
    text = "# Week 1\nsudden(ly)\t<b>so</b>\nhot/cold\nharbour n. B1\ncat dog hen fox\n1. end."
    match = Match(find_game("names-or-stuff"), seat_players(["human", "easy"]), {"list": text})
    reopened = open_save(read_save(write_save(match)), find_game)
    assert [entry.line() for entry in list_entries(reopened.options["list"])] == text.split("\n")


def test_a_pupil_s_link_keeps_its_limits():
    assert follow("locked").tap("open-pause").ids(("hint", "speed-", "end-game")) == []
    assert follow("pupil").tap("open-pause").ids(("hint", "speed-fast", "end-game")) == [
        "hint",
        "speed-fast",
    ]


def test_the_whole_storage_is_listed_and_left_as_it_is():
    visitor = Visitor("saves", STORAGE)
    games = [key for key in STORAGE if key.startswith("parlor:match:")]
    assert len(visitor.ids("resume-")) == len(games)
    assert visitor.stored == STORAGE
    assert all(row in visitor.text for row in ("UFF-DA10 of 1", "Names or Stuff?1–"))
    for resume in visitor.ids("resume-"):
        assert not Visitor("saves", STORAGE).tap(resume).has("notice")


def test_stored_settings_teams_roles_and_clocks_hold():
    projector = follow("projector-in-progress").tap("open-pause")
    chosen = [projector.page.by_id[id] for id in ("speed-fast", "set-patience-3", "set-sound-off")]
    assert [each["aria-pressed"] for each in chosen] == ["true"] * 3
    assert "7 min left" in projector.text
    assert projector.has("end-game")
    assert "Chloe" in projector.tap("end-game", "open-summary").text
    assert all(name in follow("summary").text for name in ("Lions", "Amira", "Élise"))
    assert "Take yours off" in follow("lesson-in-progress").text


def test_a_counted_word_is_still_counted():
    visitor = alone()
    visitor.stored["parlor:counted"] = STORAGE["parlor:counted"]
    assert scores(answer(visitor.reload(), "clefairyt")) == (1, 0)


def test_a_pupil_s_file_opens_locked():
    visitor = Visitor("saves").send("import", data=text_of("lesson-file.json").encode())
    visitor.tap(*visitor.ids("resume-"), "open-pause")
    assert visitor.has("unpause")
    assert visitor.ids(("hint", "speed-")) == []


def test_result_codes_read_the_same():
    codes = json_of("result-codes.json")
    assert {code: list(read_code(code)) for code in codes} == codes
