import datetime
import hashlib

import pytest

from game.catalog import CATALOG
from game.core.errors import BadSetup
from game.puzzles.daily.days import DAYS_SHIPPED, FIRST_DAY, read_day, weekday, written
from game.puzzles.daily.ranks import percent_of, rank_of
from game.sitebuild.days import lines_of
from tests.puzzles.solver import Solver, daily

PUBLISHED = {
    "uffda": "ee08aa6508951b79",
    "word-rummy": "1249f3a492dc62a2",
    "siamese-rummy": "8d1b9f7c0c1d5212",
    "names-or-stuff": "2e8aaaa050a779e9",
}


@pytest.mark.parametrize("game_id", CATALOG)
def test_no_published_day_ever_changes(game_id):
    text = "\n".join(lines_of(CATALOG[game_id])[:770])
    assert hashlib.sha256(text.encode()).hexdigest()[:16] == PUBLISHED[game_id]


def test_dates_agree_with_the_standard_library():
    for day in range(11_000, 60_000, 17):
        date = datetime.date(1970, 1, 1) + datetime.timedelta(day)
        assert read_day(str(date)) == day
        assert written(day) == str(date)
        assert weekday(day) == date.weekday()


@pytest.mark.parametrize("text", ["2027-02-29", "2027-13-01", "2027-1-5", "today", "٢٠٢٧-01-01"])
def test_a_day_that_is_no_date_is_refused(text):
    with pytest.raises(BadSetup, match="written like"):
        read_day(text)


def test_only_par_itself_ranks_as_par():
    shares = (0, 0.499, 0.5, 0.7, 0.85, 0.9999, 1, 1.001)
    assert [rank_of(percent_of(share)).stars for share in shares] == [0, 0, 1, 2, 3, 3, 4, 5]


@pytest.mark.parametrize("day", [FIRST_DAY - 400, FIRST_DAY + DAYS_SHIPPED, FIRST_DAY + 9_999])
def test_a_day_outside_those_shipped_has_a_puzzle_of_its_weekday(day):
    solver = Solver().solve(written(day))
    assert "Par!" in solver.text
    index = lines_of(CATALOG["uffda"]).index(daily("uffda", written(day)).line)
    assert index % 7 == weekday(day)
