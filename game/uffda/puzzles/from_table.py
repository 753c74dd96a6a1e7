"""A seat's view of a real table, as a puzzle: its hand, and the branches that it may lay on."""

from game.core.errors import BadSetup
from game.core.messages import msg
from game.core.puzzles import Position
from game.uffda.puzzles.notation import MOST_CARDS, write_position
from game.uffda.rules.branches import open_places
from game.uffda.rules.cards import Card, is_double, other_number
from game.uffda.rules.state import Branch, Laid
from game.uffda.rules.views import View


def position_at(view: View) -> Position:
    seat, state = view
    if seat is None:
        raise BadSetup(msg("A puzzle needs a hand, and no one’s is showing."))
    if not view.hand:
        raise BadSetup(msg("This hand has no cards left to lay."))
    if (held := len(view.hand)) > MOST_CARDS:
        raise BadSetup(
            msg(
                "This hand has {n:# card|# cards}, and a puzzle at most {most}.",
                n=held,
                most=MOST_CARDS,
            )
        )
    usable = {place.branch for place in open_places(state._replace(open_double=None), seat)}
    lines = [_shortened(state.branches[index]) for index in sorted(usable)]
    if (blocked := state.open_double) and blocked.branch not in usable:
        lines.append(_only_the_double(state.branches[blocked.branch], blocked.end.on))
    return write_position(view.hand, state.centre, lines)


def _shortened(branch: Branch) -> list[Laid]:
    """With the same forks and free ends."""
    kept = {laid for end in branch.ends for laid in _without_loops(_line_to(branch, end.on))}
    return [laid for laid in branch.laid if laid in kept]


def _only_the_double(branch: Branch, double: Card) -> list[Laid]:
    """Anyone may fill an open double (U13), but not use the other ends of its branch."""
    *way, itself = _line_to(branch, double)
    unforked = _without_loops([laid for laid in way if not is_double(laid.card)])
    return [*unforked, itself, *(laid for laid in branch.laid if laid.end.on == double)]


def _line_to(branch: Branch, last: Card) -> list[Laid]:
    line: list[Laid] = []
    for laid in reversed(branch.laid):
        if laid.card == last:
            line.insert(0, laid)
            last = laid.end.on
    return line


def _without_loops(line: list[Laid]) -> list[Laid]:
    """Drops each stretch between forks that comes back to the number that it began at."""
    kept: list[Laid] = []
    since_fork: list[int] = []
    for laid in line:
        outer = other_number(laid.card, laid.end.number)
        if is_double(laid.card):
            since_fork = []
        elif outer in since_fork:
            while since_fork[-1] != outer:
                del since_fork[-1], kept[-1]
            continue
        else:
            since_fork.append(outer)
        kept.append(laid)
    return kept
