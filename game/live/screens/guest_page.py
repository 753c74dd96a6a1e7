"""Draws a guest's way in: their name, the wait at the door, and the seats."""

from game.app.screen import Frame
from game.catalog import CATALOG
from game.core.messages import msg
from game.core.seats import LONGEST_NAME
from game.live.screens.presence import chairs
from game.live.screens.room_screen import card_page, way_on
from game.live.table_cargo import RoomView
from game.live.wire import Admission
from game.pages.lobby import showcase
from game.widgets.controls import control
from game.widgets.forms import text_field
from game.widgets.html import Element, Node, li, p, progress, ul
from game.widgets.verbatim import sentence

TITLE = msg("Join the table")
HOST_IS_AWAY = msg(
    "The host isn’t answering yet. You’ll get in as soon as their page is open and awake. "
    "If it already is, check the code, or ask them for the link."
)
_BARS: dict[Admission | None, str] = {
    Admission.FULL: msg(
        "The room is full. Ask the host for a seat, and you’ll get in when one is free. "
        "If yours is on another device, close the game there."
    ),
    Admission.LOCKED: msg("The room is locked. Ask the host to unlock it, and you’ll get in."),
    Admission.REMOVED: msg(
        "The host has taken this device out of the room. "
        "If that was a slip, they can let you ask again."
    ),
}


def name_question(typed: str, admission: Admission | None, trouble: str) -> Frame:
    field = text_field(
        "my-name",
        typed,
        msg("Your name"),
        LONGEST_NAME,
        placeholder=msg("Your name"),
        enterkeyhint="go",
        autocapitalize="words",
        data_name=True,
        data_enter="sit-down",
        data_focus=True,
    )
    page = card_page(
        TITLE,
        p[msg("What should the others call you?")],
        field,
        _status(trouble or _BARS.get(admission, "")),
        way_on(control("sit-down", "sit-down", "primary")[msg("Sit down")]),
    )
    return Frame("join", TITLE, page)


def at_the_door(admission: Admission | None, trouble: str) -> Frame:
    text = _BARS.get(admission, msg("Looking for the room…"))
    if admission is Admission.WAITING:
        text = msg("The host has been asked to let you in.")
    is_final = admission is Admission.REMOVED
    page = card_page(
        TITLE,
        _status(trouble or text),
        not is_final and progress(aria_label=msg("Waiting")),
        way_on(not is_final and _change_name()),
    )
    return Frame("join", TITLE, page, keep_awake=not is_final)


def seated(room: RoomView, seat: int, asked_name: str, trouble: str, more: Node) -> Frame:
    game = CATALOG[room.game]
    waiting = msg("You’re in. The host starts the game.")
    if room.game_number:
        waiting = msg("Fetching the game…")
    rules = [
        msg("{option}: {choice}", option=each.label, choice=each.choices[value])
        for each in game.options
        if (value := room.options.get(each.name, "")) in each.choices and value != each.default
    ]
    page = card_page(
        game.title,
        _status(trouble or waiting),
        more,
        chairs(room, seat),
        bool(rules) and ul(class_="facts")[(li[each] for each in rules)],
        way_on(not room.game_number and _change_name()),
        not room.game_number and _other_name(room.chairs[seat].name, asked_name),
        picture=showcase(game),
    )
    return Frame("room", msg("{game} room", game=game.title), page, keep_awake=True)


def _other_name(given: str, asked: str) -> Node:
    why = msg(
        "You are {name}. A name must be nobody else’s, and pass the family filter.", name=given
    )
    return given != asked and p(id="other-name", class_="help")[sentence(why)]


def _status(text: str) -> Element:
    return p(id="standing", role="status")[text]


def _change_name() -> Element:
    return control("change-name", "change-name")[msg("Change my name")]
