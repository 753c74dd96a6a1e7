"""From a class's link to its room. The classroom's code has been fetched by now."""

from functools import partial

from game.app.downloads import LIVE
from game.app.links import read_fields
from game.app.screen import Screen
from game.app.services import Services
from game.classroom.routes import report_screen, teachers_book
from game.core.errors import BadSetup
from game.pages.routes import Fields, Pages, redirect
from game.pages.waiting import Waiting
from game.words.data import SCREENING


def _new_class(s: Services, fields: Fields) -> Screen | None:
    from game.classroom.live.work import read_work
    from game.classroom.records.live_classes import ClassRoom
    from game.classroom.records.marks import SECONDS_A_DAY

    book = teachers_book(s)
    work, complaint = read_work(fields)
    s.router.notice, rooms = complaint or s.router.notice, book.rooms
    time, seconds = book.assignments.time_for_next(), int(work.options["answer-seconds"])
    rooms.forget_filed()
    for room_id, old in rooms.readable().items():
        if not old.numbers_given and time - old.time > SECONDS_A_DAY:
            rooms.forget(room_id)
    room = ClassRoom(work.link, work.title, s.new_games.new_seed(), time, seconds)
    return redirect(s, f"live={rooms.open(room._replace(class_id=book.class_id))}")


def _live_class(s: Services, fields: Fields) -> Screen:
    from game.classroom.live.work import FILTER, read_work

    book = teachers_book(s)
    if not (room := book.rooms.readable().get(room_id := fields["live"])):
        raise BadSetup("That class isn’t open in this browser. Reports are under “For teachers”.")
    work = read_work(read_fields(room.link))[0]
    if not s.downloads.has(needs := [LIVE, SCREENING, *work.needs]):
        return Waiting(s.router, s.downloads, None, f"live={room_id}", needs)
    from game.classroom.class_plan import ClassPlan
    from game.classroom.live.gathering import Door
    from game.classroom.live.live_class import LiveClass
    from game.classroom.live.projector import Projector
    from game.classroom.live.register import Register
    from game.classroom.live.screen import ClassScreen
    from game.classroom.live.showing import Showing
    from game.live.screens.connection import Connection

    words, connection = s.downloads.words, Connection(s.effects)
    doubts = partial(words[SCREENING].doubts, dictionary=words[FILTER], is_name=True)
    plan = ClassPlan(book, room.class_id)
    roll = {plan.school_class.pupils[id].name: team for id, team in plan.places.items()}
    register = Register(room_id, book.rooms, book.attendees, roll, doubts)
    live = LiveClass(work, register, words, book, plan.class_id, connection.send)
    showing = Showing(words[SCREENING], words[FILTER], register)
    projector = Projector(live, Door(connection, s.downloads, s.device), connection, showing, s.tab)
    report = partial(report_screen, s)
    return ClassScreen(live, connection, projector, report, book.rooms, s.router, s.effects, s.tab)


LIVE_CLASS_PAGES: Pages = {"class": _new_class, "live": _live_class}
