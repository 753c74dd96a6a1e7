"""Draws the room for its host: before the game as a page, and during it in a sheet."""

from game.core.english import count
from game.core.errors import BadSetup
from game.core.levels import SEVEN, bot_label, usual_name
from game.core.seats import GUEST, HUMAN, LONGEST_NAME, Seat, without_guests
from game.live.messages import Chair
from game.live.room import Room
from game.live.screens.arranging import NOBODY
from game.live.screens.presence import chair_text
from game.widgets.controls import control, icon_control
from game.widgets.forms import menu, page_head, switch, text_field
from game.widgets.html import (
    Element,
    Node,
    div,
    footer,
    h2,
    h3,
    li,
    ol,
    p,
    section,
    span,
    strong,
    ul,
)
from game.widgets.icons import icon
from game.widgets.seats import avatar, seat_name
from game.widgets.verbatim import verbatim

_PLAYERS = {GUEST: "Guest", HUMAN: "This device"} | {name: bot_label(name) for name in SEVEN}


def room_page(room: Room, invitation: Node) -> Element:
    roster, obstacle = room.roster, _obstacle(room)
    rows = (_seat(room, number, chair) for number, chair in enumerate(room.view().chairs))
    has_seat = any(place.player == HUMAN for place in roster.places)
    return div(id="hosting", class_="page setup hosting")[
        page_head(room.game.title),
        section(class_="paper")[h2["Invite your friends"], invitation],
        section(class_="paper")[
            h2["Seats"],
            door(room),
            ol(id="chairs", class_="seat-rows chairs")[rows],
            div(class_="tile-buttons")[
                len(roster.places) + 1 in room.game.players
                and control("add-place", "add-place")[icon("plus"), "Add a seat"],
                bool(roster.empty_seats)
                and control("fill-with-bots", "fill-with-bots")["Fill with bots"],
            ],
            p(class_="help")[
                "To put this screen in the middle as the table, give its seat to a guest."
                if has_seat
                else "This screen will be the table, and shows nobody’s hand."
            ],
            div(class_="pair")[_lock(room), switch("allow-hints", "Hints", room.allows_hints)],
        ],
        footer(class_="page-foot")[
            control(
                "start-game", "start-game", "primary", data_start=True, disabled=bool(obstacle)
            )[obstacle or "Start the game"]
        ],
    ]


def in_play(room: Room, invitation: Node) -> Node:
    mine = room.own_actor.seats
    rows = (
        li[
            chair_text(number, chair, number in mine),
            room.may_stand_in(number)
            and control(f"stand-in-{number}", f"stand-in {number}", "primary")["Let a bot play"],
            _remove(room, number, chair),
        ]
        for number, chair in enumerate(room.view().chairs)
    )
    return [
        door(room),
        ul(id="chairs", class_="chairs")[rows],
        pause_button(room),
        _lock(room),
        h3["Invitation"],
        invitation,
    ]


def to_decide(room: Room) -> str:
    if room.roster.waiting:
        return "Someone wants to join. Open the room to answer."
    gone = [seat for seat in range(len(room.roster.places)) if room.may_stand_in(seat)]
    if not (gone and room.host) or room.is_paused:
        return ""
    actor = room.host.match.view(None).actor
    name = room.roster.names[actor if actor in gone else gone[0]]
    return f"{name} is away. A bot can play: open the room."


def pause_button(room: Room) -> Element:
    if room.is_paused:
        return control("pause-room", "pause-room off", "primary")["Go on with the game"]
    return control("pause-room", "pause-room on")["Pause for everyone"]


def door(room: Room) -> Node:
    knocks = [_knock(room, peer, name) for peer, name in room.roster.waiting.items()]
    removed = count(len(room.roster.removed), "removed device")
    return [
        bool(knocks) and ul(id="door", class_="stack-of-fields", aria_live="polite")[knocks],
        bool(room.roster.removed) and control("forgive", "forgive")[f"Let {removed} ask again"],
    ]


def _knock(room: Room, peer: str, name: str) -> Element:
    roster = room.roster
    seats = room.vacant_seats if room.host else roster.empty_seats[:1] or room.vacant_seats
    buttons = (
        control(f"let-in-{seat}-{peer}", f"let-in {seat} {peer}", "primary")[
            span["Seat as ", seat_name(taken)] if (taken := roster.places[seat].name) else "Let in"
        ]
        for seat in seats
    )
    doubt = " That name didn’t pass the family filter." if roster.offends(name) else ""
    return li(id=f"knock-{peer}", class_="invitation")[
        p[strong[verbatim[name]], " wants to join.", doubt],
        div(class_="tile-buttons")[
            buttons, control(f"turn-away-{peer}", f"turn-away {peer}")["Turn away"]
        ],
    ]


def _seat(room: Room, number: int, chair: Chair) -> Element:
    place, title = room.roster.places[number], f"seat {number + 1}"
    chosen = usual_name(place.player)
    players = _PLAYERS | {chosen: _PLAYERS.get(chosen, bot_label(chosen))}
    players |= {NOBODY: "No seat"} if len(room.roster.places) - 1 in room.game.players else {}
    who: Node = chair_text(number, chair, is_mine=False)
    if place.player == HUMAN:
        action, label = f"place-name {number}", f"Name for {title}"
        who = [
            avatar(number, Seat(chair.name, HUMAN)),
            text_field(action, place.name, label, LONGEST_NAME, placeholder=chair.name),
        ]
    return li(id=f"place-{number}")[
        who,
        _remove(room, number, chair)
        or menu(f"place-player {number}", players, chosen, f"Who takes {title}"),
        icon_control(f"place-up-{number}", f"place-up {number}", "up", f"Move {title} up")
        if number
        else span(class_="no-button"),
    ]


def _remove(room: Room, number: int, chair: Chair) -> Element | None:
    if not (peer := room.roster.places[number].peer):
        return None
    whom = span(class_="unseen")[" ", verbatim[chair.name]]
    return control(f"remove-{peer}", f"remove-guest {peer}")["Remove", whom]


def _lock(room: Room) -> Element:
    return switch("lock-room", "Lock the room", room.roster.is_locked)


def _obstacle(room: Room) -> str:
    if not room.is_connected:
        return "Waiting for a relay"
    if empty := len(room.roster.empty_seats):
        return f"Waiting for {count(empty, 'guest')}"
    try:
        room.game.advise(room.options, without_guests([p.player for p in room.roster.places]))
    except BadSetup as error:
        return str(error)
    return ""
