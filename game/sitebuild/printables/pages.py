"""The documents: an index in the site's look, and a white page for each thing to print."""

from collections.abc import Mapping, Sequence

from game.catalog import all_games
from game.core.game import Game
from game.core.messages import msg, sentences
from game.pages.lobby import showcase
from game.printing.backs import choice_of_backs, with_backs
from game.printing.printable import Printable
from game.sitebuild.document import document
from game.widgets.html import Node, a, h1, h2, header, main, nav, p, section, span

INDEX = "print.html"
HOW_TO_PRINT = msg("Use your browser’s Print, where you can also save it as a PDF.")


def index_page(kits: Mapping[str, Sequence[Printable]], app_folder: str) -> str:
    boxes = {game.title: showcase(game) for game in all_games()}
    page = main(class_="page")[
        header(class_="masthead")[
            h1[msg("Print and play")], p[a(href="./#teachers")[msg("Back to the teachers’ page")]]
        ],
        section(class_="paper")[
            h2[msg("No screens needed")],
            p[
                sentences(
                    msg("Open a page."),
                    HOW_TO_PRINT,
                    msg("Everything fits A4 and Letter, in black and white."),
                )
            ],
            p[
                msg(
                    "Make one deck for each table. Print on one side only, unless you choose card "
                    "backs on a deck’s page. Thick paper is best, so that nobody can see through."
                )
            ],
        ],
        (
            section(class_="paper kit")[boxes.get(title), h2[title], _links(kit)]
            for title, kit in kits.items()
        ),
        p(class_="small-print")[
            msg("Card Parlor is unofficial."), " ", a(href="./credits.html")[msg("Credits")]
        ],
    ]
    return document(msg("Print and play"), app_folder, "style.css", page)


def print_page(printable: Printable, games: Sequence[Game], app_folder: str) -> str:
    """It has the look of the first of the games that it is for."""
    is_deck = bool(printable.cards)
    size = msg("{pages:# page|# pages}, A4 or Letter.", pages=printable.sheets)
    page = [
        nav(class_="screen-only")[
            a(href=f"./{INDEX}")[msg("Back to Print and play")],
            p[sentences(size, HOW_TO_PRINT)],
            is_deck and choice_of_backs(printable, games),
        ],
        main(data_game=games[0].id if games else None)[
            h1[span(class_="box"), printable.title],
            with_backs(printable, games) if is_deck else printable.content,
        ],
    ]
    return document(printable.title, app_folder, "print.css", page)


def _links(kit: Sequence[Printable]) -> Node:
    # A paragraph each, so that the paper's gap keeps the links a fingertip apart.
    return [
        p[
            a(href=f"./{each.file}")[each.label],
            " · ",
            msg("{pages:# page|# pages}", pages=each.sheets),
        ]
        for each in kit
    ]
