from types import SimpleNamespace

import pytest

from game.browser.shortcuts import Typing, meant, while_typing
from game.browser.voices import voice_for


@pytest.mark.parametrize(
    ("key", "code", "typing", "keys"),
    [
        ("в", "KeyD", Typing.NO, "вd"),
        ("ץ", "Period", Typing.NO, "ץ."),
        ("e", "KeyD", Typing.NO, "e"),  # Dvorak.
        (",", "KeyM", Typing.NO, ","),
        ("é", "Digit2", Typing.NO, "é2"),
        ("é", "Digit2", Typing.AWAITED, "é"),
        ("(", "Digit5", Typing.AWAITED, "(5"),
        ("-", "Digit6", Typing.BEGUN, "-"),
    ],
)
def test_a_key_stands_for_its_place_only_where_its_character_is_no_use(key, code, typing, keys):
    assert meant(key, code, False, typing) == list(keys)


def test_a_shifted_digit_is_not_the_digit():
    assert meant("!", "Digit1", True, Typing.NO) == ["!"]


def test_only_what_no_word_has_is_a_shortcut_in_a_field():
    keys = ["ג", "d", "2", "Escape"]
    assert while_typing(keys, True) == ["2", "Escape"]
    assert while_typing(keys, False) == ["Escape"]


def voice(name, lang="en-US", uri="", local=True, default=False):
    return SimpleNamespace(name=name, voiceURI=uri, lang=lang, localService=local, default=default)


@pytest.mark.parametrize(
    ("word", "voices", "chosen"),
    [
        ("cat", [voice("Albert", default=True), voice("Eddy"), voice("Samantha")], "Samantha"),
        ("cat", [voice("Glocken", uri="com.apple.speech.synthesis.voice.Bells")], None),
        ("cat", [voice("Bulles"), voice("Daniel")], "Daniel"),
        ("cat", [voice("Daniel"), voice("Zira", default=True)], "Zira"),
        ("cat", [voice("Zarvox"), voice("Fred")], "Fred"),
        ("cat", [voice("Online", local=False), voice("Carmit", "he-IL")], None),
        ("חתול", [voice("Samantha"), voice("Hebrew", "iw_IL")], "Hebrew"),
    ],
)
def test_the_voice_is_a_plain_one_on_the_device(word, voices, chosen):
    assert getattr(voice_for(word, voices), "name", None) == chosen
