"""Draws a guest's way in: their name, the wait at the door, and the seats."""

from game.app.screen import Frame
from game.catalog import CATALOG
from game.core.seats import LONGEST_NAME
from game.live.messages import RoomView, Standing
from game.live.screens.presence import chairs
from game.live.screens.room_screen import card_page
from game.pages.lobby import showcase
from game.widgets.controls import control
from game.widgets.forms import text_field
from game.widgets.html import Element, Node, div, li, p, progress, ul
from game.widgets.verbatim import verbatim

HOST_IS_AWAY = (
    "The host isn’t answering yet. You’ll get in as soon as their page is open and awake. "
    "If it already is, check the code, or ask them for the link."
)
AT_THE_DOOR = {
    Standing.WAITING: "The host has been asked to let you in.",
    Standing.FULL: "The room is full. Ask the host for a seat, and you’ll get in when one is free. "
    "If yours is on another device, close the game there.",
    Standing.LOCKED: "The room is locked. Ask the host to unlock it, and you’ll get in.",
    Standing.REMOVED: "The host has taken this device out of the room. "
    "If that was a slip, they can let you ask again.",
}


def name_question(typed: str, trouble: str) -> Frame:
    field = text_field(
        "my-name",
        typed,
        "Your name",
        LONGEST_NAME,
        placeholder="Your name",
        enterkeyhint="go",
        autocapitalize="words",
        data_name=True,
        data_enter="sit-down",
        data_focus=True,
    )
    page = card_page(
        "Join the table",
        p["What should the others call you?"],
        field,
        _status(trouble),
        _buttons(control("sit-down", "sit-down", "primary")["Sit down"]),
    )
    return Frame("join", "Join the table", page)


def at_the_door(standing: Standing | None, trouble: str) -> Frame:
    text = trouble or (AT_THE_DOOR.get(standing, "") if standing else "")
    is_final = standing is Standing.REMOVED
    page = card_page(
        "Join the table",
        _status(text or "Looking for the room…"),
        not is_final and progress(aria_label="Waiting"),
        _buttons(not is_final and _change_name()),
    )
    return Frame("join", "Join the table", page, keep_awake=not is_final)


def seated(room: RoomView, seat: int, asked_name: str, trouble: str, more: Node) -> Frame:
    game = CATALOG[room.game]
    waiting = "Fetching the game…" if room.game_number else "You’re in. The host starts the game."
    rules = [
        f"{each.label}: {each.choices[value]}"
        for each in game.options
        if (value := room.options.get(each.name, "")) in each.choices and value != each.default
    ]
    page = card_page(
        game.title,
        _status(trouble or waiting),
        more,
        chairs(room, [seat]),
        bool(rules) and ul(class_="facts")[(li[each] for each in rules)],
        _buttons(not room.game_number and _change_name()),
        not room.game_number and _other_name(room.chairs[seat].name, asked_name),
        picture=showcase(game),
    )
    return Frame("room", f"{game.title} room", page, keep_awake=True)


def _other_name(given: str, asked: str) -> Node:
    why = ". A name must be nobody else’s, and pass the family filter."
    return given != asked and p(id="other-name", class_="help")["You are ", verbatim[given], why]


def _status(text: str) -> Element:
    return p(id="standing", role="status")[text]


def _change_name() -> Element:
    return control("change-name", "change-name")["Change my name"]


def _buttons(onward: Node) -> Element:
    return div(class_="tile-buttons")[control("leave", "go")["Lobby"], onward]
