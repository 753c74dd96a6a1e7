"""Sets a class work. Each assignment has a link of its own, so its slips can go nowhere else."""

from game.app.links import Link
from game.app.roles import ROLES
from game.classroom.names import likeliest_class
from game.classroom.practice.exercise import Exercise
from game.classroom.records.assignments import PROJECTOR, Assignment
from game.classroom.records.book import Book
from game.classroom.records.classes import NO_CLASS
from game.classroom.records.marks import SECONDS_A_DAY, Lesson
from game.classroom.reports.filing import DAYS_A_LESSON, id_from
from game.classroom.reports.slips import game_assignment, lesson_for

_OWN_FIELDS = ("lesson", "seed")
"""All that tells two links to the same work apart."""


def set_practice(book: Book, class_id: str, exercise: Exercise, seed: int) -> str:
    """Returns the assignment's id."""
    own = Exercise({**exercise.options, "lesson": f"{seed:x}"})
    return _set(book, own.lesson.id, class_id, own.lesson, own.link())


def set_game(book: Book, class_id: str, link: Link, seed: int) -> str:
    lesson = lesson_for(link.game.title, link.game.with_defaults(link.options))
    return _set(
        book, game_assignment(lesson, seed), class_id, lesson, str(link._replace(seed=seed))
    )


def already_set(book: Book, class_id: str, link: str) -> str:
    """The id of this week's assignment of that very work, if it was for just these pupils."""
    today, work = book.now // SECONDS_A_DAY, _work_in(link)
    pupils = set(book.roll_ids(class_id))
    for id, each in book.assignments.latest_first().items():
        if each.class_id != class_id or set(each.set_for) != pupils:
            continue
        is_recent = -1 <= today - each.time // SECONDS_A_DAY < DAYS_A_LESSON
        if is_recent and each.has_link and _work_in(each.link) == work:
            return id
    return ""


def note_projector_games(book: Book, utc_offset: float) -> None:
    """Each that is finished is listed among the reports, under the class that its teams were."""
    known = set(book.assignments.ids())
    finished = (each for each in book.games.glances() if each.finished and each.id not in known)
    projected = [each for each in finished if (r := ROLES.get(each.role)) and r.is_projected]
    for game in book.games.readable(projected):
        if game.link and id_from(game.id) == game.id:
            names = [
                name for team in game.setup.teams.values() for name in team.split(", ") if name
            ]
            class_id = likeliest_class(names, book.classes.named()) or NO_CLASS
            title = ": ".join(
                filter(None, (game.link.game.title, game.link.options.get("list-title")))
            )
            lesson = Lesson(game.id, title, PROJECTOR)
            book.assignments.add(
                game.id, Assignment(lesson, max(0, int(game.saved + utc_offset)), class_id)
            )


def _set(book: Book, id: str, class_id: str, lesson: Lesson, link: str) -> str:
    pupils = " ".join(book.roll_ids(class_id))
    time = book.assignments.time_for_next()
    book.assignments.add(id, Assignment(lesson, time, class_id, pupils, link, is_own=True))
    return id


def _work_in(link: str) -> list[str]:
    return sorted(each for each in link.split("&") if each.partition("=")[0] not in _OWN_FIELDS)
