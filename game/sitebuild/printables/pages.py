"""The documents: an index in the site's look, and a white page for each thing to print."""

from collections.abc import Mapping, Sequence

from htpy import (
    Node,
    a,
    h1,
    h2,
    header,
    main,
    nav,
    p,
    section,
)

from game.catalog import all_games
from game.core.english import count
from game.pages.lobby import showcase
from game.printing.printable import Printable
from game.sitebuild.document import document

INDEX = "print.html"
HOW_TO_PRINT = "Use your browser’s Print, where you can also save it as a PDF."


def index_page(kits: Mapping[str, Sequence[Printable]], app_folder: str) -> str:
    boxes = {game.title: showcase(game) for game in all_games()}
    page = main(class_="page")[
        header(class_="masthead")[
            h1["Print and play"], p[a(href="./#teachers")["Back to the teachers’ page"]]
        ],
        section(class_="paper")[
            h2["No screens needed"],
            p[f"Open a page. {HOW_TO_PRINT} Everything fits A4 and Letter, in black and white."],
            p[
                "Print on one side only, and make one deck for each table. Thick paper is best, "
                "so that nobody can see through the cards."
            ],
        ],
        (
            section(class_="paper kit")[boxes.get(title), h2[title], _links(kit)]
            for title, kit in kits.items()
        ),
        p(class_="small-print")["Card Parlor is unofficial. ", a(href="./credits.html")["Credits"]],
    ]
    return document("Print and play", app_folder, "style.css", page)


def print_page(printable: Printable, app_folder: str) -> str:
    page = [
        nav(class_="screen-only")[
            a(href=f"./{INDEX}")["Back to Print and play"],
            p[f"{count(printable.sheets, 'page')}, A4 or Letter. {HOW_TO_PRINT}"],
        ],
        main[h1[printable.title], printable.content],
    ]
    return document(printable.title, app_folder, "print.css", page)


def _links(kit: Sequence[Printable]) -> Node:
    # A paragraph each, so that the paper's gap keeps the links a fingertip apart.
    return [
        p[a(href=f"./{each.file}")[each.label], f" · {count(each.sheets, 'page')}"] for each in kit
    ]
