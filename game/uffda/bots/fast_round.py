"""One round with automatic calls, cut down for speed so that a bot can play it out many times.

It checks nothing and changes in place. The tests hold it to the real rules.
"""

from game.uffda.bots.cardsets import BIT, EVERY_CARD, POINTS, WITH_NUMBER, CardSet, card_set
from game.uffda.rules.branches import table_cards
from game.uffda.rules.rounds import BONUS_PER_ROUND
from game.uffda.rules.state import State
from game.uffda.rules.turns import may_take_coin

QuickLay = tuple[CardSet, int, int]
"""A card, its branch, and the number that it matches."""

NOBODY = -1


class FastRound:
    def __init__(self, state: State) -> None:
        """The table as everyone sees it. `dealt` adds the hands and the stock."""
        turn, double = state.turn, state.open_double
        self.bonus = BONUS_PER_ROUND * state.round
        self.cover_last_double = state.settings.cover_last_double
        self.hands: list[CardSet] = []
        self.stock: list[CardSet] = []
        self.off_table = EVERY_CARD ^ card_set(table_cards(state))
        self.ends = [[end.number for end in branch.ends] for branch in state.branches]
        self.coins = [branch.coin for branch in state.branches]
        if may_take_coin(state):
            self.coins[turn.seat] = False
        self.unstarted = sum(1 << n for n in range(state.players) if not state.branches[n].laid)
        self.open_sides = state.branches[double.branch].ends.count(double.end) if double else 0
        self.double_branch = double.branch if double else 0
        self.double_number = double.end.number if double else 0
        self.seat = turn.seat
        self.drawn = BIT[turn.drawn] if turn.drawn else 0
        self.has_laid = bool(turn.laid_on)
        self.began_without_stock = turn.began_without_stock
        self.idle_turns = state.idle_turns
        self.turns = 0
        self.over = False
        self.winner = NOBODY
        self.holding_back = NOBODY
        """A seat that lays nothing until someone else has."""
        self.draws_from_bottom = NOBODY
        """A seat whose draws leave the others' cards as they were, so that trials compare well."""

    def dealt(self, hands: list[CardSet], stock: list[CardSet]) -> "FastRound":
        """A copy to play on, with these cards."""
        copy = FastRound.__new__(FastRound)
        for name, value in vars(self).items():
            setattr(copy, name, value)
        copy.hands, copy.stock, copy.coins = hands[:], stock[:], self.coins[:]
        copy.ends = [ends[:] for ends in self.ends]
        return copy

    def scores(self) -> list[int]:
        return [
            -self.bonus if seat == self.winner else _points_in(hand)
            for seat, hand in enumerate(self.hands)
        ]

    def play_out(self) -> None:
        while not self.over:
            if self.seat != self.holding_back and (lay := self.likely_lay()):
                card, branch, number = lay
                self.lay(card, branch, number)
            else:
                self.lay_nothing()

    def likely_lay(self) -> QuickLay | None:
        """A hasty version of the rules of thumb, which looks one card ahead and not at chains."""
        seat = self.seat
        hand = self.hands[seat]
        layable = self.drawn or hand
        if self.open_sides:
            fitting = layable & WITH_NUMBER[self.double_number]
            return self._likely_filler(fitting) if fitting else None
        coins = self.coins
        community, coin_off = len(coins) - 1, 8 if coins[seat] else 0
        best, best_value = None, -100
        for branch in range(community if self.unstarted else community + 1):
            if branch != seat and not coins[branch]:
                continue
            for number in self.ends[branch]:
                matching = hand & WITH_NUMBER[number]
                fitting = matching & layable
                while fitting:
                    card = fitting & -fitting
                    fitting ^= card
                    value = POINTS[card.bit_length()]
                    showing = value - number
                    if showing == number:
                        value += 4 if matching == card else 200 if hand.bit_count() == 2 else 14
                        value += 22 + coin_off if branch == seat else 0
                    else:
                        # Covering this number would take the place of another card in the hand.
                        value -= 0 if matching == card else 9
                        if branch == seat:
                            value += coin_off + (22 if hand & WITH_NUMBER[showing] != card else 0)
                        elif branch != community:
                            value -= 8
                    if value > best_value:
                        best, best_value = (card, branch, number), value
        return best

    def lay(self, card: CardSet, branch: int, number: int) -> None:
        seat, ends = self.seat, self.ends[branch]
        showing = ends[ends.index(number)] = POINTS[card.bit_length()] - number
        self.hands[seat] ^= card
        self.off_table ^= card
        self.unstarted &= ~(1 << branch)
        self.drawn, self.has_laid, self.holding_back = 0, True, NOBODY
        if branch == seat:
            self.coins[seat] = False
        double = showing == number
        if double:
            ends.append(number)
            self.open_sides, self.double_branch, self.double_number = 2, branch, number
        elif self.open_sides:
            self.open_sides -= 1
        if not self.hands[seat] and not (double and self.cover_last_double and self.stock):
            self.over, self.winner = True, seat
        elif self.open_sides and not self.off_table & WITH_NUMBER[number]:
            self._draw_out(seat if double else seat + 1)
        elif not double:
            self._end_turn()

    def lay_nothing(self) -> None:
        """Draws, or else ends the turn by keeping the card drawn or by passing."""
        if self.stock and not self.drawn:
            self.drawn = self._draw(self.seat)
        else:
            self._end_turn()

    def _likely_filler(self, fitting: CardSet) -> QuickLay | None:
        number, hand = self.double_number, self.hands[self.seat]
        own = self.double_branch == self.seat
        best, best_value = None, -1
        while fitting:
            card = fitting & -fitting
            fitting ^= card
            value = POINTS[card.bit_length()]
            if own and hand & WITH_NUMBER[value - number] != card:
                value += 22
            if value > best_value:
                best, best_value = (card, self.double_branch, number), value
        return best

    def _draw(self, seat: int) -> CardSet:
        card = self.stock.pop(-1 if seat == self.draws_from_bottom else 0)
        self.hands[seat] |= card
        return card

    def _draw_out(self, first: int) -> None:
        for step in range(len(self.stock)):
            self._draw((first + step) % len(self.hands))
        self.over = True

    def _end_turn(self) -> None:
        if self.has_laid:
            self.idle_turns = 0
        else:
            self.coins[self.seat] = True
            self.idle_turns += 1 if self.began_without_stock else 0
        self.seat = (self.seat + 1) % len(self.hands)
        self.drawn, self.has_laid = 0, False
        self.turns += 1
        if not self.stock:
            self.began_without_stock = True
            self.over = self.idle_turns >= 2 * len(self.hands) or not self._anyone_can_lay()

    def _anyone_can_lay(self) -> bool:
        """Only for an empty stock, when every card off the table is in a hand."""
        if self.open_sides:
            return bool(self.off_table & WITH_NUMBER[self.double_number])
        for ends in self.ends[:-1] if self.unstarted else self.ends:
            for number in ends:
                if self.off_table & WITH_NUMBER[number]:
                    return True
        return False


def _points_in(cards: CardSet) -> int:
    total = 0
    while cards:
        top = cards.bit_length()
        total += POINTS[top]
        cards ^= 1 << (top - 1)
    return total
