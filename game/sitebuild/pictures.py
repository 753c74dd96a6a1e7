"""The app's icons, and a preview picture for the site and for each game."""

import re
from collections.abc import Sequence
from pathlib import Path

from game.app.screen import TAGLINE, TITLE
from game.catalog import all_games
from game.core.messages import msg
from game.sitebuild import node
from game.sitebuild.files import PACKAGE
from game.widgets.html import Element, Markup, Node, circle, g, rect, svg, text

ICON_SIZES = (180, 192, 512)
SITE_PREVIEW = "preview"
_TITLE_FACE, _BOLD_FACE = "Fraunces", "Nunito ExtraLight"  # not a message
_INKS = ("#b3261e", "#1557b8", "#14762f", "#7238b0")
_COLOURS = {"r": _INKS[0], "b": _INKS[1], "g": _INKS[2], "k": "#1d1a17"}


def write_pictures(site: Path, scratch: Path) -> None:
    icon = (PACKAGE / "static" / "icon.svg").read_text(encoding="utf-8")
    # Phones round an icon's corners themselves.
    square = re.sub(' rx="14"', "", icon, count=1)
    drawings = {
        f"icon-{n}": square.replace("<svg", f'<svg width="{n}" height="{n}"') for n in ICON_SIZES
    }
    drawings[SITE_PREVIEW] = _preview(TITLE, TAGLINE, ("3 5", "5 5", "rC bX", "gA kZ", "T"))
    for game in all_games():
        line = msg(
            "{players} players, ages {ages}. Play it free at Card Parlor.",
            players=game.player_range,
            ages=str(game.ages),
        )
        drawings[game.id] = _preview(game.title, line, game.showcase, _box(game.id))
    folder = scratch / "drawings"
    folder.mkdir()
    for name, drawing in drawings.items():
        (folder / f"{name}.svg").write_bytes(drawing.encode())
    node.run_script("pictures.mjs", folder, site)


def _preview(title: str, line: str, cards: Sequence[str], box: Node = None) -> str:
    middle = (len(cards) - 1) / 2
    drawing = svg(xmlns="http://www.w3.org/2000/svg", width=1200, height=630, text_anchor="middle")[
        rect(width=1200, height=630, fill="#14543c"),
        circle(cx=600, cy=330, r=460, fill="#186146"),
        box,
        (_card(faces.split(), place - middle) for place, faces in enumerate(cards)),
        rect(y=410, width=1200, height=220, fill="#2b1a10"),
        rect(y=408, width=1200, height=5, fill="#e9bd55"),
        text(x=600, y=522, font_family=_TITLE_FACE, font_size=96, fill="#e9bd55")[title],
        text(x=600, y=588, font_family=_BOLD_FACE, font_size=36, fill="#fbf3df")[line],
    ]
    return str(drawing)


def _box(game_id: str) -> Node:
    """The lobby's picture for the game, if it has one, on its cloth."""
    for path in PACKAGE.glob(f"*/table/{game_id}.box.svg"):
        styles = path.with_name("box.css").read_text(encoding="utf-8")
        cloth = re.findall("--cloth: (#[0-9a-f]+)", styles.partition(f'"{game_id}"')[2])
        drawing = re.sub("</?svg[^>]*>", "", path.read_text(encoding="utf-8"))
        return [
            (rect(width=1200, height=630, fill=colour) for colour in cloth[:1]),
            g(transform="translate(0 -150) scale(5)")[Markup(drawing)],
        ]
    return None


def _card(faces: Sequence[str], place: float) -> Element:
    def face(value: str, y: int, size: int) -> Element:
        ink = _INKS[int(value) // 2 % 4] if value.isdigit() else _COLOURS.get(value[0], "#2a2118")
        return text(y=y, fill=ink, font_family=_BOLD_FACE, font_size=size)[value[-1]]

    return g(transform=f"translate(600 1300) rotate({place * 9}) translate(0 -1240)")[
        rect(x=-93, y=8, width=194, height=270, rx=20, fill="#000", opacity="0.3"),
        rect(x=-97, width=194, height=270, rx=20, fill="#fbf3df", stroke="#d9c9a1"),
        face(faces[0], 192, 160)
        if len(faces) == 1
        else [
            face(faces[0], 110, 112),
            rect(x=-66, y=133, width=132, height=5, fill="#c9a24a"),
            face(faces[1], 242, 112),
        ],
    ]
