"""C9 and C4 at the Rummy table: entries stay as they are written, and exact spelling hides them."""

import pytest

from game.app.effects import Speak
from game.classroom.reports.tally import list_progress, words_by_seat
from game.core.packing import pack
from game.teaching.offer import table_list
from tests.screens.visitor import Visitor
from tests.word_rummy.positions import simple


def holding(cards, words, **options):
    return Visitor.at(simple(f"{cards} gB gC", list=words, hands="open", **options).match)


def found(match):
    by_seat = words_by_seat(match.game, len(match.seats), match.events())
    progress = list_progress(table_list(match.options).entries, by_seat)
    return [entry.word for entry, played in progress if played]


def test_an_entry_is_laid_shown_and_spoken_as_written():
    visitor = holding("rE rL rA rN rO", "el año\tthe year\nla niña").fill("typed", "el ano")
    visitor.tap("submit", "meld-0", "say-meaning")
    assert "laid “el año”: 43 points" in visitor.text
    assert "Ñ" in visitor.text
    assert "ELANO" not in visitor.text
    assert visitor.effects[-1] == Speak("el año", "es")


@pytest.mark.parametrize(
    ("cards", "typed"),
    [("rI rT rS", "its"), ("rI rT rS", "it's"), ("rA rN rO", "año"), ("rA rN rO", "ano")],
)
def test_entries_with_the_same_cards_are_found_one_at_a_time(cards, typed):
    visitor = holding(cards, "its\nit's\naño\nano").fill("typed", typed).tap("submit").reload()
    assert found(visitor.match) == [typed]
    assert "3 of 4 still to be found" in visitor.tap("open-list").text


def test_cards_alone_do_not_say_which_of_two_entries_is_meant():
    visitor = holding("rI rT rS", "its\nit's").tap("pick-rI", "pick-rT", "pick-rS")
    assert "Type the one you mean" in visitor.text
    assert visitor.tap("submit").match.state.melds == ()


def test_a_move_can_not_name_an_entry_that_its_cards_do_not_spell():
    simple("rI rT rS gB", list="its\ncat").refuses("0 play new rI,rT,rS as cat", "don’t spell")


@pytest.mark.parametrize(
    ("options", "typed", "laid"),
    [
        ({}, "nino", ["niño"]),
        ({"spelling": "exact"}, "nino", []),
        ({"spelling": "exact"}, "niño", ["niño"]),
        ({"spelling": "exact", "accents": "forgiving"}, "nino", ["niño"]),
    ],
)
def test_exact_spelling_is_strict_about_accents(options, typed, laid):
    visitor = holding("rN rI rM rO", "niño", **options).fill("typed", typed).tap("submit")
    assert found(visitor.match) == laid


def test_an_optional_article_takes_no_cards():
    visitor = holding("rS rO rL", "el sol", articles="optional", list_language="es")
    assert found(visitor.fill("typed", "sol").tap("submit").match) == ["el sol"]


@pytest.mark.parametrize(
    ("spelling", "said"), [("forgiving", "Did you mean “said”?"), ("exact", "Check your spelling")]
)
def test_a_misspelling_is_called_one_and_not_a_missing_card(spelling, said):
    text = holding("rS rA rI rD", "said", spelling=spelling).fill("typed", "sed").text
    assert said in text
    assert "no card for" not in text
    assert ("said" in text) == (spelling == "forgiving")


@pytest.mark.parametrize("game_id", ["word-rummy", "siamese-rummy"])
def test_under_exact_spelling_neither_the_star_nor_a_hint_shows_a_word(game_id):
    words = pack("island\tan island is land in the sea")
    visitor = Visitor(f"game={game_id}&list={words}&spelling=exact&role=pupil&seed=2").tap("draw")
    assert not visitor.has("open-list")
    assert "an ___ is land" in visitor.text
    for _ in range(2):
        assert "island" not in visitor.tap("hint", pause=2).html.lower()
    assert "its first card is" in visitor.text
