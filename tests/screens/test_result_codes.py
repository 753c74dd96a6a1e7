from itertools import combinations, product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.classroom import codes
from game.classroom.codes import ALPHABET, Result, find_codes, read_code, write_code
from game.classroom.spreadsheets import csv_text

RESULT = Result(12, 205, 7, True)
CODE = write_code(RESULT)


@given(
    st.builds(
        Result,
        st.integers(0, codes.MOST_PUPILS),
        st.integers(0, codes.HIGHEST_SCORE),
        st.integers(0, codes.MOST_WORDS),
        st.booleans(),
    )
)
def test_any_result_comes_back(result):
    assert len(code := write_code(result)) == 8
    assert read_code(code.lower().replace("5", "s").replace("2", "z")) == result


def test_the_code_of_a_result_never_changes():
    assert CODE == "ETCXATM9"


def test_any_one_or_two_wrong_characters_are_caught():
    for (first, second), (one, other) in product(
        combinations(range(8), 2), product(ALPHABET, repeat=2)
    ):
        copied = [*CODE]
        copied[first], copied[second] = one, other
        assert read_code("".join(copied)) is None or "".join(copied) == CODE


@pytest.mark.parametrize(
    "line", ["Anna {0}", "{0} - Anna", "Anna: {1} {2}", "Anna,{1}-{2};", "Anna\t{0}\r\n\r\n"]
)
def test_a_code_is_found_among_other_text(line):
    assert find_codes(line.format(CODE, CODE[:4].lower(), CODE[4:])) == (
        [(CODE, "Anna", RESULT)],
        [],
    )


def test_several_on_a_line_and_miscopied_ones():
    found, doubtful = find_codes(f"Jonathan {CODE}, Bo {CODE[:7]}, Cy {CODE}\nDi forgot hers")
    assert (len(found), found[0][1], doubtful) == (2, "Jonathan", [CODE[:7], "Di forgot hers"])


def test_no_cell_of_a_csv_is_a_formula():
    text = csv_text([("=1+1", " @x", "a;-b", 'é"', -5)])
    assert text == '\ufeff"\'=1+1","\' @x","a;\'-b","é""",-5\r\n'


def test_names_may_follow_their_codes():
    other = write_code(RESULT._replace(score=9))
    found, _ = find_codes(f"{CODE} Ann, {other} Bo")
    assert [(name, result.score) for _, name, result in found] == [("Ann", 205), ("Bo", 9)]
