"""A browser's storage after three days of puzzles in New York. The file is never made again."""

import json
from pathlib import Path

from tests.puzzles.solver import Solver

STORAGE = json.loads((Path(__file__).with_name("puzzles") / "storage.json").read_text("utf-8"))


def test_its_streak_results_and_tries_open_whole_and_are_left_as_they_are():
    solver = Solver(zone=-5, hour=20, stored=STORAGE)
    assert "3 days running" in solver.text
    assert len(solver.tap("today-names-or-stuff").moves) == 6
    assert "6 answers (par: 9 answers), with 1 hint" in solver.tap("check").result
    assert "You have seen the answer" in solver.send("go puzzle=word-rummy").tap("check").text
    solver.send("go puzzles")
    assert ("4puzzles tried" in solver.text, "2at par" in solver.text) == (True, True)
    assert solver.stored == STORAGE
