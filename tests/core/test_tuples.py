from typing import NamedTuple

import pytest

from game.core.tuples import quick_replace, replaced


@quick_replace
class Pile(NamedTuple):
    name: str
    top: int | None = 7


def test_a_quick_replace_changes_only_what_is_named_even_to_none():
    pile = Pile("stock")
    assert pile._replace(top=None) == ("stock", None)
    assert pile._replace(name="").top == 7
    assert pile._replace() == pile == ("stock", 7)


def test_a_quick_replace_refuses_a_field_that_is_not_there():
    with pytest.raises(TypeError, match="bottom"):
        Pile("stock")._replace(bottom=1)


@pytest.mark.parametrize(("index", "expected"), [(0, (9, 2)), (1, (1, 9)), (2, (1, 2, 9))])
def test_an_item_is_replaced_or_added_just_past_the_end(index, expected):
    assert replaced((1, 2), index, 9) == expected
