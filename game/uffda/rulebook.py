"""UFF-DA's rules in words. In an example, `5/2|5/7` is the two sides of a double."""

from game.core.messages import msg
from game.core.rulebook import (
    GET_READY,
    Passage,
    Rulebook,
    Wording,
    advice,
    example,
    fine_print,
    off_paper,
    off_screen,
    on_paper,
    on_screen,
    rule,
    section,
    step,
    when,
)


def _by_hand(wording: Wording) -> Passage:
    return when("calls", "manual", wording)


_GET_READY = section(
    GET_READY,
    rule(
        "U1",
        fine_print(
            "*The deck is 0/0 to 9/9, 55 cards. A card’s points are its two numbers added.*"
        ),
    ),
    rule(
        "U3",
        off_screen("Cut the deck: the lowest card starts."),
        fine_print("*Those who tie cut again.*"),
        off_screen("After that, each round’s winner starts."),
    ),
    rule(
        "U2",
        off_screen(
            "Put 0/0 in the centre. Round 2 uses 1/1, round 3 uses 2/2, and so on up to 9/9."
        ),
    ),
    rule(
        "U4",
        off_screen(
            "Deal 7 cards each. With five players deal 6, with six deal 5, and with more deal 4. "
            "Leave the rest face down in two piles."
        ),
        fine_print("*The piles are one stock, and everyone can count everyone’s cards.*"),
    ),
    rule(
        "U5",
        off_screen(
            "Everyone has a branch: a line of cards that will grow from the centre. One more is "
            "the Community branch. Put a coin on each."
        ),
        off_screen("*A branch’s first card must match the centre.*"),
    ),
)

_A_TURN = section(
    "On your turn",
    advice(on_screen(example("3/5 5/7 7/2", "3/5, then 5/7, then 7/2"))),
    step(
        "U6",
        "**Lay a card** that matches a free end of your own branch, or of any branch with a coin.",
        fine_print("*That includes another player’s empty branch.*"),
    ),
    step(
        "U7",
        "**Or draw,** if you can’t or would rather not. You may lay the card you drew.",
        fine_print("*You may lay no other.*"),
        off_screen("*If the piles are gone, pass.*"),
    ),
    step(
        "U10",
        _by_hand("End your turn by saying **NEXT.**"),
        fine_print("*You must have laid, drawn or passed, and seen to any double of yours.*"),
    ),
)

_COINS = section(
    "Coins",
    rule(
        "U8",
        "A coin opens a branch to everyone. Yours may come off when you lay on your own branch.",
        fine_print("Take it off before NEXT. That shuts the others out *of all its forks*."),
    ),
    rule(
        "U9",
        "After a turn in which you lay nothing, your coin goes back on.",
        fine_print(
            "Put it on before NEXT, *and after the draw or pass. You can’t lay after that.*"
        ),
    ),
    rule(
        "U11",
        "The Community branch opens once every player’s branch has a card.",
        off_screen("Its coin stays on."),
    ),
)

_DOUBLES = section(
    "Doubles",
    rule(
        "U12",
        on_screen(example("1/4 4/4 4/9", "1/4, then the double 4/4, then 4/9")),
        on_paper(
            example(
                "0/0 coin 0/3 3/5 5/5 5/2|5/7",
                "A branch with a coin grows from 0/0. After 0/3 and 3/5, the double 5/5 splits "
                "it. 5/2 and 5/7 fill the sides.",
            )
        ),
        "A double goes crossways and has two sides. Whoever lays it fills one at once, or draws.",
        off_screen("The card drawn may fill it."),
        fine_print(
            "They fill one side at most. *With no stock they may just stop. No coin is due.*"
        ),
    ),
    rule(
        "U14",
        when(
            "last-double",
            "cover",
            "*Even as your last card, a double needs a side filled or a draw.*",
        ),
        fine_print(
            "*It draws you another at once, and you go out only by laying that on it, or if there "
            "is no stock. The draw makes your hand grow, so say UFF-DA! again.*"
        ),
        when("last-double", "wins", "A double as your last card simply wins."),
    ),
    rule(
        "U13",
        "Nothing else can be laid until both sides are filled.",
        off_screen("Take turns to fill one side or draw, *whether that branch has a coin or not*."),
        fine_print(
            "You may prefer to draw. *When every card that could fill it is on the table, the "
            "stock is drawn in turn and the round is terminated.*"
        ),
    ),
)

_CALLS = section(
    "Calls",
    advice(
        when(
            "calls",
            "auto",
            "In this game the coins, NEXT and UFF-DA! are done for you. In the full game you do "
            "them yourself, and catch those who forget.",
        )
    ),
    rule(
        "U15",
        _by_hand("Down to one card? Say **UFF-DA!**"),
        fine_print(
            "You have until you are caught. *You may say it early, holding two, on your turn or "
            "while picking a penalty card. It lapses if your hand grows, or if you end your turn "
            "with two.*"
        ),
    ),
    rule(
        "U16",
        _by_hand(
            "Catch anyone who forgets UFF-DA! or their coin, and give them any card of yours."
        ),
        on_paper("To catch, shout UFF-DA! or COIN!"),
        _by_hand(off_paper("One **Catch!** button makes either call.")),
        fine_print("Each lapse is caught once, and the coin stays off."),
    ),
    rule(
        "U17",
        _by_hand("You can catch until the following player says NEXT."),
        fine_print(
            "*The round’s end also ends the chance. Play waits for the penalty card, which is not "
            "a draw. A false call is free.*"
        ),
    ),
    rule(
        "U18",
        fine_print(
            "Of catchers who tie *(within a quarter of a second)*, the one whose seat comes "
            "closest before the offender’s wins."
        ),
    ),
    rule(
        "U19",
        _by_hand("If giving leaves you one card, say UFF-DA! quickly, or you can be caught back."),
        fine_print(
            "When the player you caught does so, that is a Double UFF-DA! *They then count as "
            "having said it.*"
        ),
    ),
    rule(
        "U20",
        off_screen("*Never give your last card: whoever you caught draws instead.*"),
        fine_print("*With no stock, they take nothing.*"),
    ),
)

_SCORING = section(
    "Scoring",
    rule(
        "U21",
        "Lay your last card to win the round, and take 5 × the round’s number off your total.",
        fine_print("*A total may go below zero.*"),
        "*The others add the numbers in their hands: 9/4 is 13.*",
    ),
    rule(
        "U22",
        off_screen(
            "If the piles are gone and no card can be laid, the round stops. *Everyone adds "
            "their hand.*"
        ),
        fine_print(
            "Such a round is terminated, and has no bonus. *This is checked at NEXT, ignoring "
            "coins. Two circuits with no stock and no card laid also terminate it.*"
        ),
    ),
    rule(
        "U3",
        off_screen("If nobody went out, the lowest hand starts."),
        fine_print("*Of equal hands, it is the first clockwise from the last starter’s own seat.*"),
    ),
)

_KEYS = section(
    "Keys",
    advice(
        on_screen("Arrows move and Enter chooses. D draws or passes."),
        on_screen(_by_hand("C moves your coin, U says UFF-DA!, X catches, G gives and N is NEXT.")),
        on_screen(when("calls", "auto", "K keeps a card that you drew.")),
    ),
)

RULEBOOK = Rulebook(
    aim=msg("Get rid of your cards."),
    goal=rule(
        "U23",
        "The lowest total after {rounds:# round|# rounds} wins.",
        fine_print("*A tie is shared.*"),
    ),
    sections=(_GET_READY, _A_TURN, _COINS, _DOUBLES, _CALLS, _SCORING, _KEYS),
    credit=msg("UFF-DA belongs to its designers and publishers."),
)
