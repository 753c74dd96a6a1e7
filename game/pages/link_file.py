"""A link as a file, for places that take attachments but no long links."""

import re

from game.app.effects import Download
from game.core.messages import msg, readers_language
from game.widgets.html import a, body, h1, head, html, meta, p, title

_OUR_LINK = re.compile(rb'<a id="card-parlor-link" href="[^"#]*#([!#-~]+)"')
_LONGEST_NAME = 40


def link_file(name: str, address: str) -> Download:
    """A page that goes on to the link. Where it can only be saved, "Import a file" follows it."""
    page = html(lang=readers_language().tag)[
        head[
            meta(charset="utf-8"),
            meta(name="viewport", content="width=device-width, initial-scale=1"),
            meta(http_equiv="refresh", content=f"0; url={address}"),
            title[name],
        ],
        body[
            p[
                msg(
                    "If this doesn’t open, save the file, go to {address} "
                    "and press “Import a file”.",
                    address=f"{address.partition('#')[0]}#saves",
                )
            ],
            h1[a(id="card-parlor-link", href=address)[msg("Open {name}", name=name)]],
        ],
    ]
    stem = re.sub(r'[\s\x00-\x1f\\/:*?"<>|.]+', "-", name[:_LONGEST_NAME]).strip("-")
    return Download(f"card-parlor-{stem}.html", str(page))


def link_in(data: bytes) -> str:
    """What follows its #, or "" if it is another kind of file."""
    found = _OUR_LINK.search(data) if data.startswith(b"<") else None
    return found[1].decode().replace("&amp;", "&") if found else ""
