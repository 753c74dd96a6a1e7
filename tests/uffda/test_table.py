import re
from itertools import combinations

import pytest

from game.core.chance import Chance
from game.core.errors import IllegalMove
from game.uffda.puzzles.notation import bare_table
from game.uffda.rules.branches import extend, open_places
from game.uffda.rules.cards import DECK
from game.uffda.table.seating import HEIGHT, HUB, WIDTH
from game.uffda.table.spread import spread_evenly, spread_out
from game.uffda.table.tree import lay_out
from tests.matches import new_match, play, play_until
from tests.screens.visitor import Visitor


def lit(visitor):
    return [end for end in visitor.ids("end-") if "lit" in visitor.page.by_id[end]["class"]]


def test_choosing_a_card_lights_up_where_it_fits():
    match = new_match("uffda", "human,medium", deal="0/1 1/2 3/4 | 0/2 5/6 7/8 |")
    visitor = Visitor.at(match)
    assert lit(visitor) == []
    assert lit(visitor.tap("held-01")) == ["end-1-0", "end-0-0"]
    assert lit(visitor.tap("held-34")) == []


def test_a_drawn_card_that_fits_is_chosen_for_you():
    match = new_match("uffda", "human,easy", deal="1/2 3/4 | 5/6 7/8 | 0/9", calls="auto")
    visitor = Visitor.at(match).tap("draw")
    assert lit(visitor) == ["end-1-0", "end-0-0"]
    assert visitor.has("keep")


def row_of(visitor, card):
    (cell,) = (
        cell
        for cell in lay_out(visitor.table.scene().view.state.branches[0], (0, 0))
        if cell.laid and cell.laid.card == card
    )
    return cell.row


@pytest.mark.parametrize("side", [0, 1])
def test_a_card_lands_on_the_side_of_the_double_that_was_tapped_and_stays_there(side):
    match = new_match("uffda", 2, deal="0/6 6/6 6/8 9/9 | 0/2 2/6 7/8 |", calls="auto")
    visitor = Visitor.at(play(match, "0 lay 0/6 0", "1 lay 0/2 1", "0 lay 6/6 0"))
    visitor.tap("reveal-0", "held-68", f"end-0-{side}")
    assert row_of(visitor, (6, 8)) == side
    visitor.reload().tap("reveal-1", "held-26")
    visitor.tap(*lit(visitor))
    assert row_of(visitor, (6, 8)) == side
    assert row_of(visitor, (2, 6)) == 1 - side


@pytest.mark.parametrize("side", [0, 1])
def test_a_puzzle_s_card_lands_on_the_side_that_was_tapped_too(side):
    visitor = Visitor("puzzle=uffda&table=0/0,0/6&hand=6/6+6/8+2/6+2/3").wait(1)
    visitor.tap("held-66", "end-0-0", "held-68", f"end-0-{side}")
    assert f'grid-area:{side + 1}/3/span 1/-1"><span id="laid-68"' in visitor.html


def test_the_lesson_points_at_the_right_end_after_a_lay_on_the_second_side():
    visitor = Visitor("game=uffda&role=learner")
    while visitor.screen != "result":
        taps = visitor.table.latest.lesson_step.points_at
        visitor.tap(*(("held-68", "end-0-1") if "held-68" in taps else taps)).wait(0.5)
        assert not visitor.has("refusal")
    assert "0 lay 6/8 0 6/6 second" in visitor.save["moves"]


@pytest.mark.parametrize("lay", ["0/6 0 0/0 second", "0/6 0 0/0 third", "0/6 0 0/0 second 1"])
def test_only_an_open_double_has_a_second_side(lay):
    with pytest.raises(IllegalMove):
        play(new_match("uffda", 2, deal="0/6 6/6 | 0/2 2/6 |"), f"0 lay {lay}")


def test_a_laid_out_branch_shows_each_card_and_end_once_without_overlap():
    for seed in range(30):
        state = play_until(new_match("uffda", 2, seed), lambda m: m.state.round_over).state
        for branch in state.branches:
            cells = lay_out(branch, state.centre)
            assert sorted(cell.laid for cell in cells if cell.laid) == sorted(branch.laid)
            assert [cell.free_end for cell in cells if cell.free_end] == list(branch.ends)
            squares = [(c.column, c.row + step) for c in cells for step in range(c.rows)]
            assert len(squares) == len(set(squares))


@pytest.mark.parametrize("players", range(2, 9))
def test_on_a_wide_table_every_card_has_a_spot_and_every_free_end_has_room(players):
    for seed in range(3):
        match = new_match("uffda", players, seed, calls="auto")
        state = play_until(match, lambda m: m.state.round_over).state
        spreads = spread_out([tuple(lay_out(branch, state.centre)) for branch in state.branches])
        for branch, spread in zip(state.branches, spreads, strict=True):
            assert sorted(dict(spread.cards)) == sorted(laid.card for laid in branch.laid)
            assert len(spread.ends) == len(branch.ends)
        ends = [end for spread in spreads for end in spread.ends]
        assert all(0 < end.real < WIDTH and 0 < end.imag < HEIGHT for end in ends)
        # 44 px, on the narrowest screen that shows the star.
        assert min(abs(a - b) for a, b in combinations(ends, 2)) * 1000 / WIDTH >= 44
        assert spreads[0].ends[0].imag > HUB.imag


def forked_tables(branches, seed):
    """The trees after every fourth card, while the deck is laid with its doubles first."""
    chance, state = Chance(seed), bare_table(0, branches)
    cards = list(DECK[1:])
    while lays := [(c, at) for at in open_places(state, 0) for c in cards if at.end.number in c]:
        card, place = chance.choice([lay for lay in lays if lay[0][0] == lay[0][1]] or lays)
        cards.remove(card)
        state = extend(state, card, place)
        if len(cards) % 4 == 0:
            yield [tuple(lay_out(branch, state.centre)) for branch in state.branches[:-1]]


def gap_to_card(end, card, spot, wider, taller):
    """As star.css draws a card, in a window that stretches the table by so much."""
    length, width = (1, 1.4) if card[0] == card[1] else (0.16 if spot.folded else 1.4, 1)
    off = complex((end - spot.at).real * wider, (end - spot.at).imag * taller) / spot.way
    along, across = abs(off.real) - length * spot.size / 2, abs(off.imag) - width * spot.size / 2
    return abs(complex(max(along, 0), max(across, 0)))


@pytest.mark.parametrize(
    ("branches", "spread"),
    [(3, spread_out), (6, spread_out), (9, spread_out)]
    + [(count, lambda trees: spread_evenly(trees, 5)) for count in (1, 3, 9)],
)
def test_on_a_wide_table_no_free_end_covers_a_card_or_another_end(branches, spread):
    lit_radius = 1.35 * 0.9 / 2
    for trees in (each for seed in range(3) for each in forked_tables(branches, seed)):
        spreads = spread(trees)
        ends = [end for each in spreads for end in each.ends]
        cards = [card for each in spreads for card in each.cards]
        for stretch in ((1, 1), (38 / WIDTH, 1), (1, 16 / HEIGHT)):
            gaps = (gap_to_card(end, *card, *stretch) for end in ends for card in cards)
            assert min(gaps) >= lit_radius
        assert all(abs(a - b) >= 1.5 for a, b in combinations([HUB, *ends], 2))
        assert all(0 < end.real < WIDTH and 0 < end.imag < HEIGHT for end in ends)
        assert all({*each.ends} <= {line[-1] for line in each.lines} for each in spreads)


def test_the_table_turns_so_that_the_next_person_s_branch_is_nearest():
    visitor = three_people()
    assert visitor.ids("lane-") == ["lane-3", "lane-1", "lane-2", "lane-0"]
    visitor.tap("reveal-0", "held-01", "end-0-0", "next")
    turned = ["lane-3", "lane-2", "lane-0", "lane-1"]
    assert visitor.ids("lane-") == turned
    assert visitor.tap("reveal-1").ids("lane-") == turned


def test_the_keyboard_starts_on_one_s_own_branch():
    visitor = Visitor.at(new_match("uffda", "human,easy", deal="0/1 1/2 | 0/2 5/6 |"))
    ends = lit(visitor.tap("held-01"))
    assert [end for end in ends if "data-focus" in visitor.page.by_id[end]] == ["end-0-0"]


def test_the_result_shows_the_last_card_and_names_the_best_play():
    match = new_match("uffda", "human,easy", deal="0/1 | 5/6 7/8 |", rounds=1, calls="auto")
    visitor = Visitor.at(match).tap("held-01", "end-0-0")
    assert "latest" in visitor.page.by_id["laid-01"]["class"]
    assert "You went out with 0/1, leaving 26 points unplayed." in visitor.text


def down_to_one(bot, seed):
    match = new_match("uffda", f"human,{bot}", seed, deal="0/1 9/9 | 7/7 8/8 6/6 | 5/5")
    return Visitor.at(match).tap("held-01", "end-0-0")


def was_caught(visitor):
    return any("catch" in move for move in visitor.save["moves"])


def test_a_newcomer_at_an_easy_table_is_reminded_before_being_punished():
    punished = 0
    for seed in range(8):
        visitor = down_to_one("easy", seed).wait(60)
        assert "One card left: say UFF-DA!" in visitor.text
        assert "say UFF-DA! first" in visitor.tap("next").wait(60).text
        assert visitor.save["moves"] == ["0 lay 0/1 0"]
        punished += was_caught(visitor.tap("next").wait(60))
    assert punished


@pytest.mark.parametrize(("level", "reminded"), [("level1", True), ("level2", False)])
def test_reminders_go_by_the_bots_level(level, reminded):
    assert ("One card left" in down_to_one(level, 1).text) == reminded


def test_a_stronger_table_gives_no_reminder():
    visitor = down_to_one("hard", 1)
    assert "One card left" not in visitor.text
    assert was_caught(visitor.wait(5))


def test_the_coin_reminder_is_given_twice_and_then_no_more():
    match = new_match(
        "uffda",
        "human,easy",
        deal="0/1 9/9 8/9 | 7/7 8/8 6/6 5/5 |" + " 2/2 3/3 4/4 2/3 3/4 4/5 5/6 6/7",
    )
    visitor = Visitor.at(play(match, "0 lay 0/1 0", "0 coin off", "0 next"))
    reminded = []
    for _ in range(3):
        visitor.wait(30).tap("draw", "next")
        reminded.append("put your coin on before NEXT" in visitor.text)
        if reminded[-1]:
            visitor.tap("next")
    assert reminded == [True, True, False]


def three_people():
    deal = "0/1 9/9 | 0/2 7/7 8/8 | 0/3 5/5 6/6 |"
    return Visitor.at(new_match("uffda", 3, deal=deal, names=["Ann", "Bob", "Cy"]))


def test_the_curtain_hides_every_hand_and_shows_the_table_and_a_catch_for_each():
    visitor = three_people().tap("reveal-0", "held-01", "end-0-0", "next")
    assert visitor.screen == "curtain"
    assert visitor.ids("held-") == []
    assert visitor.has("laid-01")
    assert visitor.ids("catch-") == ["catch-0", "catch-1", "catch-2"]
    assert visitor.tap("reveal-1").ids("held-") == ["held-02", "held-77", "held-88"]
    assert visitor.reload().screen == "curtain"


def test_a_catcher_chooses_behind_a_curtain_of_their_own():
    visitor = three_people().tap("reveal-0", "held-01", "end-0-0", "next", "catch-2")
    assert visitor.screen == "curtain"
    assert visitor.ids("reveal-") == ["reveal-2"]
    visitor.tap("reveal-2", "held-66", "give")
    assert visitor.screen == "curtain"
    assert visitor.ids("reveal-") == ["reveal-1"]
    assert "6/6" not in visitor.text + visitor.spoken[-2]


def test_uffda_can_be_said_from_behind_the_curtain():
    visitor = three_people().tap("reveal-0", "held-01", "end-0-0", "next", "say-0", "catch-1")
    assert "False call" in visitor.text


def test_the_curtain_stops_the_bots_clock():
    match = new_match("uffda", "human,human,hard", deal="0/1 9/9 | 0/2 7/7 | 5/5 6/6 4/4 |")
    visitor = Visitor.at(play(match, "0 lay 0/1 0", "0 next"))
    assert not was_caught(visitor.wait(60))
    assert was_caught(visitor.tap("reveal-1").wait(5))


def test_the_curtain_s_buttons_are_the_same_whether_or_not_a_player_forgot():
    forgot = three_people().tap("reveal-0", "held-01", "end-0-0", "next")
    said = three_people().tap("reveal-0", "held-01", "end-0-0", "say", "next")
    assert forgot.ids(("say-", "catch-")) == said.ids(("say-", "catch-"))


@pytest.mark.parametrize("players", ["human,human", "human,hard,human"])
def test_on_one_device_a_drawn_card_that_does_not_fit_is_seen_before_the_curtain_falls(players):
    deal = " | ".join(["1/2 3/4", "5/6 7/8", "2/2 3/3"][: players.count(",") + 1]) + " | 4/8"
    visitor = Visitor.at(new_match("uffda", players, deal=deal, calls="auto"))
    visitor.tap("reveal-0", "draw").wait(60)
    assert "You drew 4/8, which doesn’t fit." in visitor.text
    assert visitor.has("held-48")
    assert visitor.ids("reveal-") == []
    assert visitor.save["moves"] == ["0 draw"]
    assert visitor.tap("hand-on").wait(9).screen == "curtain"
    assert visitor.ids("held-") == []
    assert "4/8" not in visitor.text


def test_the_card_that_a_last_double_draws_is_seen_too():
    match = new_match("uffda", 2, deal="0/1 1/1 | 0/2 5/6 7/8 | 4/8", calls="auto")
    visitor = Visitor.at(play(match, "0 lay 0/1 0", "1 lay 0/2 1"))
    assert visitor.tap("reveal-0", "held-11", "end-0-0").ids("held-") == ["held-48"]


def test_alone_a_drawn_card_is_named_and_stays_marked_while_the_bot_plays_on():
    match = new_match("uffda", "human,easy", deal="1/2 3/4 | 0/6 7/8 | 4/8", calls="auto")
    visitor = Visitor.at(match).tap("draw")
    assert "You drew 4/8, which doesn’t fit." in visitor.text
    assert not visitor.has("hand-on")
    assert "new" in visitor.wait(5).page.by_id["held-48"]["class"]
    assert len(visitor.save["moves"]) == 2


def test_the_curtain_keeps_its_place_under_the_catchers_while_a_bot_plays():
    match = new_match("uffda", "human,easy,human", deal="0/1 9/9 8/9 | 0/2 7/7 8/8 | 5/5 6/6 |")
    visitor = Visitor.at(play(match, "0 lay 0/1 0", "0 next"))
    rows = ("catchers", "curtain", "reveal-", "status")
    assert visitor.ids(rows) == ["catchers", "curtain", "status"]
    assert "Waiting for Moose" in visitor.text
    assert visitor.wait(30).ids(rows) == ["catchers", "curtain", "reveal-2", "status"]


def test_being_caught_and_the_card_given_are_told_until_one_next_plays():
    hands = ["0/1 9/9", *(f"1/{n} 2/{n}" for n in range(3, 10))]
    match = new_match("uffda", 8, deal=" | ".join([*hands, ""]), names=list("ABCDEFGH"))
    play(match, "0 lay 0/1 0", "0 next", "2 catch 0 uffda", "2 give 2/4", "2 uffda")
    play(match, *(f"{seat} {verb}" for seat in range(1, 8) for verb in ("draw", "next")))
    visitor = Visitor.at(match)
    assert not visitor.has("penalty")
    visitor.tap("reveal-0")
    assert "C caught you!You forgot UFF-DA! Penalty card: 2/4." in visitor.text
    assert "given" in visitor.page.by_id["held-24"]["class"]
    assert not visitor.tap("draw").has("penalty")
    assert "given" not in visitor.page.by_id["held-24"]["class"]


def test_the_table_sees_who_was_caught_and_nobody_else_is_told_of_a_penalty():
    visitor = three_people().tap("reveal-0", "held-01", "end-0-0", "next", "catch-2")
    assert visitor.text.count("Caught!") == 1
    assert not visitor.tap("reveal-2", "held-66", "give", "reveal-1").has("penalty")


def test_a_penalty_that_is_drawn_is_told_too():
    match = new_match("uffda", 2, deal="0/1 9/9 | 7/7 | 4/8", names=["Ann", "Bob"])
    visitor = Visitor.at(play(match, "0 lay 0/1 0", "1 catch 0 uffda")).tap("reveal-0")
    assert "Bob caught you!You forgot UFF-DA! Penalty card: 4/8." in visitor.text
    assert "given" in visitor.page.by_id["held-48"]["class"]


def test_at_a_full_table_every_end_of_a_player_s_branch_has_their_face():
    match = play_until(new_match("uffda", "human" + ",easy" * 7, 3), lambda m: len(m.moves) > 80)
    faces = re.findall(r'class="owner"[^>]*><span[^>]* data-seat="(\d)"', Visitor.at(match).html)
    ends = [seat for seat in range(8) for _ in match.state.branches[seat].ends]
    assert len(ends) > 8
    assert sorted(map(int, faces)) == ends
