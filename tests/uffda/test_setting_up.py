import pytest

from game.uffda.rules.cards import DECK, points
from tests.matches import new_match, play_until
from tests.uffda.positions import Position


def test_u1_the_deck_has_one_of_each_card_worth_its_two_numbers():
    assert len(set(DECK)) == len(DECK) == 55
    assert {frozenset(card) for card in DECK} == {
        frozenset((a, b)) for a in range(10) for b in range(10)
    }
    assert points([(4, 9), (6, 6)]) == 25


def test_u2_each_round_has_the_next_double_in_the_centre():
    match = new_match("uffda", 3)
    for number in range(10):
        state = play_until(match, lambda m, n=number: m.state.round == n + 1).state
        assert state.centre == (number, number)
        assert state.centre not in sum(state.hands, state.stock)
    assert len(play_until(match, lambda _: False).state.results) == 10


@pytest.mark.parametrize("rounds", [1, 4, 9])
def test_u2_a_short_game(rounds):
    match = play_until(new_match("uffda", 2, rounds=rounds), lambda _: False)
    assert len(match.state.results) == rounds


def test_u3_the_lowest_card_starts_and_those_who_tie_draw_again():
    ties = 0
    for seed in range(60):
        match = new_match("uffda", 6, seed)
        seats = list(range(6))
        cuts = [event.shown for event in match.events() if event.kind == "cut"]
        for shown in cuts:
            assert [seat for seat, _ in shown] == seats
            lowest = min(sum(card) for _, card in shown)
            seats = [seat for seat, card in shown if sum(card) == lowest]
        assert seats == [match.state.turn.seat]
        assert len(sum(match.state.hands, match.state.stock)) == 54
        ties += len(cuts) > 1
    assert ties


def test_u3_the_winner_starts_the_next_round():
    position = Position("5/6 7/8", "0/1", top="9/9").play("0 draw, 0 next, 1 lay 0/1 1, table deal")
    assert position.state.round == 2
    assert position.state.turn.seat == 1


@pytest.mark.parametrize(
    ("hands", "last_starter", "starter"),
    [
        (("8/9", "5/6", "1/2"), 0, 2),
        (("1/4", "8/9", "2/3"), 0, 0),
        (("1/4", "8/9", "2/3"), 1, 2),
        (("1/4", "2/3", "8/9"), 2, 0),
    ],
)
def test_u3_after_a_terminated_round_the_fewest_points_start(hands, last_starter, starter):
    position = Position(*hands, stock="")
    position.state = position.state._replace(starter=last_starter)
    assert position.play("0 pass, 0 next, table deal").state.turn.seat == starter


@pytest.mark.parametrize(
    ("players", "size"), [(2, 7), (3, 7), (4, 7), (5, 6), (6, 5), (7, 4), (8, 4)]
)
def test_u4_hand_sizes_which_are_public(players, size):
    public = new_match("uffda", players).view().state
    assert [len(hand) for hand in public.hands] == [size] * players
    assert len(public.stock) == 54 - players * size


def test_u5_every_branch_begins_with_a_coin_and_needs_the_centre_s_number():
    position = Position("0/1 5/6", "2/3", "3/4")
    assert [(position.coin(n), position.ends(n)) for n in range(4)] == [(True, [0])] * 4
    position.refuses("0 lay 5/6 0", "needs the number 0")


def test_friends_with_one_seed_get_the_same_cards_however_they_played():
    def second_deal(level):
        return play_until(new_match("uffda", 3, 9), lambda m: m.state.round == 2, level).state

    one, other = second_deal("easy"), second_deal("random")
    assert one.results != other.results
    assert one.hands == other.hands
    assert one.stock == other.stock
