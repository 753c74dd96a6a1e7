"""UFF-DA's guided first game."""

from game.core.lesson import Lesson, Step
from game.core.messages import msg

LESSON = Lesson(
    options={"rounds": "1"},
    deal="0/3 6/6 6/8 9/9 | 0/5 3/6 2/6 | 4/8",
    steps=(
        Step(
            "0 lay 0/3 0",
            msg(
                "Be first to get rid of your cards. The centre shows 0, so tap your 0/3, then"
                " the 0 on your own branch."
            ),
            ("held-03", "end-0-0"),
        ),
        Step(
            "0 coin off", msg("A coin lets anyone lay on your branch. Take yours off."), ("coin",)
        ),
        Step("0 next", msg("Every turn ends with NEXT."), ("next",)),
        Step("1 lay 0/5 1", msg("Now it is Moose’s turn.")),
        Step("1 coin off"),
        Step("1 next"),
        Step("0 draw", msg("Your branch needs a 3, and you have none. Draw a card."), ("draw",)),
        Step(
            "0 coin on",
            msg("It doesn’t fit. When you lay nothing, your coin goes back on."),
            ("coin",),
        ),
        Step("0 next", msg("Say NEXT."), ("next",)),
        Step("1 lay 3/6 0", msg("Your coin is on, so Moose may use your branch.")),
        Step("1 next"),
        Step(
            "0 catch 1 uffda",
            msg("Moose is down to one card, and forgot to say UFF-DA! Catch them!"),
            ("catch",),
        ),
        Step(
            "0 give 9/9",
            msg("You give any card as a penalty. High numbers cost most, so give the 9/9."),
            ("held-99", "give"),
        ),
        Step(
            "0 lay 6/6 0",
            msg("Lay your double 6 on your branch. It makes a fork."),
            ("held-66", "end-0-0"),
        ),
        Step(
            "0 lay 6/8 0 6/6",
            msg("Whoever lays a double fills one side at once. Lay your 6/8."),
            ("held-68", "end-0-0"),
        ),
        Step("0 uffda", msg("One card left. Say UFF-DA! before you are caught."), ("say",)),
        Step("0 next", msg("Say NEXT."), ("next",)),
        Step("1 lay 2/6 0 6/6", msg("The other side must be filled before anything else.")),
        Step("1 uffda"),
        Step("1 next"),
        Step(
            "0 lay 4/8 0 6/8", msg("Lay your last card, and win the round!"), ("held-48", "end-0-0")
        ),
    ),
    moral=msg("Cards left in a hand count against it, and the lowest total after ten rounds wins."),
)
