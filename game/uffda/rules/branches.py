"""Where a card fits, and what laying it does to the branches (U6, U11–U13)."""

from collections.abc import Iterable
from functools import cache

from game.core.errors import IllegalMove, quoted
from game.core.messages import msg
from game.core.tuples import from_fields, replaced
from game.uffda.rules.cards import Card, card_name, is_double, other_number, parse_card
from game.uffda.rules.state import Branch, End, Laid, Place, State

COMMUNITY = "community"
SECOND_SIDE = "second"
CARDS_WITH_A_NUMBER = 10


def bare_branch(centre: Card) -> Branch:
    return Branch(coin=True, ends=(End(centre[0], centre),))


def community_is_open(state: State) -> bool:
    branches = state.branches
    return bool(branches[-1].laid) or all(branch.laid for branch in branches[:-1])


def open_places(state: State, seat: int | None) -> list[Place]:
    """The ends that the seat may lay on. With no seat, coins are ignored (U22)."""
    if state.open_double:
        return [state.open_double]
    branches = state.branches if community_is_open(state) else state.branches[:-1]
    return [
        from_fields(Place, (index, end))
        for index, branch in enumerate(branches)
        if branch.coin or index == seat or seat is None
        for end in branch.ends
    ]


def choose_place(state: State, seat: int, card: Card, index: int, on: Card | None) -> Place:
    """The first end of the branch that takes the card, or IllegalMove with the reason."""
    branch, blocked = state.branches[index], state.open_double
    ends = branch.ends if on is None else [end for end in branch.ends if end.on == on]
    if not ends:
        raise IllegalMove(msg("That card is not at a free end of this branch."))
    if blocked:
        if index == blocked.branch and blocked.end in ends and blocked.end.number in card:
            return blocked
        raise IllegalMove(
            msg(
                "The double {card} must be filled first, by a card with the number {number}.",
                card=card_name(blocked.end.on),
                number=blocked.end.number,
            )
        )
    if index == state.community and not community_is_open(state):
        raise IllegalMove(msg("The Community branch opens once every player’s branch has a card."))
    if index != seat and not branch.coin:
        raise IllegalMove(msg("That branch has no coin on it, so only its owner may lay there."))
    for end in ends:
        if end.number in card:
            return from_fields(Place, (index, end))
    name, needed = card_name(card), any_number_of(ends)
    raise IllegalMove(
        msg("{card} doesn’t fit there: it needs the number {n}.", card=name, n=needed)
    )


def any_number_of(ends: Iterable[End]) -> str:
    return msg("{numbers: or }", numbers=tuple(sorted({end.number for end in ends})))


def extend(state: State, card: Card, place: Place) -> State:
    index, end = place
    branch = state.branches[index]
    new_end = from_fields(End, (other_number(card, end.number), card))
    ends = list(branch.ends)
    at = ends.index(end)
    ends[at] = new_end
    if is_double(card):
        ends.insert(at, new_end)
        open_double: Place | None = Place(index, new_end)
    else:
        open_double = state.open_double if end in ends else None
    laid = (*branch.laid, from_fields(Laid, (card, end)))
    branch = branch._replace(ends=tuple(ends), laid=laid)
    return state._replace(branches=replaced(state.branches, index, branch), open_double=open_double)


def with_side(state: State, place: Place, args: tuple[str, ...]) -> State:
    """Before a lay, notes whether it asks for the second of a double's two open sides."""
    if args[3:] != (SECOND_SIDE,):
        return state
    branch = state.branches[place.branch]
    if branch.ends.count(place.end) < 2:
        raise IllegalMove(msg("Only a double with both sides open has a second side to choose."))
    branch = branch._replace(turned=(*branch.turned, place.end.on))
    return state._replace(branches=replaced(state.branches, place.branch, branch))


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


def lay_args(state: State, card: Card, place: Place) -> tuple[str, ...]:
    """A lay as it is written. The end is named only when the branch has several."""
    index, end = place
    name = _branch_names(len(state.hands))[index]
    if len(state.branches[index].ends) > 1:
        return card_name(card), name, card_name(end.on)
    return card_name(card), name


def parse_lay(state: State, args: tuple[str, ...]) -> tuple[Card, int, Card | None]:
    if len(args) < 2 or args[3:] not in ((), (SECOND_SIDE,)):
        raise IllegalMove(msg("Say which card to lay, and on which branch."))
    names = _branch_names(len(state.hands))
    if args[1] not in names:
        raise IllegalMove(msg("There is no branch {name}.", name=quoted(args[1])))
    return parse_card(args[0]), names.index(args[1]), parse_card(args[2]) if args[2:] else None


@cache
def _branch_names(players: int) -> tuple[str, ...]:
    return (*map(str, range(players)), COMMUNITY)
