"""Events hold no prose, so that each device words them itself."""

import pytest

from game.core.codec import from_json, to_json
from game.core.events import Event
from game.core.messages import Message
from game.names_or_stuff.rules import faults
from tests.names_or_stuff.positions import showing

CLAIM = "0 claim; table hands 1"


@pytest.mark.parametrize(
    ("moves", "told"),
    [
        ("0 say dog; 1 challenge spelling", "The word fails: it needs D and G."),
        ("0 say tent; 1 challenge spelling", "The word fails: it needs both Ts."),
        ("0 say cat; 1 challenge spelling", "The word stands: its spelling and letters are right."),
        (
            "0 say cat; 1 challenge category; 0 vote yes; 1 vote no",
            "The word stands: the vote was tied, 1 for and 1 against.",
        ),
        (f"{CLAIM} no", "The word fails: most hands were against it."),
        (f"{CLAIM} tie", "The word stands: the hands were tied."),
    ],
)
def test_a_ruling_is_worded_from_its_fields_on_another_device(moves, told):
    match = showing("CT", referee="table").play(moves).match
    sent = [to_json(event) for event in match.events(0)]
    story = [match.rules.tell(from_json(Event, text), match.names) for text in sent]
    assert told in story
    assert all(isinstance(line, Message) for line in story)
    assert not any(" " in str(field) for event in match.events(0) for field in leaves(event))


def leaves(value):
    return (
        [leaf for each in value for leaf in leaves(each)] if isinstance(value, tuple) else [value]
    )


@pytest.mark.parametrize(
    "wordings", [faults.IN_THE_LOG, faults.AS_A_REASON, faults.UNDER_THE_WORD, faults.IN_A_PUZZLE]
)
def test_every_flaw_is_worded_in_every_place(wordings):
    for flaw in faults.Flaw:
        assert faults.Fault(flaw, "CT").worded(wordings, who="Ann", word="dog")
