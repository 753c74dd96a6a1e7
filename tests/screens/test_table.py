import random

import pytest

from game.catalog import CATALOG, find_game
from game.core.director import SPEEDS
from game.core.saves import write_save
from game.table.sheets import SPEED_LABELS
from tests.contract.probes import probe_for
from tests.matches import new_match, play_until
from tests.screens.visitor import Visitor

DEAL = "0/1 1/2 3/4 | 0/2 5/6 7/8 | 9/9 8/8 7/7"


def against_a_bot(**options):
    return Visitor.at(new_match("uffda", "human,medium", deal=DEAL, **options))


def test_every_move_is_saved_and_a_reload_comes_back_to_it():
    visitor = against_a_bot().tap("held-01", "end-0-0")
    assert visitor.save["moves"] == ["0 lay 0/1 0"]
    assert visitor.html == visitor.reload().html


def test_a_refused_move_changes_nothing_and_shows_and_speaks_the_reason():
    visitor = against_a_bot().tap("held-34", "end-0-0")
    reason = "3/4 doesn’t fit there: it needs the number 0."
    assert reason in visitor.text
    assert visitor.spoken[-1] == reason
    assert visitor.save["moves"] == []


def test_a_tap_from_an_earlier_turn_is_dropped():
    visitor = against_a_bot(calls="auto")
    stale = visitor.page.by_id["draw"]["data-action"]
    moves = visitor.tap("draw").wait(10).save["moves"]
    assert visitor.send(stale, "draw").save["moves"] == moves


@pytest.mark.parametrize("pause", ["panel pause", "panel rules", "visibility hidden"])
def test_bots_wait_behind_a_sheet_and_in_a_hidden_tab(pause):
    visitor = against_a_bot(calls="auto").tap("draw", pause=0).send(pause).wait(60)
    assert visitor.save["moves"] == ["0 draw"]
    visitor.send("close").send("visibility visible")
    assert len(visitor.wait(0.5).save["moves"]) == 1
    assert len(visitor.wait(2).save["moves"]) == 2


def test_the_speed_is_remembered():
    visitor = against_a_bot(calls="auto").tap("open-pause", "speed-instant").reload()
    assert len(visitor.tap("draw", pause=0).save["moves"]) == 2


def test_a_game_that_moves_on_in_another_tab_is_closed_here():
    visitor = against_a_bot()
    Visitor(visitor.link, beside=visitor).tap("draw")
    visitor.send("stored parlor:match:set")
    assert visitor.screen == "lobby"
    assert "another tab" in visitor.text
    assert visitor.tap("resume-set", "next").save["moves"] == ["0 draw", "0 next"]


def test_bots_alone_play_to_the_result():
    assert Visitor("game=uffda&seats=easy,easy&rounds=2&seed=1").wait(3600).screen == "result"


@pytest.mark.parametrize("game_id", CATALOG)
@pytest.mark.parametrize("people", [1, 2])
def test_hidden_cards_never_reach_the_page(game_id, people):
    players = ",".join(["human"] * people + ["easy"])
    match = play_until(new_match(game_id, players), lambda m: len(m.moves) > 12)
    visitor = Visitor.at(match)
    before = visitor.html
    shuffled = probe_for(game_id).reshuffle(match.state, visitor.table.viewer, random.Random(1))
    visitor.match._states[-1] = shuffled
    assert visitor.send("close").html == before


@pytest.mark.parametrize("game_id", CATALOG)
@pytest.mark.parametrize("players", ["human,easy", "human,human,medium"])
def test_no_run_of_taps_breaks_a_table(game_id, players):
    rng = random.Random(players)
    match = new_match(game_id, players, **find_game(game_id).quick_options)
    visitor = Visitor.at(new_match(game_id, players) if "medium" in players else match)
    for _ in range(3000):
        controls = visitor.page.by_id.items()
        live = [name for name, each in controls if "data-play" in each and each.get("data-action")]
        if visitor.has("typed") and rng.random() < 0.2:
            visitor.fill("typed", rng.choice(["", "cat", "a", "b|c", "é-", "<i>", "\ud800 z"]))
            continue
        if visitor.screen == "result" or len(visitor.save["moves"]) > 40:
            break
        if visitor.has("hand") and visitor.has("submit") and rng.random() < 0.3:
            # Random taps alone would seldom finish a turn.
            visitor.tap(*visitor.ids("clear")).tap(visitor.ids("pick-")[0], "submit")
            continue
        visitor.tap(rng.choice(live), pause=rng.choice([0.1, 0.4, 2])) if live else visitor.wait(2)
    assert len(visitor.save["moves"]) > 10 or visitor.screen == "result"
    assert write_save(visitor.reload().match).count(visitor.save["moves"][-1])


def test_the_news_is_the_last_line_of_the_story_even_after_an_event_with_none():
    table = against_a_bot().tap("held-01", "end-0-0", "coin", "next", pause=0).table
    assert table.events(None)[-1].kind == "next"
    assert table.news() == "You took your coin off."


def test_every_speed_has_a_label():
    assert list(SPEED_LABELS) == list(SPEEDS)
