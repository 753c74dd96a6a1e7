"""The guided first games of Word Rummy and Siamese Rummy."""

from game.core.lesson import Lesson, Step
from game.core.messages import msg


def _draw(text: str, pile: str = "draw") -> Step:
    return Step(f"0 {pile}", text, (pile,))


def _discard(card: str, text: str) -> Step:
    return Step(f"0 discard {card}", text, (f"pick-{card}",))


_UNTIL_THE_LAST_PLAY = (
    _discard("gQ", msg("Discard the green Q.")),
    Step("1 draw", msg("Moose has nothing to play.")),
    Step("1 discard gN"),
    _draw(msg("Draw.")),
)

SIMPLE = Lesson(
    options={"target": "1"},
    deal="rT gW rC gQ rA gL rS | rI rJ rK gT gX gB gF | gM | gZ gV gN rX",
    steps=(
        _draw(msg("Be first to get rid of your cards. Each turn starts with a draw.")),
        Step(
            "0 play new rC,rA,rT",  # not a message
            msg("A word is all one colour. Tap the red C, A and T, then Play."),
            ("pick-rC", "pick-rA", "pick-rT"),
        ),
        _discard("gZ", msg("A turn ends with a discard. Tap the green Z, then Discard.")),
        Step("1 draw", msg("Moose lays a straight: letters in a row, in any colours.")),
        Step("1 play new rI,rJ,rK"),  # not a message
        Step("1 discard gT"),
        _draw(msg("Every card has two letters. That green T is also a black G. Take it."), "take"),
        Step(
            "0 play new kD,kO,kG",  # not a message
            msg(
                "Now you have a black D, O and G. "
                "Type DOG, and the cards turn themselves. Then Play."
            ),
            ("typed",),
        ),
        *_UNTIL_THE_LAST_PLAY,
        Step(
            "0 play 0 rC,rA,rT,rS",
            msg("You can add to any meld. Tap CAT on the table, then your red S, then Play."),
            ("meld-0", "pick-rS"),
        ),
        _discard("rX", msg("Discard your last card, and go out!")),
    ),
    moral=msg(
        "Tap a card’s lower end to turn it. "
        "Three of a letter is a meld too, and five cards in one meld score 50."
    ),
)

SIAMESE = Lesson(
    options={"target": "1"},
    deal="rR gS rA gQ | gO gG rE gX gB | gM rC gD rU gF | gZ gV gN rX",
    steps=(
        _draw(msg("Grow words on the shared rows, for points. Each turn starts with a draw.")),
        Step(
            "0 play 0 rC,rA,rR",
            msg(
                "A word is all one colour. "
                "Tap the row with the red C, then your red A and R, then Play."
            ),
            ("meld-0", "pick-rA", "pick-rR"),
        ),
        _discard(
            "gZ",
            msg(
                "A new word scores its cards’ numbers. "
                "End your turn: tap the green Z, then Discard."
            ),
        ),
        Step("1 draw", msg("Moose starts another row.")),
        Step("1 play 1 gD,gO,gG"),
        Step("1 discard rE"),
        _draw(msg("That red E would help. Take it."), "take"),
        Step(
            "0 play 0 rR,rA,rC,rE",
            msg("Rearranging a word scores 25 extra. Type RACE, then Play."),
            ("typed",),
        ),
        *_UNTIL_THE_LAST_PLAY,
        Step(
            "0 play 1 gD,gO,gG,gS",
            msg(
                "Anyone’s word can grow. Tap DOG, then your green S, then Play. "
                "An ending scores only what you add."
            ),
            ("meld-1", "pick-gS"),
        ),
        _discard("rX", msg("Discard your last card, and go out for 50 more!")),
    ),
    moral=msg("Every card is two letters: tap its lower end to turn it, or just type your word."),
)
