from itertools import combinations, product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.classroom.reports import codes
from game.classroom.reports.codes import ALPHABET, CodedResult, read_code, write_code
from game.classroom.reports.pairing import read_codes
from game.classroom.reports.spreadsheets import csv_text
from tests.screens.visitor import Visitor

RESULT = CodedResult(12, 205, 7, True)
CODE = write_code(RESULT)


@given(
    st.builds(
        CodedResult,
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
    codes, spare = read_codes(line.format(CODE, CODE[:4].lower(), CODE[4:]))
    assert [(code.text, code.name, code.result) for code in codes] == [(CODE, "Anna", RESULT)]
    assert spare == []


def scores(text, roll=()):
    codes = read_codes(text, tuple(roll))[0]
    return [("?" if c.candidates else c.name, c.result and c.result.score) for c in codes]


@pytest.mark.parametrize(
    "text",
    [
        "Results: {0} Amira, {1} Ben, {2} Chloe",
        "{0} Amira {1} Ben {2} Chloe",
        "Amira {0} Ben {1} Chloe {2}",
        "Here they are: Amira {0}; Ben {1}; Chloe {2}",
        "Amira\n{0}\nBen\n{1}\nChloe\n{2}",
        "Amira\n{0}\n\nBen\n{1}\n\nChloe\n{2}",
        "{0}\nAmira\n{1}\nBen\n{2}\nChloe",
        "Amira\tBen\tChloe\n{0}\t{1}\t{2}",
        "Timestamp,Name,Code\n10/6/2026 9:14:02,Amira,{0}\n10/6/2026 9:15:40,Ben,{1}\n"
        "2026/10/06 9:16:11 AM GMT+1,Chloe,{2}",
        "1. Amira - {0}\n2. Ben - {1}\n3. Chloe - {2}",
    ],
)
def test_each_score_goes_to_the_right_child(text):
    found = scores(text.format("NCNY3ARR", "T7YP5JAM", "X7R6T32P"))
    assert found == [("Amira", 100), ("Ben", 0), ("Chloe", 100)]


@pytest.mark.parametrize("wrong", ["T7YP5JAN", "T7YP5JA", "T7YP5JAMM"])
@pytest.mark.parametrize("line", ["{0} Amira, {1} Ben, {2} Chloe", "Amira {0} Ben {1} Chloe {2}"])
def test_a_miscopied_code_shifts_no_name(line, wrong):
    found = scores(line.format("NCNY3ARR", wrong, "X7R6T32P"))
    assert found == [("Amira", 100), ("Ben", None), ("Chloe", 100)]


def test_where_it_is_unclear_the_roll_decides_or_the_teacher_is_asked():
    text = "Amira NCNY3ARR Ben"
    assert scores(text) == [("?", 100)]
    assert scores(text, ["Ben"]) == [("Ben", 100)]
    teacher = Visitor("collect").fill("codes", text)
    assert "Whose is NCNY3ARR?" in teacher.text
    assert "Ben7100" in teacher.tap("whose-0-1").reload().text


def test_no_cell_of_a_csv_is_a_formula():
    text = csv_text([("=1+1", " @x", "a;-b", 'é"', -5)])
    assert text == '\ufeff"\'=1+1","\' @x","a;\'-b","é""",-5\r\n'


def test_the_courtesies_of_a_mail_are_no_name():
    mail = f"Hi Mrs Patel,\nmine is {CODE}\nThanks, Amira\nSent from my iPhone"
    assert scores(mail) == [("Amira", 205)]
