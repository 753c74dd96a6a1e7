"""The sheets that lie over a table: scores, the log, the rules and the pause."""

from typing import Any

from game.app.storage.settings import PATIENCES
from game.core.levels import bot_label
from game.core.messages import msg
from game.table.menu import Menu
from game.table.state import TableState
from game.widgets.controls import control
from game.widgets.dialogs import sheet
from game.widgets.faces import face_picker, usual_face
from game.widgets.forms import choice_field, switch
from game.widgets.html import Element, Markup, Node, div, h3, li, ol, p, strong, ul
from game.widgets.icons import icon
from game.widgets.scene import Scene
from game.widgets.seats import seat_name
from game.widgets.verbatim import sentence, verbatim

EVENTS_IN_LOG = 400
SPEED_LABELS = {
    "slow": msg("Slow"),
    "normal": msg("Normal"),
    "fast": msg("Fast"),
    "instant": msg("Instant"),
}


def panel(table: TableState, scene: Scene[Any, Any], menu: Menu) -> Element:
    match menu.panel:
        case "scores":
            return sheet("scores", msg("Score card"), table.look.score_card(scene), close="close")
        case "log":
            return sheet("log", msg("What happened"), _log(table), close="close")
        case "rules":
            body = [table.look.how_to_play(table.options), keys_help(), _in_force(table)]
            title = msg("How to play {game}", game=table.game.title)
            return sheet("rules", title, body, close="close")
    return menu.extras.panel(table, menu.panel) or _pause(table, menu)


def menu_item(id: str, action: str, picture: str, text: str) -> Element:
    return control(f"menu-{id}", action)[icon(picture), text]


def keys_help() -> Element:
    return p[
        msg("At any table: ? shows this, / reads the table aloud, = gives a hint, and [ undoes.")
    ]


def own_switches(table: TableState, menu: Menu) -> Node:
    """The settings that are the device's own, whoever else is at the table."""
    chosen = menu.preferences
    return [
        div(class_="pair")[
            switch("set sound", msg("Sound"), chosen.sound),
            switch("set keys", msg("Shortcut keys"), chosen.keys),
        ],
        (
            switch(f"switch {name}", label, name in chosen.switched_on)
            for name, label in table.look.switches.items()
        ),
    ]


def _log(table: TableState) -> Element:
    """The latest line first. It is written as text, since it may have hundreds."""
    story = table.story(table.event_count - EVENTS_IN_LOG)
    lines = "".join(f"<li>{sentence(line)}</li>" for line in reversed(story))
    return ol(class_="log", reversed=True)[Markup(lines)]


def _setting(name: str, value: Node) -> Element:
    return li[sentence(msg("{setting}: {value}", setting=name, value=strong[value]))]


def _in_force(table: TableState) -> Node:
    chosen = ((option, table.options[option.name]) for option in table.game.options)
    lines = [
        _setting(option.label, option.choices.get(value) or verbatim[value])
        for option, value in chosen
        if not option.read and not (option.hidden and value == option.default)
        if option.applies(table.options)
    ]
    bots = (seat for seat in table.seats if seat.is_bot)
    lines += [_setting(seat_name(seat.name), bot_label(seat.player)) for seat in bots]
    return bool(lines) and [h3[msg("At this table")], ul(id="in-force", class_="help")[lines]]


def _face_choice(table: TableState, menu: Menu, seat: int) -> Element:
    name = table.names[seat]
    face = menu.preferences.face_of(name) or usual_face(seat, table.seats[seat])
    title = msg("Your face") if len(table.people) == 1 else seat_name(name)
    return div(class_="option")[strong[title], face_picker(str(seat), name, face)]


def _pause(table: TableState, menu: Menu) -> Element:
    chosen, allowed = menu.preferences, table.permissions
    patiences = {str(n): msg("{times}×", times=n) if n > 1 else msg("Normal") for n in PATIENCES}
    speed = table.latest.speed
    in_view = table.people if table.viewer is None else (table.viewer,)
    body = [
        menu.extras.menu_tools(table),
        div(class_="menu", data_row=True)[
            menu_item("scores", "panel scores", "scores", msg("Score card")),
            menu_item("log", "panel log", "log", msg("What happened")),
            menu.role.is_casual
            and [
                menu_item("share", "share", "share", msg("Share this deal")),
                menu_item("new-tab", "new-tab", "outside", msg("Open in a new tab"))
                if menu.is_embedded
                else menu_item("embed", "embed", "embed", msg("Embed")),
            ],
            menu.may_make_puzzle(table)
            and menu_item("puzzle", "make-puzzle", "star", msg("Make this a puzzle")),
        ],
        allowed.settings
        and [
            choice_field("speed", msg("Speed of the bots"), SPEED_LABELS, speed, in_a_row=True),
            allowed.hints and switch("set hints", msg("Hints"), chosen.hints),
        ],
        own_switches(table, menu),
        allowed.sets_patience
        and choice_field(
            "set patience", msg("Time to answer and to catch"), patiences, str(chosen.patience)
        ),
        not menu.role.is_projected and [_face_choice(table, menu, seat) for seat in in_view],
        p(class_="help")[menu.saving()],
    ]
    buttons = [
        control("pause-leave", "go")[msg("Lobby")],
        control("unpause", "close", "primary", focus=True)[msg("Go on")],
    ]
    title = msg("Paused") if allowed.pause else msg("Menu")
    return sheet("pause", title, body, buttons, close="close")
