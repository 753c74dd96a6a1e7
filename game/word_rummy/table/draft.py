"""The workbench, and how the person holds their cards. None of it is part of the game's state."""

from typing import NamedTuple

from game.widgets.scene import Scene
from game.word_rummy.rules.cards import Card, Face, cards_of, face_of
from game.word_rummy.rules.state import Meld
from game.word_rummy.rules.views import View


class Checked(NamedTuple):
    """What the bench was last checked against."""

    round: int = 0
    hand: tuple[Card, ...] = ()
    melds: tuple[Meld, ...] = ()


class Draft(NamedTuple):
    order: tuple[Card, ...] = ()
    """Cards in the order in which they are held. Any others come after them."""
    turned: frozenset[Card] = frozenset()
    """Cards held with their blue or black end up."""
    turning: frozenset[Card] = frozenset()
    """Cards that the latest tap or play turned, which are seen to swing round."""
    bench: tuple[Face, ...] = ()
    target: int | None = None
    """The meld or row that is on the bench."""
    target_is_guess: bool = False
    """Typing chose it, and may choose another."""
    typed: str = ""
    rewrites: int = 0
    """Counts the times that `typed` was changed other than by typing."""
    typing_problem: str = ""
    naming: Card | None = None
    """The wild whose letter is being chosen."""
    asking: bool = False
    """Whether they are being asked if they mean to appeal."""
    explained: str = ""
    """The word whose meaning is showing."""
    explained_entry: str = ""
    """That word’s entry in the class list, if it has one."""
    checked: Checked = Checked()

    @property
    def is_bench_open(self) -> bool:
        return bool(self.bench or self.typed) or self.target is not None

    @property
    def on_bench(self) -> list[Card]:
        return cards_of(self.bench)

    def held_face(self, card: Card) -> Face:
        return face_of(card, card in self.turned)

    def cleared(self) -> "Draft":
        return self.with_bench((), None)._replace(explained="")

    def with_bench(self, bench: tuple[Face, ...], target: int | None) -> "Draft":
        """The bench after a tap or a drag, which takes over from any typing."""
        return self._replace(
            bench=bench,
            target=target,
            target_is_guess=False,
            turning=frozenset(),
            typed="",
            rewrites=self.rewrites + 1,
            typing_problem="",
            naming=None,
            asking=False,
        )


RummyScene = Scene[View, Draft]


def held_in_order(scene: RummyScene) -> list[Card]:
    hand = scene.view.hand
    placed = [card for card in scene.draft.order if card in hand]
    return [*placed, *(card for card in hand if card not in placed)]


def arrangement(draft: Draft) -> str:
    hand = draft.checked.hand
    return "|".join(map(" ".join, (hand, draft.order, sorted(draft.turned)))) if hand else ""


def arranged(scene: RummyScene, arrangement: str) -> Draft:
    """One that doesn't know all of this hand is from another deal."""
    state, hand = scene.view.state, scene.view.hand
    known, order, turned, *_ = map(str.split, f"{arrangement}||".split("|"))
    if not set(hand) <= set(known):
        return scene.draft
    checked = Checked(state.round, hand, state.melds)
    return Draft(tuple(dict.fromkeys(order)), frozenset(turned), checked=checked)


def card_id(card: Card) -> str:
    return f"card-{card}"
