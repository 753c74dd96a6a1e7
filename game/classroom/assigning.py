"""Sets a class work. Each assignment has a link of its own, so its slips can go nowhere else."""

from game.app.links import Link
from game.app.roles import ROLES
from game.app.services import Services
from game.classroom.class_plan import ClassPlan
from game.classroom.names import likeliest_class
from game.classroom.practice.exercise import OPTIONS, Exercise, read_options
from game.classroom.records.assignments import Assignment
from game.classroom.records.book import Book, teachers_book
from game.classroom.records.classes import NO_CLASS
from game.classroom.records.marks import SECONDS_A_DAY, ActivityCode, Task
from game.classroom.reports.filing import DAYS_A_TASK, id_from
from game.classroom.reports.slips import game_assignment, task_for
from game.pages.routes import Fields

_OWN_FIELDS = ("lesson", "seed")
"""All that tells two links to the same work apart."""


def set_chosen_work(s: Services, fields: Fields) -> str:
    """The same work for the same class is one assignment for a week, however often it is asked."""
    book, seed = teachers_book(s.kept), s.new_games.new_seed()
    book.assignments.catch_up()
    plan = ClassPlan(book)
    class_id = plan.class_id
    if fields["pupils"] != "practice":
        link = plan.pupils_link()
        return _already_set(book, class_id, str(link)) or set_game(book, class_id, link, seed)
    # A live class that was blocked brings its own list.
    work = Exercise(read_options(fields, OPTIONS)[0]) if "list" in fields else plan.exercise
    return _already_set(book, class_id, work.link()) or set_practice(book, class_id, work, seed)


def set_practice(book: Book, class_id: str, exercise: Exercise, seed: int) -> str:
    """Returns the assignment's id."""
    own = Exercise({**exercise.options, "lesson": f"{seed:x}"})
    return _set(book, own.task.id, class_id, own.task, own.link())


def set_game(book: Book, class_id: str, link: Link, seed: int) -> str:
    task = task_for(link.game.title, link.game.with_defaults(link.options))
    return _set(book, game_assignment(task, seed), class_id, task, str(link._replace(seed=seed)))


def _already_set(book: Book, class_id: str, link: str) -> str:
    """The id of this week's assignment of that very work, if it was for just these pupils."""
    today, work = book.now // SECONDS_A_DAY, _work_in(link)
    pupils = set(book.roll_ids(class_id))
    for id, each in book.assignments.latest_first().items():
        if each.class_id != class_id or set(each.set_for) != pupils:
            continue
        is_recent = -1 <= today - each.time // SECONDS_A_DAY < DAYS_A_TASK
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
            names = [name for name in ", ".join(game.setup.teams.values()).split(", ") if name]
            class_id = likeliest_class(names, book.classes.named()) or NO_CLASS
            titles = game.link.game.title, game.link.options.get("list-title")
            task = Task(game.id, ": ".join(filter(None, titles)), ActivityCode.PROJECTOR)
            time = max(0, int(game.saved + utc_offset))
            book.assignments.add(game.id, Assignment(task, time, class_id))


def _set(book: Book, id: str, class_id: str, task: Task, link: str) -> str:
    pupils = " ".join(book.roll_ids(class_id))
    time = book.assignments.time_for_next()
    book.assignments.add(id, Assignment(task, time, class_id, pupils, link, is_own=True))
    return id


def _work_in(link: str) -> list[str]:
    return sorted(each for each in link.split("&") if each.partition("=")[0] not in _OWN_FIELDS)
