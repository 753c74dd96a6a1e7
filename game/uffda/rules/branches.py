"""Where a card fits, and what laying it does to the branches (U6, U11–U13)."""

from game.core.errors import IllegalMove, quoted
from game.core.tuples import replaced
from game.uffda.rules.cards import Card, card_name, is_double, other_number, parse_card
from game.uffda.rules.state import End, Laid, Place, State

COMMUNITY = "community"
CARDS_WITH_A_NUMBER = 10


def community_is_open(state: State) -> bool:
    branches = state.branches
    return bool(branches[-1].laid) or all(branch.laid for branch in branches[:-1])


def open_places(state: State, seat: int | None) -> list[Place]:
    """The ends that the seat may lay on. With no seat, coins are ignored (U22)."""
    if state.open_double:
        return [state.open_double]
    branches = state.branches if community_is_open(state) else state.branches[:-1]
    return [
        Place(index, end)
        for index, branch in enumerate(branches)
        if branch.coin or index == seat or seat is None
        for end in branch.ends
    ]


def choose_place(state: State, seat: int, card: Card, index: int, on: Card | None) -> Place:
    """The first end of the branch that takes the card, or IllegalMove with the reason."""
    branch, blocked = state.branches[index], state.open_double
    ends = [end for end in branch.ends if on in (None, end.on)]
    if not ends:
        raise IllegalMove("That card is not at a free end of this branch.")
    if blocked:
        if index != blocked.branch or blocked.end not in ends or blocked.end.number not in card:
            raise IllegalMove(
                f"The double {card_name(blocked.end.on)} must be filled first, "
                f"by a card with the number {blocked.end.number}."
            )
        return blocked
    if index == state.community and not community_is_open(state):
        raise IllegalMove("The Community branch opens once every player’s branch has a card.")
    if index != seat and not branch.coin:
        raise IllegalMove("That branch has no coin on it, so only its owner may lay there.")
    for end in ends:
        if end.number in card:
            return Place(index, end)
    needed = " or ".join(map(str, sorted({end.number for end in ends})))
    raise IllegalMove(f"{card_name(card)} doesn’t fit there: it needs the number {needed}.")


def extend(state: State, card: Card, place: Place) -> State:
    branch = state.branches[place.branch]
    at = branch.ends.index(place.end)
    new_end = End(other_number(card, place.end.number), card)
    ends = (*branch.ends[:at], *[new_end] * (2 if is_double(card) else 1), *branch.ends[at + 1 :])
    if is_double(card):
        open_double: Place | None = Place(place.branch, new_end)
    else:
        open_double = state.open_double if place.end in ends else None
    branch = branch._replace(ends=ends, laid=(*branch.laid, Laid(card, place.end)))
    return state._replace(
        branches=replaced(state.branches, place.branch, branch), open_double=open_double
    )


def with_coin(state: State, seat: int, coin: bool) -> State:
    branch = state.branches[seat]._replace(coin=coin)
    return state._replace(branches=replaced(state.branches, seat, branch))


def table_cards(state: State) -> list[Card]:
    return [state.centre, *(laid.card for branch in state.branches for laid in branch.laid)]


def double_is_dead(state: State) -> bool:
    """Whether every card that could fill the open double already lies on the table."""
    if not state.open_double:
        return False
    number = state.open_double.end.number
    return sum(number in card for card in table_cards(state)) == CARDS_WITH_A_NUMBER


def branch_name(state: State, index: int) -> str:
    return COMMUNITY if index == state.community else str(index)


def lay_args(state: State, card: Card, place: Place) -> tuple[str, ...]:
    """A lay as it is written. The end is named only when the branch has several."""
    args = (card_name(card), branch_name(state, place.branch))
    forked = len(state.branches[place.branch].ends) > 1
    return (*args, card_name(place.end.on)) if forked else args


def parse_lay(state: State, args: tuple[str, ...]) -> tuple[Card, int, Card | None]:
    if len(args) not in (2, 3):
        raise IllegalMove("Say which card to lay, and on which branch.")
    names = [*map(str, range(state.players)), COMMUNITY]
    if args[1] not in names:
        raise IllegalMove(f"There is no branch {quoted(args[1])}.")
    return parse_card(args[0]), names.index(args[1]), parse_card(args[2]) if args[2:] else None
