"""The sheets that lie over a table: scores, the log, the rules and the pause."""

from collections.abc import Sequence
from typing import Any

from game.app.storage.settings import PATIENCES
from game.core.director import SPEEDS
from game.core.levels import bot_label
from game.table.menu import Menu
from game.table.state import TableState
from game.widgets.controls import control
from game.widgets.dialogs import sheet
from game.widgets.faces import face_picker, usual_face
from game.widgets.forms import choice_field, switch
from game.widgets.html import Element, Markup, Node, bdi, div, h3, li, ol, p, strong, ul
from game.widgets.icons import icon
from game.widgets.scene import Scene
from game.widgets.seats import seat_name
from game.widgets.verbatim import sentence

EVENTS_IN_LOG = 400


def log(story: Sequence[str], names: Sequence[str]) -> Element:
    """The latest line first."""
    lines = "".join(f"<li>{sentence(line)}</li>" for line in reversed(story))
    return ol(class_="log", reversed=True)[Markup(lines)]


def panel(table: TableState, scene: Scene[Any, Any], menu: Menu) -> Element:
    match menu.panel:
        case "scores":
            return sheet("scores", "Score card", table.look.score_card(scene), close="close")
        case "log":
            story = table.story(table.event_count - EVENTS_IN_LOG)
            return sheet("log", "What happened", log(story, table.names), close="close")
        case "rules":
            body = [table.look.how_to_play(table.options), keys_help(), _in_force(table)]
            return sheet("rules", f"How to play {table.game.title}", body, close="close")
    return menu.extras.panel(table, menu.panel) or _pause(table, menu)


def menu_item(id: str, action: str, picture: str, text: str) -> Element:
    return control(f"menu-{id}", action)[icon(picture), text]


def keys_help() -> Element:
    return p["At any table: ? shows this, / reads the table aloud, = gives a hint, and [ undoes."]


def own_switches(table: TableState, menu: Menu) -> Node:
    """The settings that are the device's own, whoever else is at the table."""
    chosen = menu.preferences
    return [
        div(class_="pair")[
            switch("set sound", "Sound", chosen.sound),
            switch("set keys", "Shortcut keys", chosen.keys),
        ],
        (
            switch(f"switch {name}", label, name in chosen.switched_on)
            for name, label in table.look.switches.items()
        ),
    ]


def _in_force(table: TableState) -> Node:
    chosen = ((option, table.options[option.name]) for option in table.game.options)
    lines = [
        li[f"{option.label}: ", strong[bdi[option.choices.get(value, value)]]]
        for option, value in chosen
        if not option.read and not (option.hidden and value == option.default)
        if option.applies(table.options)
    ]
    lines += [
        li[seat_name(seat.name), ": ", strong[bot_label(seat.player)]]
        for seat in table.seats
        if seat.is_bot
    ]
    return bool(lines) and [h3["At this table"], ul(id="in-force", class_="help")[lines]]


def _faces(table: TableState, menu: Menu) -> Node:
    seats = table.people if table.viewer is None else [table.viewer]
    return [
        div(class_="option")[
            strong["Your face" if len(table.people) == 1 else seat_name(name)],
            face_picker(
                str(n), name, menu.preferences.face_of(name) or usual_face(n, table.seats[n])
            ),
        ]
        for n, name in enumerate(table.names)
        if n in seats
    ]


def _pause(table: TableState, menu: Menu) -> Element:
    chosen, allowed = menu.preferences, table.permissions
    speeds = {speed: speed.title() for speed in SPEEDS}
    patiences = {str(times): f"{times}×" if times > 1 else "Normal" for times in PATIENCES}
    body = [
        menu.extras.menu_tools(table),
        div(class_="menu", data_row=True)[
            menu_item("scores", "panel scores", "scores", "Score card"),
            menu_item("log", "panel log", "log", "What happened"),
            menu.role.is_casual
            and [
                menu_item("share", "share", "share", "Share this deal"),
                menu_item("new-tab", "new-tab", "outside", "Open in a new tab")
                if menu.is_embedded
                else menu_item("embed", "embed", "embed", "Embed"),
            ],
            menu.may_make_puzzle(table)
            and menu_item("puzzle", "make-puzzle", "star", "Make this a puzzle"),
        ],
        allowed.settings
        and [
            choice_field("speed", "Speed of the bots", speeds, table.latest.speed, in_a_row=True),
            allowed.hints and switch("set hints", "Hints", chosen.hints),
        ],
        own_switches(table, menu),
        allowed.sets_patience
        and choice_field(
            "set patience", "Time to answer and to catch", patiences, str(chosen.patience)
        ),
        not menu.role.is_projected and _faces(table, menu),
        p(class_="help")[menu.saving()],
    ]
    buttons = [
        control("pause-leave", "go")["Lobby"],
        control("unpause", "close", "primary", focus=True)["Go on"],
    ]
    return sheet("pause", "Paused" if allowed.pause else "Menu", body, buttons, close="close")
