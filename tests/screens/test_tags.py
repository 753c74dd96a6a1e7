"""The quick elements of the table must write just what htpy's own do."""

import htpy
import pytest
from markupsafe import Markup

from game.core.messages import msg
from game.widgets import html as tags
from game.widgets.forms import menu

HOSTILE = """<img src="x" onerror='1'> & more"""
DRAWINGS = {
    "nothing": lambda h: h.div,
    "text": lambda h: h.p(title=HOSTILE, class_=HOSTILE)[HOSTILE],
    "markup": lambda h: h.p(title=Markup("<b>"))[Markup("<b>bold</b>")],
    "flags": lambda h: h.button(disabled=True, inert=False, id=None, data_action=""),
    "numbers": lambda h: [h.i(tabindex=1)[0], h.i(tabindex=True)[1], h.i(tabindex=0)[True]],
    "classes": lambda h: [h.b(class_=["one", False, "", HOSTILE]), h.b(class_=(None, False))],
    "shorthand": lambda h: h.div("#one.two", {"@three": HOSTILE})[HOSTILE],
    "nesting": lambda h: h.ul[None, [(h.li[n] for n in range(2)), ("a", False)], map(str, "<>")],
    "mixed": lambda h: htpy.table[h.span[htpy.input(value=HOSTILE), htpy.fragment[HOSTILE]]],
    "a field": lambda h: h.input(value=HOSTILE, title="", maxlength=0, disabled=True, id=None),
    "children first": lambda h: h.p[HOSTILE](id="late"),
}


@pytest.mark.parametrize("draw", DRAWINGS.values(), ids=DRAWINGS)
def test_the_markup_is_htpy_s(draw):
    assert str(htpy.fragment[draw(tags)]) == str(htpy.fragment[draw(htpy)])


def test_an_element_is_not_escaped_again_as_markup():
    assert Markup("{}").format(tags.b["<"]) == Markup(tags.b["<"]) == "<b>&lt;</b>"


def test_what_htpy_refuses_is_refused():
    with pytest.raises(TypeError, match="not a valid child"):
        tags.p[b"bytes"]
    with pytest.raises(TypeError, match="must be a string or an integer"):
        tags.p(title=1.5)


def test_a_menu_keeps_data_from_being_translated_and_messages_not():
    html = str(menu("pick", {"ours": msg("None"), "theirs": "Room 4"}, "", "Class"))
    assert '<option value="ours">None</option>' in html
    assert '<option value="theirs" translate="no">Room 4</option>' in html
