from collections import Counter

import pytest

from game.app.effects import Speak
from game.classroom.practice.letters import compared
from game.classroom.records.marks import Mark
from game.classroom.reports.slips import find_slips
from game.words.lists.marking import MarkingRules
from tests.classroom.pupils import DAY, ENGLISH, SPANISH, Pupil, link_to


def marks(pupil):
    return {mark.word: mark for mark in find_slips(pupil.slip).slips[0].marks}


def test_it_starts_with_a_name_a_look_and_a_shown_move_and_only_then_the_clock():
    pupil = Pupil(link_to(ENGLISH, minutes=5)).send("pupil")
    assert "Type your name first" in pupil.text
    pupil.fill("pupil-name", "Amira").send("pupil")
    assert all(word in pupil.text for word in ENGLISH)
    assert pupil.wait(400).tap("begin").has("shown-move")
    assert "5 min left" in pupil.wait(400).tap("my-turn").text
    assert "Time is up" in pupil.answer(pupil.word).wait(301).text
    assert sum(mark.tries for mark in marks(pupil).values()) == 1


@pytest.mark.parametrize("cards", ["on", "off"])
def test_a_word_is_never_in_sight_when_it_is_asked_not_even_in_its_clue(cards):
    pupil = Pupil(link_to(ENGLISH, prompt="clue", cards=cards)).begin()
    while pupil.screen == "practice":
        assert pupil.word not in (pupil.text + pupil.spoken[-1]).lower().replace("your answer", "")
        pupil.answer(pupil.word)
    assert all(mark.right and mark.cards == (cards == "on") for mark in marks(pupil).values())


def test_a_slip_is_shown_beside_the_spelling_comes_back_and_stays_the_first_try():
    pupil = Pupil(link_to(ENGLISH)).begin()
    word = pupil.word
    assert f"It is {word}" in pupil.check("xyz").html
    assert pupil.send("check").play().index(word) == 3
    assert marks(pupil)[word] == Mark(word, 2, False, "xyz", 0, True)


@pytest.mark.parametrize(
    ("typed", "word", "fits"),
    [("becuse", "because", "rrrmrrr"), ("frrend", "friend", "rrwrrr"), ("cats", "cat", "rrre")],
)
def test_a_slip_is_marked_letter_by_letter(typed, word, fits):
    assert "".join(pair.fit[0] for pair in compared(typed, word, MarkingRules())) == fits


def test_a_held_key_does_not_bury_the_spelling():
    assert len(compared("x" * 80, "cat", MarkingRules())) == 11


def test_a_question_mark_takes_no_card_and_spoils_no_hint():
    pupil = Pupil(link_to({"¿qué tal?": "How are you?"})).begin().fill("answer", "¿qu")
    assert pupil.page.by_id["laid-0"]["aria-label"] == "Take back ¿"
    assert pupil.tap("hint").page.by_id["answer"]["value"] == "qué"


def test_stopping_after_one_word_earns_one_star():
    pupil = Pupil(link_to(ENGLISH)).begin()
    assert "1 of 3 stars" in pupil.answer(pupil.word).tap("finish").html


def test_playing_again_loses_no_slip_that_was_yet_to_be_sent():
    pupil = Pupil(link_to({"island": "Land in the sea"})).begin()
    pupil.play(island="iland")
    first = pupil.slip
    assert pupil.tap("onward").wait(DAY).reload().slip == first
    pupil.begin().play()
    pupil.tap("onward").play()
    assert pupil.page.by_id["first-slip"]["value"] == first
    assert marks(pupil)["island"].right


def test_after_three_misses_the_word_is_copied():
    pupil = Pupil(link_to({"island": "Land in the sea"})).begin()
    assert "Copy this oneisland" in pupil.answer("a").answer("b").answer("c").text
    assert pupil.answer("iland").screen == "practice"
    assert marks(pupil.answer("island"))["island"][1:4] == (4, False, "a")


def test_a_long_list_comes_in_rounds_of_twelve_at_most_and_every_word_is_asked():
    words = {f"word{a}{b}": f"Clue {n}{b}" for n, a in enumerate("abcde") for b in "vwxyz"}
    pupil = Pupil(link_to(words)).begin()
    assert len(pupil.ids("dealt-")) == 9
    assert sorted(pupil.play()) == sorted(words)


@pytest.mark.parametrize("word", ["żółw", "θάλασσα", "ёжик", "שלום", "it's", "el año", "Paris"])
def test_cards_are_cut_from_the_list_and_tapped_into_the_word(word):
    pupil = Pupil(link_to({word: "A clue"})).begin()
    cards = [{"space": " ", "apostrophe": "'"}.get(each, each) for each in pupil.cards]
    assert Counter(word) - Counter(cards) == Counter()
    assert len(cards) - len(word) == 3
    for letter in word:
        pupil.tap(f"letter-{cards.index(letter)}")
        cards[cards.index(letter)] = None
    assert marks(pupil.tap("check", "check"))[word].right


def test_a_card_is_laid_once_and_can_be_taken_back():
    pupil = Pupil(link_to(ENGLISH)).begin().tap("letter-0", "letter-0", "letter-1", "laid-0")
    assert pupil.page.by_id["answer"]["value"] == pupil.cards[1]


@pytest.mark.parametrize(
    ("word", "typed", "options", "right"),
    [
        ("mañana", "manana", {}, True),
        ("mañana", "manana", {"spelling": "exact"}, False),
        ("mañana", " MAÑANA ", {"accents": "strict"}, True),
        ("el año", "el ano", {}, False),
        ("el año", "año", {}, False),
        ("el año", "año", {"articles": "optional"}, True),
    ],
)
def test_accents_and_articles(word, typed, options, right):
    pupil = Pupil(link_to(SPANISH, list_language="es", cards="off", **options)).begin()
    assert "ñ" in [pupil.page.by_id[id]["data-action"][-1] for id in pupil.ids("key-")]
    pupil.play(**{word: typed})
    assert marks(pupil)[word].right == right


def test_a_word_is_answered_with_any_of_its_translations():
    pupil = Pupil(link_to({"correr": "to run, to jog"}, prompt="word")).begin()
    assert "correr" in pupil.text
    assert "jog" not in pupil.text
    assert "This is right too" in pupil.check("jog").text
    assert marks(pupil.send("check"))["correr"].right


def test_a_word_is_spoken_with_its_clue_or_else_it_says_that_there_is_no_voice():
    link = link_to({"mañana": "tomorrow"}, prompt="sound", list_language="es")
    pupil = Pupil(link).send("voices en es").begin()
    assert Speak("mañana", "es") in pupil.effects
    assert "tomorrow" in pupil.text
    mute = Pupil(link).send("voices en").fill("pupil-name", "Bo").send("pupil")
    assert "no Spanish voice" in mute.text
    assert "Spell the word fortomorrow" in mute.tap("begin", "my-turn").text


def test_a_word_with_no_clue_is_looked_at_and_then_covered():
    pupil = Pupil(link_to({"island": ""}, cards="off")).begin()
    assert "island" in pupil.text
    assert "island" not in pupil.wait(8).text


def test_hints_are_recorded_and_an_empty_answer_is_no_try():
    pupil = Pupil(link_to({"island": "Land in the sea"})).begin().tap("check", "hint", "hint")
    assert pupil.page.by_id["answer"]["value"] == "is"
    assert marks(pupil.answer("island"))["island"] == Mark("island", 1, True, "", 2, True)


def test_a_reload_takes_back_no_slip_and_the_link_has_the_slip_again():
    pupil = Pupil(link_to(ENGLISH)).begin()
    word = pupil.word
    pupil.check("xyz").reload().send("check").play()
    assert marks(pupil)[word].typed == "xyz"
    slip = pupil.slip
    assert pupil.reload().slip == slip
    assert pupil.wait(3 * DAY).reload().slip == slip


def test_missed_words_come_first_the_next_day_and_known_ones_rest():
    words = ENGLISH | {f"w{letter}rd": f"Clue {n}" for n, letter in enumerate("aeiou")}
    pupil = Pupil(link_to(words)).begin()
    pupil.play(island="iland", people="peple")
    asked = pupil.wait(DAY).reload().begin().play()
    assert set(asked[:2]) == {"island", "people"}
    assert len(asked) == 6


def test_pupils_who_share_a_device_have_their_own_histories():
    pupil = Pupil(link_to(ENGLISH)).begin()
    pupil.play(island="iland")
    hers = pupil.slip
    assert "Not Amira?" in pupil.reload().text
    assert len(pupil.tap("not-me").begin("Ben").play()) == 5
    assert marks(pupil)["island"].right
    assert pupil.tap("not-me").begin("amira").slip == hers


@pytest.mark.parametrize(
    ("link", "said"),
    [
        ("practice", "no words"),
        (link_to(ENGLISH)[:-9], "cut short"),
        (link_to(ENGLISH, prompt="smell"), "left out"),
    ],
)
def test_a_bad_link_is_explained(link, said):
    assert said in Pupil(link).text


def test_names_lists_and_answers_stay_text():
    pupil = Pupil(link_to({"cat": "<i>Meow</i>"}, list_title="<u>x")).begin("<s>Al")
    tags = pupil.page.tags | pupil.check("<em>").page.tags | pupil.tap("finish").page.tags
    assert not tags & {"i", "u", "s", "em"}
