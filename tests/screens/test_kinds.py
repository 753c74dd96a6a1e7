"""A kind of record declares all that the rest of the app needs to know of it."""

import json
from typing import NamedTuple

import pytest

from game.app.device import Device
from game.app.services import Services
from game.app.storage.game_record import TableSetup, read_game, write_game
from game.app.storage.kinds import Share
from game.app.storage.merging import Merge
from game.app.storage.records import Records
from game.app.storage.store import Shelf
from game.classroom.records.marks import ActivityCode
from game.classroom.reports.slips import task_for
from game.core.messages import Message
from game.routes import FEATURES
from tests.matches import new_match
from tests.screens.visitor import Visitor

EVERY_KIND = FEATURES.list_kinds(True)


class Badge(NamedTuple):
    stars: int
    note: str = ""


class Badges(Records[Badge]):
    PREFIX = "parlor:badge:"
    TYPE = Badge
    NOUN = "A badge"
    SHARE = Share("Badges", "badges")
    ADDED = "{number:# badge|# badges}"

    def merge(self, held, new):
        return max(held, new)


class SecretBadges(Badges):
    PREFIX = "parlor:secret:"
    IN_BACKUPS = False


def kept_with_badges(stored):
    features = FEATURES._replace(
        list_kinds=lambda every: (*FEATURES.list_kinds(every), Badges, SecretBadges)
    )
    return Services(Shelf(stored), 0, Device(), features).kept


def test_a_new_kind_is_merged_from_a_backup_by_being_listed():
    here, there = kept_with_badges({}), kept_with_badges({})
    here.of(Badges).add("a", Badge(3))
    there.of(Badges).add("a", Badge(1))
    there.of(Badges).add("b", Badge(2))
    assert Merge(here, there.for_backup()).report == "Added 1 badge."
    assert here.of(Badges).readable() == {"a": Badge(3), "b": Badge(2)}


def test_two_tabs_use_the_same_merge():
    stored = {}
    one, other = kept_with_badges(stored), kept_with_badges(stored)
    one.of(Badges).add("a", Badge(3))
    other.of(Badges).add("a", Badge(1))
    assert kept_with_badges(stored).of(Badges).get("a") == Badge(3)


def test_a_kind_may_stay_out_of_backups_both_ways():
    here, there = kept_with_badges({}), kept_with_badges({})
    there.of(SecretBadges).add("a", Badge(1))
    assert there.for_backup() == {}
    Merge(here, there.store.texts)
    assert here.store.texts == {}


def test_its_room_and_its_damage_go_by_its_own_names():
    kept = kept_with_badges({"parlor:badge:a": '{"format":1,"stars":"many"}'})
    assert kept.usage(kept.kinds()) == [(Badges.SHARE, 100)]
    (damaged,) = kept.of(Badges).damaged()
    assert damaged.noun == "A badge"
    assert "“stars”" in damaged.why


@pytest.mark.parametrize("kind", EVERY_KIND)
def test_no_kind_claims_another_s_keys(kind):
    assert [each for each in EVERY_KIND if kind.PREFIX.startswith(each.PREFIX)] == [kind]


def test_only_kinds_that_every_page_has_stay_out_of_backups():
    assert {kind for kind in EVERY_KIND if not kind.IN_BACKUPS} <= {*FEATURES.list_kinds(False)}


def word_list(length):
    return {"parlor:list:a": json.dumps({"format": 1, "title": "Pets", "text": "cat\n" * length})}


def test_the_lobby_fetches_the_classroom_only_to_say_what_fills_the_storage():
    assert Visitor("", word_list(10)).fetched == []
    assert "100% of it is word lists" in Visitor("", word_list(850_000)).text


def test_a_nearly_full_lobby_opens_without_the_classroom_s_code():
    visitor = Visitor("", word_list(850_000), online=False).tap("leave")
    assert visitor.screen == "lobby"
    assert "Storage is nearly full" in visitor.text


def test_a_save_s_progress_is_kept_as_a_message_and_an_old_one_s_as_it_was():
    save = json.loads(write_game(new_match("uffda", "human,easy", rounds=3), TableSetup(), 1))
    assert isinstance(read_game(json.dumps(save)).progress, Message)
    assert "Round 1 of 3" in Visitor("", {"parlor:match:a": json.dumps(save)}).text
    save["label"]["progress"] = "Round 2 of 3"
    assert "Round 2 of 3" in Visitor("", {"parlor:match:a": json.dumps(save)}).text


def test_an_activity_is_stored_as_it_always_was_and_shown_as_a_message():
    task = task_for(ActivityCode.RACE, {})
    assert json.dumps(task) == json.dumps(task_for("Class race", {}))
    assert isinstance(task_for("Class race", {}).activity_name, Message)
