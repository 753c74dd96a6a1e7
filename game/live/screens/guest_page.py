"""Draws a guest's way in: their name, the wait at the door, and the seats."""

from game.app.screen import Frame
from game.catalog import CATALOG
from game.core.messages import msg
from game.core.seats import HUMAN, LONGEST_NAME, Seat
from game.live.screens.presence import chairs
from game.live.screens.room_screen import way_on
from game.live.table_cargo import RoomView
from game.live.visit import Visit
from game.live.wire import Admission
from game.pages.lobby import lone_tile
from game.widgets.controls import control
from game.widgets.faces import face_picker, usual_face
from game.widgets.forms import text_field
from game.widgets.html import Element, h1, li, p, progress, ul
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
    question = p[msg("What should the others call you?")]
    status = trouble or _BARS.get(admission, "")
    onward = way_on(control("sit-down", "sit-down", "primary")[msg("Sit down")])
    page = lone_tile("room-card", None, h1[TITLE], question, field, _status(status), onward)
    return Frame("join", TITLE, page)


def at_the_door(visit: Visit, trouble: str) -> Frame:
    text = _BARS.get(visit.admission, msg("Looking for the room…"))
    if visit.is_host_silent:
        text = HOST_IS_AWAY
    elif visit.admission is Admission.WAITING:
        text = msg("The host has been asked to let you in.")
    waits = visit.admission is not Admission.REMOVED
    rest = [waits and progress(aria_label=msg("Waiting")), way_on(waits and _change_name())]
    page = lone_tile("room-card", None, h1[TITLE], _status(trouble or text), rest)
    return Frame("join", TITLE, page, keep_awake=waits)


def seated(visit: Visit, room: RoomView, seat: int, trouble: str, may_retry: bool) -> Frame:
    game, name, is_dealt = CATALOG[room.game], room.chairs[seat].name, room.game_number > 0
    waiting = msg("Fetching the game…") if is_dealt else msg("You’re in. The host starts the game.")
    rules = [
        msg("{option}: {choice}", option=each.label, choice=each.choices[value])
        for each in game.options
        if (value := room.options.get(each.name, "")) in each.choices and value != each.default
    ]
    why = msg(
        "You are {name}. A name must be nobody else’s, and pass the family filter.", name=name
    )
    page = lone_tile(
        "room-card",
        game,
        h1[game.title],
        _status(trouble or waiting),
        face_picker("own", name, visit.face or usual_face(seat, Seat(name, HUMAN))),
        may_retry and control("retry-words", "retry", "primary")[msg("Try again")],
        chairs(room, seat),
        bool(rules) and ul(class_="facts")[(li[each] for each in rules)],
        way_on(not is_dealt and _change_name()),
        not is_dealt and name != visit.name and p(id="other-name", class_="help")[sentence(why)],
    )
    return Frame("room", msg("{game} room", game=game.title), page, keep_awake=True)


def _status(text: str) -> Element:
    return p(id="standing", role="status")[text]


def _change_name() -> Element:
    return control("change-name", "change-name")[msg("Change my name")]
