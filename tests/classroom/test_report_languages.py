"""What is stored of a card game's task is the same in every language, and is worded when shown."""

from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context

import pytest

from game.catalog import find_game
from game.core.messages import use_language
from tests.classroom.pupils import Pupil
from tests.classroom.reports import opened, teacher_of
from tests.language.pseudo import pseudo, pseudo_language

GAME = find_game("names-or-stuff")


def a_day_of_card_games():
    """A game for pupils, one pupil's slip from it, and a game on the projector."""
    teacher = teacher_of("Ann\nBo").tap(f"plan-game-{GAME.id}", "more-game")
    teacher.fill("option-minutes", "5").tap("project", "open-pause", "correct-0-1", "end-game")
    link = teacher.send("go teachers").send("go pupils").page.by_id["link"]["value"]
    pupil = Pupil(link.partition("#")[2])
    while pupil.screen != "result":
        pupil.wait(400)
    slip = pupil.fill("sign", "Ann").slip
    opened(teacher, slip).send("go teachers")
    records = {key: text for key, text in teacher.stored.items() if ":assignment:" in key}
    return slip, records, teacher.html.partition('id="reports"')[2].partition("</ul>")[0]


def in_another_language():
    use_language(pseudo_language())
    return a_day_of_card_games()


@pytest.fixture(scope="module")
def abroad():
    # A process has one language for its life, since what is drawn is cached.
    with ProcessPoolExecutor(1, get_context("spawn")) as process:
        return process.submit(in_another_language).result()


def test_slips_and_assignments_are_the_same_in_any_language(abroad):
    slip, records, _ = abroad
    english_slip, english_records, _ = a_day_of_card_games()
    assert slip == english_slip
    assert len(records) == 2
    assert records == english_records


def test_the_list_of_reports_names_the_game_in_the_reader_s_language(abroad):
    *_, reports = abroad
    assert reports.count(pseudo(GAME.title)) == 2
    assert GAME.title not in reports
