"""What the contract suite needs to know of UFF-DA's state."""

from collections import Counter

from game.uffda.rules.branches import table_cards
from game.uffda.rules.cards import DECK, card_name, is_double, other_number

RANDOM_GAMES = 1000


def random_options(options, rng):
    # Mostly short games, so that all of them take about a minute.
    return options | {"rounds": options["rounds"] if rng.random() < 0.1 else rng.choice("112")}


def check(state):
    cards = [*table_cards(state), *state.stock, *(card for hand in state.hands for card in hand)]
    assert sorted(cards) == list(DECK)
    assert state.branches[-1].coin
    if state.branches[-1].laid:
        assert all(branch.laid for branch in state.branches)
    if not state.round_over:
        assert all(state.hands)
    for offence in state.offences:
        assert not state.settings.auto_calls
        assert state.turn.number - offence.turn in (0, 1)
        if offence.call == "uffda":
            assert len(state.hands[offence.seat]) == 1
            assert offence.seat not in state.said
    assert all(len(state.hands[seat]) <= 2 for seat in state.said)
    if state.round_over:
        _check_branches(state)


def _check_branches(state):
    open_doubles = set()
    for branch in state.branches:
        ends = Counter([(state.centre[0], state.centre)])
        for card, end in branch.laid:
            assert end.number in card
            assert ends[end] > 0
            ends[end] -= 1
            ends[other_number(card, end.number), card] += 2 if is_double(card) else 1
        assert +ends == Counter(branch.ends)
        open_doubles |= {end.on for end in branch.ends if branch.laid and is_double(end.on)}
    assert open_doubles == ({state.open_double.end.on} if state.open_double else set())


def reshuffle(state, seat, rng):
    """The same table, with every card that the seat can't see somewhere else."""
    hidden_seats = [n for n in range(state.players) if n != seat and not state.round_over]
    hidden = [*state.stock, *(card for n in hidden_seats for card in state.hands[n])]
    swap = dict(zip(hidden, rng.sample(hidden, len(hidden)), strict=True))
    return state._replace(
        seed=rng.getrandbits(32),
        hands=tuple(tuple(swap.get(card, card) for card in hand) for hand in state.hands),
        stock=tuple(swap[card] for card in state.stock),
        turn=state.turn._replace(drawn=swap.get(state.turn.drawn, state.turn.drawn)),
    )


def rule_breaking(state, move):
    """Changes to a legal move, each of which breaks a rule."""
    if move.verb in ("lay", "draw", "pass", "keep", "coin", "next", "give"):
        yield move._replace(seat=(move.seat + 1) % state.players)
    if move.verb in ("lay", "give"):
        not_held = next(card for card in DECK if card not in state.hands[move.seat])
        yield move._replace(args=(card_name(not_held), *move.args[1:]))
    if move.verb == "lay":
        yield move._replace(args=(move.args[0], str(state.players)))
    if move.verb in ("draw", "pass"):
        yield move._replace(verb="pass" if move.verb == "draw" else "draw")
    if move.verb == "coin":
        yield move._replace(args=("on" if move.args == ("off",) else "off",))
    if move.verb == "catch":
        yield move._replace(seat=int(move.args[0]), tied=())
