"""How to play, as the table tells it, with the options in force."""

from htpy import Element, Node, h3, p, span, strong

from game.word_rummy.rules.cards import FACES
from game.word_rummy.rules.state import Settings
from game.word_rummy.table.faces import table_card


def how_to_play(settings: Settings) -> Node:
    goal = "one round" if settings.target == 1 else f"to {settings.target} points"
    return [
        p[
            strong["Draw, make one play if you can, and discard."],
            f" The round ends when someone discards their last card. This game is {goal}.",
        ],
        h3["Every card is two letters"],
        _picture("HOW in red turns over into SLD in blue", "rH rO rW", "bS bL bD"),
        p[
            "Red cards have a blue end, and green ones a black end. Tap a card’s upper end to move "
            "it to the bench and back, and its lower end to turn it. Or just type your word."
        ],
        p[
            "A word is all one colour. ",
            "If it repeats a letter, it may mix colours freely."
            if settings.loose_repeats
            else "If it repeats a letter, the extra copies may be any colour.",
            bool(settings.wilds)
            and " A wild is any letter. It scores 0, or 25 against you in hand.",
        ],
        _siamese() if settings.siamese else _simple(settings),
        settings.stacked
        and [
            h3["A stacked deck"],
            p[
                "The cards are put in order to bring up the list’s words, for everyone alike. A "
                "draw from the stock brings all the cards that your nearest word lacks."
            ],
        ],
        h3["Keys"],
        p[
            "1 draws and 2 takes the discard. Type a word and press Enter to play it, or one "
            "letter to discard that card. 3 turns your hand over, and 4 and 5 sort it."
        ],
        p(class_="help")["Word Rummy was designed by Henry Turkel in 1948."],
    ]


def _simple(settings: Settings) -> Node:
    colours = "of one colour" if settings.one_colour_straights else "in any colours"
    return [
        h3["Melds"],
        _picture("The straight ABC with an S becomes CABS", "rA rB rC", "rC rA rB rS"),
        p[
            "Lay a word of two or more letters, a set of three or more of one letter, or a "
            f"straight of three or more letters in a row, {colours}. Or tap anyone’s meld and add "
            "to it. You may reorder and turn its cards, but all must stay in."
        ],
        h3["Scoring"],
        p[
            "Going out scores the ranks in everyone else’s hands. The first to bring a meld to "
            "five cards scores 50, once a round."
        ],
    ]


def _siamese() -> Node:
    return [
        h3["Rows"],
        _picture("CAR with an E becomes RACE", "rC rA rR", "rR rA rC rE"),
        p[
            "Add cards to any row, so that all its cards spell a word of three or more letters. "
            "You may reorder and turn them."
        ],
        h3["Scoring"],
        p[
            "A new word scores all its ranks: CAR to CART is 20. Rearranging adds 25: RACE is "
            "18 + 25. An ending scores only what you add: CARS is 8. Going out scores 50, and the "
            "ranks in everyone else’s hands."
        ],
    ]


def _picture(label: str, before: str, after: str) -> Element:
    def cards(ends: str) -> Node:
        return [table_card(FACES[end], "", False) for end in ends.split()]

    return span(class_="picture", role="img", aria_label=label)[
        cards(before), span(class_="becomes")["→"], cards(after)
    ]
