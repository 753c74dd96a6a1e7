import pytest

from game.app.device import Device
from game.app.effects import Copy
from game.catalog import CATALOG
from game.core.packing import pack
from game.core.saves import write_save
from game.pages.sharing import daily_link
from tests.matches import new_match, play_until
from tests.screens.visitor import Visitor

PUBLIC = Device("https://games.example/parlor/")


def shared_link(visitor):
    return visitor.tap("open-pause", "menu-share").page.by_id["link"]["value"]


@pytest.mark.parametrize("game_id", CATALOG)
def test_a_shared_deal_has_the_same_cards_and_no_names(game_id):
    visitor = Visitor(f"setup={game_id}", device=PUBLIC).fill("name-0", "Ann").tap("deal")
    address, _, link = shared_link(visitor).partition("#")
    assert address == f"{PUBLIC.address}{game_id}.html"
    assert "Ann" not in link
    assert not visitor.has("address")
    mine, theirs = visitor.save, Visitor(link).save
    assert mine["seed"] == theirs["seed"]
    assert mine["options"] == theirs["options"]


@pytest.mark.parametrize(
    ("host", "reach"),
    [
        *((host, "this computer") for host in ("localhost:8000", "127.0.0.1", "[::1]", "0.0.0.0")),
        *((host, "your own network") for host in ("192.168.1.4", "10.0.0.2", "pc7", "mac.local")),
    ],
)
def test_an_address_that_others_can_not_reach_is_warned_of_and_replaced(host, reach):
    visitor = Visitor("game=uffda", device=Device(f"http://{host}/"))
    assert host in shared_link(visitor)
    assert reach in visitor.text
    for nonsense in ("javascript://x", "]@[::1/"):
        assert "not a web address" in visitor.fill("address", nonsense).text
    visitor.fill("address", " games.example/parlor/index.html#game=x").tap("share-close")
    snippet = visitor.tap("menu-embed").page.by_id["snippet"]["value"]
    assert visitor.page.by_id["link"]["value"].startswith(f"{PUBLIC.address}uffda.html#game=")
    assert "max-width:100%" in visitor.page.by_id["picture"]["value"]
    assert snippet.startswith(f'<iframe src="{PUBLIC.address}uffda.html#game=uffda')
    assert "embed=1" in snippet
    assert "\n" not in snippet
    assert reach not in visitor.text


@pytest.mark.parametrize("game_id", CATALOG)
def test_a_daily_deals_link_opens_and_has_a_result_to_copy(game_id):
    save = Visitor(str(daily_link(CATALOG[game_id], 20270115))).save
    match = new_match(game_id, "human,medium", save["seed"], **save["options"])
    visitor = Visitor.at(play_until(match, lambda _: False)).tap(
        "menu-share-result", "copy-summary"
    )
    (copied,) = [effect.text for effect in visitor.effects if isinstance(effect, Copy)]
    assert all(part in copied for part in ("daily deal 2027-01-15", "win", "seed=20270115"))


def test_a_game_that_is_carried_in_a_link_is_checked_first():
    carried = pack(write_save(play_until(new_match("uffda", "human,easy"), lambda m: m.moves)))
    assert len(Visitor(f"game=uffda&carry={carried}").save["moves"]) == 1
    for damaged in (carried[:-9], pack(" " * 3_000_000), "é"):
        visitor = Visitor(f"game=uffda&carry={damaged}")
        assert visitor.screen == "lobby"
        assert "damaged" in visitor.text
        assert visitor.stored == {}


def test_back_closes_a_dialog_and_then_a_sheet_before_it_leaves():
    visitor = Visitor().tap("quick-uffda", "open-pause", "menu-embed")
    assert not visitor.send("back ").has("embedding")
    assert visitor.has("pause")
    assert not visitor.send("back ").has("pause")
    assert visitor.screen == "table"
    assert visitor.send("back ").screen == "lobby"
