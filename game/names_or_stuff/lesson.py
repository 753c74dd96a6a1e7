"""The guided first game of Names or Stuff?."""

from game.core.lesson import Lesson, Step
from game.core.messages import msg

_FLIP = Step("table flip")
_ACCEPT = Step("1 accept")

LESSON = Lesson(
    options={"target": "2", "flips": "manual", "answer-seconds": "0"},
    deal="QU CT DG BE",
    steps=(
        Step("table ready", msg("Race to name an animal from the letters. Press Flip."), ("flip",)),
        _FLIP,
        Step(
            "table ready",
            msg("You need its first and last letters, and Q and U are no help. Flip again."),
            ("flip",),
        ),
        _FLIP,
        Step(
            "0 claim",
            msg("Any two cards will do, such as C and T. Type CAT, and press Call."),
            ("typed",),
        ),
        Step("0 say cat", "", ("typed",)),
        _ACCEPT,
        Step("table ready", msg("That wins a chip, and clears the table. Flip."), ("flip",)),
        _FLIP,
        Step("1 say dog", msg("Moose is quicker this time.")),
        Step("0 accept", msg("Dog is fine, so let it count."), ("accept",)),
        Step("table ready", msg("Flip."), ("flip",)),
        _FLIP,
        Step("1 say bicycle", msg("Moose has another…")),
        Step(
            "0 challenge category",
            msg("A bicycle is no animal! Press Challenge, then Category."),
            ("challenge", "ground-category"),
        ),
        Step("0 vote no", msg("Everyone votes, and the loser pays. Vote No."), ("vote-0-no",)),
        Step("1 vote no", msg("Moose admits it.")),
        Step("0 claim", msg("The cards stay up. Type BEE, and win!"), ("typed",)),
        Step("0 say bee", "", ("typed",)),
        _ACCEPT,
    ),
    moral=msg("In a real game the cards flip by themselves, and the first to ten chips wins."),
)
