"""The projector while pupils arrive: how to join, who has, and the teacher's settings."""

from functools import lru_cache

from game.app.device import Device
from game.app.downloads import Downloads
from game.classroom.live.register import MOST_PUPILS, Register, face_for
from game.classroom.live.work import RACE, RACE_OPTIONS, Work
from game.classroom.records.live_classes import Stage
from game.core.english import count
from game.core.names import TEAM_NAMES
from game.live.screens.connection import WHAT_TO_ALLOW, Connection, RelayState
from game.live.screens.invitation import (
    before_the_code,
    folder_for_others,
    reach_note,
    update_offer,
)
from game.pages.sharing import copy_row, qr_picture
from game.widgets import qr
from game.widgets.controls import control, flag
from game.widgets.faces import PEOPLE, portrait
from game.widgets.forms import menu
from game.widgets.html import (
    Element,
    Markup,
    Node,
    bdi,
    code,
    div,
    h2,
    li,
    p,
    section,
    span,
    strong,
    ul,
)
from game.widgets.verbatim import verbatim

MOST_WORDS_SHOWN = 60


def spaced(room_code: str) -> str:
    return f"{room_code[:5]} {room_code[5:]}"


class Door:
    """The code is shown only once the relay has been reached, so no class tries in vain."""

    def __init__(self, connection: Connection, downloads: Downloads, device: Device) -> None:
        self._connection = connection
        self._downloads = downloads
        self._device = device
        downloads.request([qr.LIBRARY])

    def draw(self, work: Work) -> Node:
        connection = self._connection
        if not connection.has_been_up:
            return (
                _blocked(connection, work)
                if connection.out_of_reach
                else before_the_code(connection)
            )
        if offer := update_offer(connection):
            return offer
        folder = folder_for_others(connection, self._device)
        address = f"{folder}join.html#{connection.code}"
        return [
            p(class_="join-at")["Go to ", strong[f"{folder.partition('//')[2]}join.html"]],
            strong(id="code", class_="class-code", translate="no")[spaced(connection.code)],
            qr_picture(self._downloads, address),
            copy_row("invite", address, "Invitation", data_invite=True),
            reach_note(folder, "Pupils"),
        ]


def _blocked(connection: Connection, work: Work) -> Node:
    slips = control("use-slips", f"go {_alone(work)}", "primary")["Practise with slips instead"]
    may_be_barred = connection.state is RelayState.NEEDS_PERMISSION
    return div(id="unreachable", class_="stack-of-fields", role="alert")[
        h2["The relay can’t be reached" if may_be_barred else "This network blocks the relay"],
        may_be_barred and p[strong[WHAT_TO_ALLOW]],
        p["Pupils couldn’t join from here, so there is no code yet. This page keeps trying."],
        p[
            "Run ",
            code["parlor serve --host 0.0.0.0"],
            " on your own computer, which needs only the classroom’s Wi-Fi. Or set Practice, "
            "and collect the pupils’ slips: that needs no relay.",
        ],
        bool(work.exercise.clues) and slips,
    ]


def _alone(work: Work) -> str:
    return f"pupils=practice&{work.link.partition('&')[2]}"


def arrivals(work: Work, register: Register) -> Element:
    room = register.room
    teams = {"0": "No teams"} | {str(n): f"{n} teams" for n in range(2, len(TEAM_NAMES) + 1)}
    timers = {**RACE_OPTIONS["answer-seconds"].choices}
    timers.setdefault(seconds := str(room.answer_seconds), count(room.answer_seconds, "second"))
    return section(class_="paper arrivals")[
        h2(aria_live="polite")[count(len(register.pupils), "pupil")],
        _names(register) if register.pupils else p(class_="help")["Names appear as pupils join."],
        len(register.pupils) >= MOST_PUPILS and p(class_="invitation")["The class is full."],
        div(class_="class-settings")[
            work.kind == RACE
            and [
                room.stage is Stage.GATHERING
                and menu("class-teams", teams, str(room.teams), "Teams"),
                menu("class-timer", timers, seconds, "Time for a word"),
            ],
            _toggle("lock-class", room.is_locked)["Locked" if room.is_locked else "Lock the room"],
            register.has_roll and _toggle("offer-roll", room.offers_roll)["Offer names to tap"],
        ],
    ]


def word_cards(work: Work) -> Element:
    """No pad is sent the words, so the look at them is on the board."""
    return ul(class_="word-cards")[
        (
            li(class_="word-card")[span[strong[verbatim[word]], bdi(class_="aside")[clue]]]
            for word, clue in [*work.exercise.clues.items()][:MOST_WORDS_SHOWN]
        )
    ]


def _toggle(action: str, is_on: bool) -> Element:
    return control(action, action, aria_pressed=flag(is_on))


def _names(register: Register) -> Node:
    def buttons(team: int | None) -> list[Markup]:
        return [
            _name(each.number, each.board_name, register.is_here(each.device), each.is_doubted)
            for each in register.pupils.values()
            if team in (None, each.team)
        ]

    teams = enumerate(register.team_names)
    lines = [li(data_seat=n)[strong[name], buttons(n)] for n, name in teams] or li[buttons(None)]
    return [
        ul(id="attendees", class_="attendees")[lines],
        p(class_="help")["Tap a name to rename or remove that pupil, or give them more time."],
    ]


@lru_cache(maxsize=4 * MOST_PUPILS)
def _name(number: int, name: str, is_here: bool, is_doubted: bool) -> Markup:
    note = " (check name)" if is_doubted else "" if is_here else " (away)"
    style = "doubted" if is_doubted else not is_here and "away"
    button = control(f"attendee-{number}", f"attendee {number}", style)
    return Markup(button[portrait(face_for(number), number % len(PEOPLE)), verbatim[name], note])
