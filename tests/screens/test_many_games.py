"""A device with more saved games than one page lists."""

import pytest

from game.app.storage import games
from game.app.storage.game_record import Glance, TableSetup, glance_at, read_game, write_game
from game.core.saves import packed_save
from tests.collections_of_games import stored_games
from tests.matches import new_match
from tests.screens.visitor import Visitor


def stored(number):
    return stored_games(number, ["names-or-stuff"])


def listed(visitor):
    return [each.removeprefix("delete-") for each in visitor.ids("delete-")]


def test_every_game_is_on_one_page_and_the_latest_come_first():
    visitor = Visitor("saves", stored(25))
    pages = [listed(visitor), *(listed(visitor.tap("saves-older")) for _ in range(2))]
    assert [each for page in pages for each in page] == [f"g{n}" for n in reversed(range(25))]
    assert "21 to 25 of 25" in visitor.text
    assert listed(visitor.tap("saves-newest")) == pages[0]
    assert listed(visitor.send("saves-page 99")) == pages[2]
    assert listed(visitor.send("saves-filter unfinished")) == ["g24", "g18", "g12", "g6", "g0"]


@pytest.mark.parametrize("link", ["", "saves", "game=uffda&seats=human,easy"])
def test_only_the_latest_games_and_those_in_sight_are_read_whole(monkeypatch, link):
    read = []
    monkeypatch.setattr(games, "read_game", lambda text: read.append(text) or read_game(text))
    Visitor(link, stored(120))
    assert games.READ_WHOLE <= len(read) <= games.READ_WHOLE + 3


@pytest.mark.parametrize("origin", ["", 'a,"moves":["', "é" * 2000])
@pytest.mark.parametrize("kept_as", [str, packed_save])
def test_a_glance_agrees_with_the_whole_and_refuses_one_cut_short(origin, kept_as):
    text = kept_as(write_game(new_match("uffda", 2), TableSetup(origin=origin), 77))
    assert glance_at("x", text) == Glance("x", "uffda", origin, 77, False)
    assert glance_at("x", text[:-3]) is None


def test_damage_deep_in_an_old_game_is_reported_and_outlasts_tidying():
    before = stored(25)
    text = before["parlor:match:g1"]
    before["parlor:match:g1"] = damaged = text[:-12] + "A" * 10 + text[-2:]
    assert "A game that can’t be opened" in Visitor("saves", before).tap("saves-oldest").text
    visitor = Visitor("saves", before).tap("tidy", "delete-yes")
    assert sorted(listed(visitor)) == ["g0", "g1", "g12", "g18", "g24", "g6"]
    assert visitor.stored["parlor:match:g1"] == damaged


def test_the_list_follows_another_tab():
    visitor = Visitor("saves", stored(25))
    del visitor.stored["parlor:match:g24"]
    visitor.stored["parlor:match:g25"] = stored(26)["parlor:match:g25"]
    assert listed(visitor.catch_up())[:2] == ["g25", "g23"]


def test_a_game_that_fails_to_replay_is_listed_as_damaged_until_it_is_mended():
    before = stored(7)
    text = before["parlor:match:g0"]
    before["parlor:match:g0"] = text.replace('"moves":[', '"moves":["0 nonsense",')
    visitor = Visitor("saves", before)
    order = listed(visitor)
    visitor.tap("resume-g0").send("go saves")
    assert "A game that can’t be opened" in visitor.text
    assert listed(visitor) == order
    visitor.stored["parlor:match:g0"] = text
    assert visitor.catch_up().has("resume-g0")


def test_only_the_question_that_is_showing_can_be_agreed_to():
    visitor = Visitor("saves", stored(2)).tap("delete-g0", "delete-no").send("delete")
    assert listed(visitor) == ["g1", "g0"]
