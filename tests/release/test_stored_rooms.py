"""A browser's storage once rooms had come, less its keys. The file is never made again.

Maya finished Word Rummy as Ana's guest. She then hosted UFF-DA for Ana and a bot, and paused it.
"""

import json
from pathlib import Path

from tests.live.party import CODE, Party
from tests.screens.visitor import Visitor

STORAGE = json.loads((Path(__file__).with_name("rooms") / "storage.json").read_text("utf-8"))
HOSTED, VISITED = "18730eb4c0", "dc533156d9"
ANAS_DEVICE = "91f9b86145906e0c03622e8519c2c687"


def test_its_games_and_rooms_are_listed_and_left_as_they_are():
    visitor = Visitor("saves", STORAGE)
    assert len(visitor.ids("resume-")) == 2
    assert "Word Rummy1–" in visitor.text
    visitor.send("go friends")
    assert all(visitor.has(f"room-{each}") for each in (HOSTED, VISITED))
    assert visitor.stored == STORAGE


def test_the_game_played_as_a_guest_opens_to_its_result_and_review():
    visitor = Visitor("saves", STORAGE).tap("resume-c48c4a48e2")
    assert visitor.screen == "result"
    assert "Ana 16, Maya 50" in visitor.text
    assert "UNG was refused, with 0 for and 1 against." in visitor.match.story(0)
    assert visitor.tap("menu-review").screen == "review"


def test_the_hosted_room_opens_as_it_was_left_and_its_guest_has_her_seat():
    party = Party()
    host = party.open("", stored=STORAGE).tap("resume-fc65f5f309")
    assert host.screen == "table"
    assert "rehost" in host.commands
    assert len(host.match.moves) == 6
    assert "The room is locked" in party.join("Ana").text
    ana = party.open("")
    ana.peer = ANAS_DEVICE
    ana.send(f"go join={CODE}").fill("my-name", "Ana").tap("sit-down")
    assert ana.table.names == ["Maya", "Ana", "Moose"]
    assert sorted(ana.table.latest.views[1].hand) == [(2, 5), (2, 6), (2, 7), (3, 6), (5, 7)]
    assert ana.has("hint")
    assert "Paused by the host" in ana.text


def test_the_visited_room_is_joined_again_by_its_code():
    assert Party().open("friends", stored=STORAGE).tap(f"room-{VISITED}").link == "join=5HK283248P"
