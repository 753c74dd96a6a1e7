import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.catalog import find_game
from game.core.errors import BadSave
from game.core.saves import LARGEST_SAVE, MOST_MOVES, open_save, read_save, write_save
from tests.matches import new_match, play

MATCH = play(new_match("uffda", 2, deal="0/1 1/2 | 0/2 5/6 | 9/9", names=["Åse", "דן"]), "0 draw")
FIELDS = json.loads(write_save(MATCH))


def load(text):
    return open_save(read_save(text), find_game)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_save_opens_however_an_editor_stored_it(encoding):
    text = json.dumps(FIELDS, indent=2, ensure_ascii=False).replace("\n", "\r\n")
    match = load(text.encode(encoding))
    assert match.state == MATCH.state
    assert match.seats == MATCH.seats


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        ({"format": 3}, "newer"),
        ({"format": "1"}, "no format number"),
        ({"game": "poker"}, "no game “poker”"),
        ({"seed": True}, "“seed”"),
        ({"seats": [1, 2]}, "its “seats” is missing"),
        ({"options": {"rounds": 3}}, "“options”"),
        ({"moves": ["0 draw", "0 draw"]}, "Move 2, “0 draw”, is refused: You have already drawn"),
        ({"moves": [""] * (MOST_MOVES + 1)}, "50,000 moves"),
    ],
)
def test_a_damaged_save_is_refused_with_its_cause(change, reason):
    with pytest.raises(BadSave, match=reason):
        load(json.dumps(FIELDS | change))


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("", "empty"),
        (write_save(MATCH)[:-9], "cut short"),
        (b"\x89PNG\xff\xfe", "not a save"),
        ("[" * 100_000, "not a save"),
        ("[]", "no format number"),
        (" " * (LARGEST_SAVE + 1), "2 MB"),
    ],
    ids=range(6),
)
def test_what_is_no_save_is_named_as_such(text, reason):
    with pytest.raises(BadSave, match=reason):
        load(text)


JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.text(max_size=8),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=6), inner),
    max_leaves=6,
)


@given(st.sampled_from([*FIELDS, "label"]), JSON)
def test_no_value_in_any_field_causes_another_error(field, value):
    try:
        match = load(json.dumps(FIELDS | {field: value}))
    except BadSave:
        return
    assert load(write_save(match)).state == match.state
