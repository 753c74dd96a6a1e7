"""The teacher's guide, on one page."""

from htpy import Node, div, h2, li, ol, p, section

from game.printing.printable import Printable


def teachers_guide() -> Printable:
    content = div(class_="rules guide")[
        _part(
            "Two minutes before",
            "Open “For teachers”, and paste this week’s words or open your spreadsheet. The"
            " preview shows what was read.",
            "Choose a game. The deck is stacked, so your words keep coming up.",
            "Start on the projector, or show the link and QR code.",
        ),
        _part(
            "Plan 1: spelling race (15 minutes)",
            "Choose Names or Stuff?, “Every good answer”, and four teams with whiteboards.",
            "Press F to flip. Teams write a list word that starts and ends with two of the "
            "letters.",
            "Press a team’s number for each word spelt right, then F. R shows the words.",
            "End on the Summary, and practise the words that nobody used.",
        ),
        _part(
            "Plan 2: class against the bot (20 minutes)",
            "Choose Siamese Rummy and “The class against a bot”. All hands are open.",
            "Show the list with the star. Pairs hunt for a word in the cards, and you type "
            "the best.",
            "Tap a word for its clue, and ask who can grow or rearrange it.",
        ),
        _part(
            "Plan 3: on laptops (20 minutes)",
            "Choose Word Rummy, exact spelling and a 15-minute limit. Show the QR code.",
            "Everyone starts with the same deal. On poor Wi-Fi, open the site on each laptop "
            "the day before.",
            "Pupils write their result code on the board. Type them into “Collect results”."
            " Codes are on trust.",
        ),
        section[
            h2["During a game"],
            p[
                "In the race, press a team’s number when it calls, then Y to accept, N to "
                "reject, or C for a show of hands. The menu corrects a score or ends the game, "
                "and the arrow undoes any move."
            ],
        ],
        section[
            h2["What is stored where"],
            p[
                "Nothing leaves the device, and there are no accounts. Lists, names, codes and "
                "games stay in this browser, until “Clear this machine” deletes them all."
            ],
            p[
                "Pupils’ links hold the game and the list, and no names. Your link to bookmark "
                "does hold names, so keep it to yourself, and out of a shared browser’s "
                "history."
            ],
        ],
    ]
    return Printable("guide", "Card Parlor: a teacher’s guide", "The guide", content)


def _part(title: str, *steps: str) -> Node:
    return section[h2[title], ol[(li[step] for step in steps)]]
