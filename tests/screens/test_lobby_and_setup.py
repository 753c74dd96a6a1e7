from tests.matches import new_match, play
from tests.screens.visitor import Visitor


def test_one_tap_starts_the_quick_game():
    save = Visitor().tap("quick-uffda").save
    assert [seat["player"] for seat in save["seats"]] == ["human", "easy"]
    assert save["options"]["rounds"] == "1"
    assert save["options"]["calls"] == "auto"


def test_the_quick_game_s_result_leads_to_the_full_one():
    quick = new_match("uffda", "human,easy", deal="0/1 | 5/6 |", rounds=1, calls="auto")
    visitor = Visitor.at(play(quick, "0 lay 0/1 0"))
    assert visitor.screen == "result"
    assert "You win!" in visitor.text
    options = visitor.tap("full-game").save["options"]
    assert options == {"rounds": "10", "calls": "manual", "last-double": "cover"}


def test_set_up_starts_from_the_published_rules_and_keeps_what_was_chosen():
    visitor = Visitor().tap("setup-uffda", "add-seat", "add-seat", "remove-1")
    visitor.fill("name-0", "  Ann  Lee ").fill("player-3", "medium").fill("option-rounds", "4")
    save = visitor.tap("option-last-double-wins", "deal").save
    assert [tuple(seat.values()) for seat in save["seats"]] == [
        ("Ann Lee", "human"),
        ("Moose", "easy"),
        ("Loon", "medium"),
    ]
    assert save["options"] == {"rounds": "4", "calls": "manual", "last-double": "wins"}
    assert "Ann" not in visitor.link


def test_set_up_keeps_to_the_number_of_players():
    visitor = Visitor("setup=uffda")
    assert not visitor.ids("remove-")
    assert not visitor.tap(*["add-seat"] * 6, pause=0).has("add-seat")


def test_set_up_says_what_is_wrong_and_loses_nothing():
    visitor = Visitor("setup=uffda").fill("name-0", "Moose").fill("name-1", "Moose").tap("deal")
    assert visitor.screen == "setup"
    assert visitor.page.by_id["name-0"]["value"] == "Moose"
    assert "Two players are called “Moose”" in visitor.text


def test_a_bot_gives_up_its_name_to_a_person():
    visitor = Visitor("setup=uffda").fill("name-0", "moose")
    assert visitor.page.by_id["name-1"]["placeholder"] == "Loon"
    assert visitor.tap("deal").match.names == ["moose", "Loon"]


def test_a_name_stays_text_on_every_screen():
    name = "<img src=x onerror=f()>"
    visitor = Visitor("setup=uffda").fill("name-0", name).tap("deal").wait(20)
    for control in ("draw", "open-scores", "open-log", "leave", "open-saves"):
        visitor.tap(control)
        assert name in visitor.text
        assert "img" not in visitor.page.tags


def test_the_lobby_offers_games_in_progress_and_deletes_only_when_told_twice():
    visitor = Visitor().tap("quick-uffda").wait(20).tap("draw").wait(20)
    moves = visitor.save["moves"]
    (resume,) = visitor.tap("leave").reload().ids("resume-")
    assert visitor.tap(resume).save["moves"] == moves
    (delete,) = visitor.tap("leave").ids("delete-")
    assert visitor.tap(delete, "delete-no").stored
    assert not visitor.tap(delete, "delete-yes").stored


def test_a_damaged_save_is_explained_and_kept():
    stored = {"parlor:match:bad": '{"format": 1, "ga', "parlor:settings": "[oops"}
    visitor = Visitor("game=uffda&match=bad", stored)
    assert visitor.screen == "lobby"
    assert visitor.stored == stored
    assert "cut short" in visitor.text
    assert visitor.tap("quick-uffda").screen == "table"
