import pytest

from game.words.alphabets import ALPHABETS, ENGLISH, HEBREW, MORSE


@pytest.mark.parametrize(
    ("text", "folded"),
    [("café", "CAFE"), ("Piñata", "PINATA"), ("œuvre", "OEUVRE"), ("it's 2-é²", "IT'S 2-E²")],
)
def test_english_folds_accents_and_leaves_what_is_no_letter(text, folded):
    assert ENGLISH.fold(text) == folded


def test_hebrew_folds_vowel_points_and_final_forms():
    assert HEBREW.fold("שָׁלוֹם") == "שלומ"
    assert HEBREW.fold("ךםןףץ") == "כמנפצ"
    assert HEBREW.fold("בית־ספר") == "בית־ספר"


def test_only_the_last_letter_is_shown_in_its_final_form():
    assert HEBREW.show("ממתקימ") == "ממתקים"
    assert HEBREW.show("") == ""
    assert ENGLISH.show("CAT") == "CAT"


@pytest.mark.parametrize(("name", "size"), [("english", 26), ("hebrew", 22)])
def test_each_letter_has_its_own_morse(name, size):
    alphabet = ALPHABETS[name]
    assert len({MORSE[letter] for letter in alphabet.letters}) == size


def test_known_morse_codes():
    assert [MORSE[letter] for letter in "SOQZ"] == ["...", "---", "--.-", "--.."]
    assert [MORSE[letter] for letter in "אעצת"] == [".-", ".---", ".--", "-"]
