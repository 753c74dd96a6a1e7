import pytest

from game.core.errors import BadSetup
from game.words.class_lists.languages import checked_language, guess_language, split_article
from game.words.class_lists.marking import Marking

WORDS = ["mañana", "el año", "its", "it's", "were", "we're", "ice cream", "l’école", "sí", "sì"]
WORDS += ["Straße", "well-known", "שָׁלוֹם", "мой", "ёж", "¿Qué tal?", "δρόμος", "łódź"]


@pytest.mark.parametrize(
    ("typed", "strictly", "forgivingly"),
    [
        (" MAÑANA ", "mañana", "mañana"),
        ("man\u0303ana", "mañana", "mañana"),
        ("manana", None, "mañana"),
        ("mánana", None, None),
        ("el ano", None, "el año"),
        ("año", None, None),
        ("its", "its", "its"),
        ("it’s", "it's", "it's"),
        ("i'ts", None, None),
        ("icecream", None, "ice cream"),
        ("l'école", "l’école", "l’école"),
        ("si", None, None),
        ("strasse", None, "Straße"),
        ("well known", None, "well-known"),
        ("שלום", "שָׁלוֹם", "שָׁלוֹם"),
        ("мои", None, None),
        ("еж", None, "ёж"),
        ("qué tal", "¿Qué tal?", "¿Qué tal?"),
        ("ΔΡΟΜΟΣ", None, "δρόμος"),
        ("lodz", None, "łódź"),
        ("", None, None),
    ],
)
def test_c9_a_word_keeps_its_marks(typed, strictly, forgivingly):
    assert Marking(WORDS, "es", True, False).entry_meant(typed) == strictly
    assert Marking(WORDS, "es", False, False).entry_meant(typed) == forgivingly


def test_an_optional_article_may_be_left_out_but_not_be_wrong():
    marking = Marking(["el año", "el capital", "la capital"], "es", True, True)
    assert [marking.entry_meant(typed) for typed in ("año", "el año", "la año", "capital")] == [
        *("el año", "el año", None, None)
    ]
    assert marking.candidates("capital") == ["el capital", "la capital"]
    assert split_article("L’école", "fr-CA") == ("L’", "école")


@pytest.mark.parametrize(
    ("words", "tag"),
    [
        ("cat,dog,café,because,friend,people", "en"),
        ("el año,la casa,perro", "es"),
        ("le chat,l'école,la maison", "fr"),
        ("der Hund,die Katze", "de"),
        ("żółw,kot,pies", "pl"),
        ("σπίτι,νερό", "el"),
        ("дом,кот", "ru"),
        ("שלום,בית", "he"),
        ("", "en"),
    ],
)
def test_a_list_s_language_is_guessed(words, tag):
    assert guess_language(words.split(",")) == tag


def test_a_language_is_a_tag():
    assert checked_language("ES_MX") == "es-MX"
    with pytest.raises(BadSetup, match="such as es"):
        checked_language("<b>")
