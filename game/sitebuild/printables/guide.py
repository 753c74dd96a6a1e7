"""The teacher's guide, on one page."""

from game.printing.printable import Printable
from game.widgets.html import Node, div, h2, li, ol, p, section


def teachers_guide() -> Printable:
    content = div(class_="rules guide")[
        _part(
            "One minute before",
            "Open “For teachers”, and paste this week’s words or open your file. The preview"
            " shows what was read.",
            "Add each class’s names too, if you want teams, or to know who is missing.",
        ),
        _part(
            "Practise alone (10 minutes, or homework)",
            "Press “Get the link for pupils”, and show its QR code or send it. It works offline"
            " once it has been opened.",
            "Each pupil spells every word, and ends with a slip. Open their slips, or paste them"
            " into “Collect results”.",
            "The report shows who missed what. Next day, press “Practise the five hardest”.",
        ),
        _part(
            "Play on the projector (15 minutes)",
            "Choose Names or Stuff?, four teams with whiteboards, and under “More settings”"
            " “Every good answer”.",
            "Press F to flip. Teams write the word that fits the clue and the letters.",
            "Press the number of each team that spelt it right, the letter beside its word, and"
            " then F. R shows the words.",
            "The menu corrects a score or ends the game, and the arrow undoes any move.",
        ),
        _part(
            "Live class (15 minutes)",
            "Try “Start a live class” the day before. It tells you if the network blocks it.",
            "Pupils open the address on the board, and type its code and their name.",
            "In the class race all answer each word at once. In live practice each goes at their"
            " own pace, and “Who needs help” shows who is stuck.",
            "Press “Finish” at any time. The report is complete.",
        ),
        _part(
            "Print",
            "“Print a worksheet” gives look, cover and write, or a quiz of the clues.",
            "“Cards and rules” has decks, score cards and rules for every game.",
        ),
        section[
            h2["What is stored where"],
            p[
                "There are no accounts. Lists, names and reports stay in this browser, until"
                " “Clear this machine” deletes them. A live class passes sealed messages through"
                " a relay, which can’t read or keep them. Download a backup each week."
            ],
            p[
                "Pupils’ links hold no names. Their slips do, and so does your link to bookmark,"
                " so keep those to yourself."
            ],
        ],
    ]
    return Printable("guide", "Card Parlor: a teacher’s guide", "The guide", content)


def _part(title: str, *steps: str) -> Node:
    return section[h2[title], ol[(li[step] for step in steps)]]
