from collections.abc import Mapping, Sequence
from enum import StrEnum
from typing import Literal, NamedTuple

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.core.codec import BadShape, decode, encode, from_json, received, to_json
from game.core.events import Event, GameOver
from game.core.messages import Message, Text, msg
from game.core.names import YOU
from game.core.phrases import tally, win
from game.core.protocol import Request, SetPatience, Submit, TakeBack
from game.uffda.rules import events as uffda
from game.word_rummy.rules import events as rummy
from tests.transports import sent


class Suit(StrEnum):
    RED = "red"


class Sample(NamedTuple):
    number: int
    suit: Suit | None = None
    pair: tuple[int, str] = (0, "")
    several: Sequence[float] = ()
    seen: frozenset[int] = frozenset()
    by_seat: Mapping[int | None, bool] = {}
    call: Literal["coin", "uffda"] = "coin"
    news: Text = ""


FULL = Sample(1, Suit.RED, (2, "é"), (0.5, 3), frozenset({4, 5}), {None: True}, "uffda", win([YOU]))


@pytest.mark.parametrize(
    ("kind", "value"),
    [
        (Sample, FULL),
        (Sample, Sample(0)),
        (Request, Submit("0 draw", None)),
        (Request, TakeBack()),
        (Event, GameOver((0, 1))),
        (Event, uffda.Drew(0, (1, 2), (0,))),
        (Event, rummy.Drew(0, None, (1,))),
        (Event, rummy.Swept()),
    ],
)
def test_a_value_comes_back_as_it_was(kind, value):
    back = sent(kind, value)
    assert back == value
    assert type(back) is type(value)


def test_nothing_that_is_sent_names_a_python_path():
    assert to_json(Submit("0 draw", "1")) == '{"submit":["0 draw","1"]}'
    assert to_json(uffda.Passed(1)) == '{"uffda passed":[1]}'


def test_a_message_travels_unworded_with_its_names_grammar():
    back = sent(Text, tally([YOU, "Ann"], [1, -2]))
    assert back == "You 1, Ann −2"
    assert back.template == "{items:, }"
    assert back.arguments["items"][0].arguments["who"].grammar is YOU.grammar


def test_a_record_is_read_from_an_object_or_from_an_older_or_newer_array():
    assert decode(Sample, {"number": 3, "later": 1}) == Sample(3)
    assert decode(Sample, [3]) == Sample(3)
    assert decode(Sample, [*encode(FULL), "later"]) == FULL


@pytest.mark.parametrize(
    ("field", "value"),
    [
        ("number", None),
        ("number", True),
        ("number", 1.5),
        ("number", 2**53),
        ("suit", "blue"),
        ("suit", []),
        ("pair", [1]),
        ("pair", [1, "a", 2]),
        ("several", "12"),
        ("several", [float("nan")]),
        ("seen", {}),
        ("by_seat", [["0", True]]),
        ("call", "next"),
        ("news", {"msg": "{missing}", "args": {"other": 1}}),
        ("news", {"msg": "{a}", "args": {"a": None}}),
        ("news", {"msg": "{a:x|y}", "args": {"a": []}}),
    ],
)
def test_a_field_of_the_wrong_kind_is_named(field, value):
    with pytest.raises(BadShape) as refused:
        decode(Sample, {"number": 0, field: value})
    assert refused.value.field == field


@pytest.mark.parametrize(
    "text",
    [
        to_json(Submit(7, None)),
        to_json(SetPatience(True)),
        to_json(Submit(msg("0 draw"), None)),
        to_json(Submit("0 " + "x" * 1000, None)),
        to_json(GameOver((0,))),
        '{"submit": ["0 draw"]}',
        '["0 draw", null]',
        '{"game.core.protocol:Submit": ["0 draw", null]}',
        "[" * 999,
    ],
    ids=range(9),
)
def test_what_is_no_request_is_refused(text):
    assert received(Request, text, 1000) is None


def test_a_short_message_cannot_unfold_into_a_huge_one():
    plain = "x"
    for _ in range(40):
        plain = {"msg": "{a}{a}{a}", "args": {"a": plain}}
    with pytest.raises(BadShape):
        decode(Message, plain)


def test_half_a_surrogate_pair_is_mended():
    assert from_json(str, '"a\\ud800"') == "a?"


@given(st.integers(0, len(to_json(FULL))), st.text(max_size=3))
def test_damaged_json_is_read_or_refused(place, damage):
    text = to_json(FULL)
    if read := received(Sample, text[:place] + damage + text[place + 1 :], 1000):
        assert sent(Sample, read) == read
