"""Set positions for UFF-DA's tests."""

import pytest

from game.core.errors import IllegalMove
from game.core.moves import parse_move
from game.uffda.rules import RULES
from game.uffda.rules.cards import card_name, parse_card
from tests.matches import new_match


class Position:
    """A set deal with seat 0 to start. `stock` cuts the stock down to the cards named."""

    def __init__(self, *hands, top="", stock=None, **options):
        deal = " | ".join((*hands, top if stock is None else stock))
        self.state = new_match("uffda", len(hands), deal=deal, **options).state
        self.events = []
        if stock is not None:
            cards = tuple(map(parse_card, stock.split()))
            turn = self.state.turn._replace(began_without_stock=not cards)
            self.state = self.state._replace(stock=cards, turn=turn)

    def play(self, *moves):
        """Each argument may hold several moves, with commas between."""
        for text in ",".join(moves).split(","):
            move = parse_move(text)
            assert self._is_listed(move), f"{text} is not among the listed moves"
            self.state, events = RULES.apply(self.state, move)
            self.events += events
        return self

    def refuses(self, move, reason):
        assert not self._is_listed(parse_move(move))
        with pytest.raises(IllegalMove, match=reason):
            RULES.apply(self.state, parse_move(move))
        return self

    def hand(self, seat):
        return " ".join(map(card_name, sorted(self.state.hands[seat])))

    def ends(self, branch):
        return [end.number for end in self.state.branches[branch].ends]

    def coin(self, branch):
        return self.state.branches[branch].coin

    @property
    def offences(self):
        return [(offence.seat, offence.call) for offence in self.state.offences]

    @property
    def points(self):
        return self.state.results[-1].points

    @property
    def terminated(self):
        return self.state.round_over and self.state.results[-1].winner is None

    def _is_listed(self, move):
        return all(
            any(
                listed.verb == move.verb and listed.args[: len(move.args)] == move.args
                for listed in RULES.moves(self.state, seat)
            )
            for seat in move.seats
        )
