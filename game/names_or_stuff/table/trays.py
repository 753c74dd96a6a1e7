"""A puzzle's trays: each pair has its finds, and a ring for each answer still hidden."""

from collections import Counter
from functools import lru_cache
from typing import NamedTuple

from game.core.messages import msg
from game.core.rules import Words
from game.names_or_stuff.puzzles.known import known_answers
from game.names_or_stuff.rules.state import State, fitting_pair
from game.widgets.html import Element, Markup, Node, i, li, span, ul
from game.widgets.verbatim import verbatim

MOST_RINGS = 6


class Tray(NamedTuple):
    pair: str
    """Empty for the finds whose letters hide no well-known answer."""
    hidden: int
    found: tuple[str, ...]

    @property
    def name(self) -> str:
        if not self.pair:
            return msg("other pairs")
        return msg("{first} then {last}", first=self.pair[0], last=self.pair[1])


def trays_of(state: State, words: Words) -> list[Tray]:
    known = known_answers(state, words)
    hidden = Counter(each.pair for each in known if not state.is_used(each.identity))
    found: dict[str, list[str]] = {pair: [] for pair in sorted({each.pair for each in known})}
    for _, answer, _ in state.used:
        pair = fitting_pair(answer.pairs, state.showing)
        found.setdefault(pair if pair in found else "", []).append(answer.word)
    return [Tray(pair, hidden[pair], tuple(each)) for pair, each in found.items()]


def draw_trays(trays: list[Tray]) -> Element:
    return ul(id="trays", class_="pair-trays", aria_label=msg("Pairs of letters"), tabindex=0)[
        map(_tray, trays)
    ]


@lru_cache(maxsize=32)
def _tray(tray: Tray) -> Markup:
    pair, hidden, found = tray
    rings: Node = [i] * hidden if hidden <= MOST_RINGS else [i, f"×{hidden}"]
    left = msg("{n} to find", n=hidden) if hidden else msg("done")
    label = msg("{pair}: {left}", pair=tray.name, left=left) if pair else tray.name
    head = span(class_="pair-head", role="img", aria_label=label)[
        span(class_="pair-letters", translate="no" if pair else None)[
            "…".join(pair) or msg("Also")
        ],
        pair and span(class_="rings")[rings or "✓"],
    ]
    classes = ["pair-tray", not hidden and "emptied", not pair and "also"]
    finds = span(class_="finds")[(verbatim[word] for word in found)]
    return Markup(li(id=f"tray-{pair}", class_=classes)[head, finds])
