import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.app.links import FLAG, LinkField, read_fields, read_values, write_link
from game.core.errors import BadSetup
from game.core.match import parse_seed
from tests.screens.visitor import Visitor

LINK = "game=uffda&seats=human,easy&seed=7&rounds=3"


def test_a_link_opens_its_table_and_gains_the_match():
    visitor = Visitor(LINK)
    assert visitor.screen == "table"
    assert visitor.link.startswith(f"{LINK}&match=")
    assert visitor.save["seed"] == 7
    assert visitor.save["options"]["rounds"] == "3"


def test_the_bare_link_opened_again_offers_to_continue_or_start_afresh():
    first = Visitor(LINK).wait(20).tap("draw")
    again = Visitor(LINK + "&speed=fast", first.stored)
    assert again.screen == "resume"
    assert again.tap("continue", pause=0).save["moves"] == first.save["moves"]
    afresh = Visitor(LINK, first.stored).wait(1).tap("afresh", pause=0)
    assert afresh.save["moves"] == []
    assert len(afresh.stored) == 2


def test_a_link_to_someone_else_s_match_starts_the_same_table_and_says_so():
    visitor = Visitor(f"{LINK}&match=theirs")
    assert visitor.save["seed"] == 7
    assert "isn’t saved in this browser" in visitor.text


@pytest.mark.parametrize("tail", [".", "&utm_source=mail", "?fbclid=x", "&"])
def test_what_mail_programs_add_is_ignored(tail):
    visitor = Visitor(LINK + tail)
    assert visitor.save["options"]["rounds"] == "3"
    assert not visitor.has("notice")


@pytest.mark.parametrize(
    ("field", "cause"),
    [
        ("rounds=40", "rounds can't be “40”"),
        ("colour=red", "no option “colour”"),
        ("seats=human", "2–8 players, not 1"),
        ("seats=" + "easy," * 30 + "easy", "2–8 players, not 31"),
        ("seats=human,eas", "“eas”"),
        ("seed=abc", "“abc”"),
        ("speed=warp", "“warp”"),
    ],
)
def test_a_mangled_link_opens_what_it_can_and_says_what_it_could_not(field, cause):
    visitor = Visitor(f"game=uffda&calls=auto&{field}")
    assert visitor.screen == "table"
    assert visitor.save["options"]["calls"] == "auto"
    assert cause in visitor.text


@pytest.mark.parametrize(
    ("link", "cause"), [("game=poker", "no game “poker”"), ("x" * 100_001, "limit")], ids=range(2)
)
def test_a_hopeless_link_leaves_you_in_the_lobby_with_the_cause(link, cause):
    visitor = Visitor(link)
    assert visitor.screen == "lobby"
    assert cause in visitor.text


@given(st.sampled_from(["seats", "seed", "match", "setup", "rounds", "speed", ""]), st.text())
def test_no_link_breaks_the_page(name, value):
    assert Visitor(f"game=uffda&{name}={value}").screen in ("lobby", "table", "setup")


TABLE = {"seed": LinkField(parse_seed), "embed": FLAG, "title": LinkField()}


def test_a_link_leaves_out_what_is_empty_and_keeps_its_order():
    values = {"title": "a,b", "seed": 0, "embed": False, "day": None, "note": ""}
    assert write_link(values, TABLE, page="practice") == "practice&title=a%2Cb&seed=0"
    assert write_link(values, TABLE, plain=",") == "title=a,b&seed=0"


@given(st.text(min_size=1), st.sampled_from(["", ",", ",/"]), st.sampled_from(["", ".", ")."]))
def test_any_last_text_comes_back_from_the_end_of_a_sentence(title, plain, tail):
    link = write_link({"embed": True, "title": title}, TABLE, plain=plain)
    assert read_values(read_fields(link + tail), TABLE) == ({"embed": True, "title": title}, "")


def test_a_field_that_cannot_be_read_is_left_out_unless_it_is_vital():
    values, complaint = read_values({"seed": "x", "title": "Pets"}, TABLE)
    assert values == {"title": "Pets"}
    assert complaint.startswith("Part of the link was left out.")
    with pytest.raises(BadSetup):
        read_values({"seed": "x"}, {"seed": LinkField(parse_seed, is_vital=True)})


def test_the_loader_s_language_is_no_part_of_a_table():
    assert not Visitor(f"{LINK}&lang=he").has("notice")
