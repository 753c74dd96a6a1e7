from game.core.chance import Chance
from game.uffda.bots.cardsets import BIT, EVERY_CARD, card_set, with_any
from game.uffda.bots.guesses import guess_cards
from game.uffda.rules.branches import table_cards
from tests.matches import new_match, play
from tests.uffda.asking import moments


def guess_of(match, seat=0):
    return guess_cards(match.view(seat).state, seat, match.events(seat))


def lacking(match):
    return [number for number in range(10) if guess_of(match).seems_to_lack(1, number)]


def after_a_draw(hand):
    match = new_match("uffda", 2, deal=f"0/1 0/5 9/9 8/8 | {hand} | 7/7 6/6", calls="auto")
    return play(match, "0 lay 0/1 0", "1 lay 0/2 1", "0 lay 0/5 community", "1 draw")


def test_a_player_who_drew_is_dealt_none_of_the_numbers_open_to_them():
    match = after_a_draw("0/2 3/4 1/6")
    assert lacking(match) == [2, 5]
    guess, chance = guess_of(match), Chance(0)
    assert not any(guess.deal(chance)[0][1] & with_any((2, 5)) for _ in range(50))


def test_a_draw_by_choice_is_no_longer_believed_once_it_shows():
    match = after_a_draw("0/2 2/4 1/6")
    assert lacking(match) == [2, 5]
    assert 2 not in lacking(play(match, "0 draw", "1 lay 2/4 1"))


def test_a_card_given_as_a_penalty_is_remembered():
    match = new_match("uffda", 2, deal="0/1 5/5 9/9 8/8 | 0/2 3/4 |")
    play(match, "0 lay 0/1 0", "0 next", "1 lay 0/2 1", "0 catch 1 uffda", "0 give 9/9")
    guess, chance = guess_of(match), Chance(0)
    assert all(guess.deal(chance)[0][1] & BIT[9, 9] for _ in range(20))


def test_every_guessed_deal_has_the_right_sizes_and_each_card_once():
    chance = Chance(0)
    for players in ("random,random", "easy,random,easy,medium"):
        for match in moments(players, 3, rounds=2):
            state = match.state
            hands, stock = guess_of(match).deal(chance)
            assert hands[0] == card_set(state.hands[0])
            assert [hand.bit_count() for hand in hands] == [len(hand) for hand in state.hands]
            assert len(stock) == len(state.stock)
            assert sum(hands) + sum(stock) + card_set(table_cards(state)) == EVERY_CARD
