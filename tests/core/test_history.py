import pickle

import pytest
from hypothesis import given
from hypothesis import strategies as st

from benchmarks.replay import LOOPS, looped
from game.core import history
from game.core.history import History, among, appended, with_last
from tests.transports import sent

STEPS = st.tuples(st.integers(0, 3), st.booleans(), st.integers(0, 9))


@given(st.lists(STEPS, max_size=30))
def test_it_is_the_tuple_that_it_stands_for_however_play_branches(steps):
    start = tuple(range(-history.LONGEST_TUPLE, 0))
    versions = [(start, start)]
    for back, adds, item in steps:
        record, plain = versions[max(0, len(versions) - 1 - back)]
        if adds:
            versions.append((appended(record, item), (*plain, item)))
        else:
            versions.append((with_last(record, item), (*plain[:-1], item)))
    for record, plain in versions:
        assert record == plain
        assert hash(record) == hash(plain)
        assert len(record) == len(plain)
        assert record[-1] == plain[-1]
        assert record[3] == plain[3]
        assert record[-3:] == plain[-3:]
        for count in (len(plain), len(plain) - 2):
            found = filter(among(record, count, str), map(str, range(10)))
            assert list(found) == [str(n) for n in range(10) if n in plain[:count]]


def long_tuples(value):
    if isinstance(value, tuple):
        yield from [value] * (len(value) > 60)
        for item in value:
            yield from long_tuples(item)


@pytest.mark.parametrize("name", LOOPS)
def test_no_repeated_move_grows_a_tuple_that_each_move_would_copy(name, monkeypatch):
    plain = looped(name, 1000)
    monkeypatch.setattr(history, "LONGEST_TUPLE", 4)
    match = looped(name, 1000)
    assert match.state == plain.state
    assert match.story() == plain.story()
    assert any(isinstance(field, History) for field in match.state)
    assert list(long_tuples(match.state)) == []
    assert sent(type(match.view(0)), match.view(0)) == match.view(0)
    assert pickle.loads(pickle.dumps(match.state)) == match.state
