"""The teacher's guide, on one page."""

from game.core.messages import msg
from game.printing.printable import Printable
from game.widgets.html import Node, div, h2, li, ol, p, section


def teachers_guide() -> Printable:
    content = div(class_="rules guide")[
        _part(
            msg("One minute before"),
            msg(
                "Open “For teachers”, and paste this week’s words or open your file. The preview"
                " shows what was read."
            ),
            msg("Add each class’s names too, if you want teams, or to know who is missing."),
        ),
        _part(
            msg("Practise alone (10 minutes, or homework)"),
            msg(
                "Press “Get the link for pupils”, and show its QR code or send it. It works"
                " offline once it has been opened."
            ),
            msg(
                "Each pupil spells every word. Under “Collect results”, use “Collect in class” or"
                " “Scan QR codes”, or paste the slips that they send from home."
            ),
            msg("The report shows who missed what. Next day, press “Practise the five hardest”."),
            msg("“Markbook” follows each pupil through the year, and prints a page for parents."),
        ),
        _part(
            msg("Play on the projector (15 minutes)"),
            msg(
                "Choose Names or Stuff?, four teams with whiteboards, and under “More settings”"
                " “Every good answer”."
            ),
            msg("Press F to flip. Teams write the word that fits the clue and the letters."),
            msg(
                "Press the number of each team that spelt it right, the letter beside its word,"
                " and then F. R shows the words."
            ),
            msg("The menu corrects a score or ends the game, and the arrow undoes any move."),
        ),
        _part(
            msg("Live class (15 minutes)"),
            msg("Try “Start a live class” the day before. It tells you if the network blocks it."),
            msg("Pupils open the address on the board, and type its code and their name."),
            msg(
                "In the class race all answer each word at once. In live practice each goes at"
                " their own pace, and “Who needs help” shows who is stuck."
            ),
            msg("Press “Finish” at any time. The report is complete."),
        ),
        _part(
            msg("Print"),
            msg("“Print a worksheet” gives look, cover and write, or a quiz of the clues."),
            msg("“Cards and rules” has decks, score cards and rules for every game."),
        ),
        section[
            h2[msg("What is stored where")],
            p[
                msg(
                    "There are no accounts. Lists, names and reports stay in this browser, until"
                    " “Clear this machine” deletes them. A live class passes sealed messages"
                    " through a relay, which can’t read or keep them. Download a backup each week."
                )
            ],
            p[
                msg(
                    "Pupils’ links hold no names. Their slips do, and so does your link to"
                    " bookmark, so keep those to yourself."
                )
            ],
        ],
    ]
    return Printable("guide", msg("Card Parlor: a teacher’s guide"), msg("The guide"), content)


def _part(title: str, *steps: str) -> Node:
    return section[h2[title], ol[(li[step] for step in steps)]]
