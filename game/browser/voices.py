"""Chooses which of the device's voices says a word."""

import re
from collections.abc import Iterable
from typing import Any

from game.words.alphabets import HEBREW

# Apple lists these among its English voices, Albert first. Some go by two names.
_JOKES = (  # not a message
    "Albert|Bad ?News|Bahh|Bells|Boing|Bubbles|Cellos|Deranged|Good ?News|Hysterical|Jester|Organ"
    "|Princess|Superstar|Trinoids|Whisper|Wobble|Zarvox"
)
_ROBOTS = (
    "Eddy|Flo|Fred|Grandma|Grandpa|Junior|Kathy|Ralph|Reed|Rocko|Sandy|Shelley"  # not a message
)
"""Poor models for a learner, but better than silence."""
_APPLE_S_USUAL = "Samantha|Daniel|Karen|Moira|Tessa|Rishi|Alex"  # not a message
"""Chrome gives the jokes only their translated names, so a known voice is the safer."""


def voice_for(word: str, voices: Iterable[Any], language: str = "") -> Any:
    """None if none will do. Only one on the device will: others send the word to a server."""
    wanted = language or ("he" if any(letter in HEBREW.letters for letter in word) else "en")
    usable = [each for each in _own(voices) if _spoken_by(each) == wanted.partition("-")[0]]
    return min(
        usable, key=lambda each: (language_of(each) != wanted, _drawbacks(each)), default=None
    )


def languages_spoken(voices: Iterable[Any]) -> set[str]:
    return {_spoken_by(each) for each in _own(voices)}


def _own(voices: Iterable[Any]) -> list[Any]:
    return [each for each in voices if each.localService and not _is_among(_JOKES, each)]


def _spoken_by(voice: Any) -> str:
    """Android still has the old codes for Hebrew and Norwegian."""
    code = language_of(voice).partition("-")[0]
    return {"iw": "he", "no": "nb"}.get(code, code)


def language_of(voice: Any) -> str:
    """Android writes en_US."""
    return str(voice.lang).replace("_", "-")


def _drawbacks(voice: Any) -> tuple[bool, bool, bool]:
    return _is_among(_ROBOTS, voice), not voice.default, not _is_among(_APPLE_S_USUAL, voice)


def _is_among(names: str, voice: Any) -> bool:
    return bool(re.search(rf"\b({names})\b", f"{voice.name} {voice.voiceURI}"))
