"""What the pages are made of."""

import json

from game.core.messages import msg
from game.widgets.html import Node, body, head, html, link, meta, title

POLICY = "default-src 'self'; script-src 'none'; style-src 'self' 'unsafe-inline'"


def json_script(id: str, value: object) -> str:
    """Data for a page's own scripts."""
    text = json.dumps(value, ensure_ascii=False).replace("<", "\\u003c")
    return f'<script id="{id}" type="application/json">{text}</script>'


def document(name: str, app_folder: str, stylesheet: str, page: Node) -> str:
    """A page with no script, such as the credits."""
    # "only" stops browsers from darkening the page themselves, which turns the black suit white.
    schemes = "only light" if stylesheet == "print.css" else "only light dark"  # not a message
    stylesheets = [stylesheet] if stylesheet == "print.css" else [stylesheet, "table.css"]
    # Plain text and not Markup, which would escape whatever the build later puts into it.
    return "".join(
        html(lang="en")[
            head[
                meta(charset="utf-8"),
                meta(http_equiv="Content-Security-Policy", content=POLICY),
                meta(name="viewport", content="width=device-width, initial-scale=1"),
                meta(name="color-scheme", content=schemes),
                title[msg("{page} · Card Parlor", page=name)],
                link(rel="icon", href=f"./{app_folder}/icon.svg"),
                (link(rel="stylesheet", href=f"./{app_folder}/{each}") for each in stylesheets),
            ],
            body[page],
        ].iter_chunks()
    )
