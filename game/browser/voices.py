"""Chooses which of the device's voices says a word."""

import re
from collections.abc import Iterable
from typing import Any

from game.words.alphabets import HEBREW

# Apple lists these among its English voices, Albert first. Some go by two names.
_JOKES = (
    "Albert|Bad ?News|Bahh|Bells|Boing|Bubbles|Cellos|Deranged|Good ?News|Hysterical|Jester|Organ"
    "|Princess|Superstar|Trinoids|Whisper|Wobble|Zarvox"
)
_ROBOTS = "Eddy|Flo|Fred|Grandma|Grandpa|Junior|Kathy|Ralph|Reed|Rocko|Sandy|Shelley"
"""Poor models for a learner, but better than silence."""
_APPLE_S_USUAL = "Samantha|Daniel|Karen|Moira|Tessa|Rishi|Alex"
"""Chrome gives the jokes only their translated names, so a known voice is the safer."""


def voice_for(word: str, voices: Iterable[Any]) -> Any:
    """None if none will do. Only one on the device will: others send the word to a server."""
    # Android still has Hebrew's old code.
    languages = ("he", "iw") if any(letter in HEBREW.letters for letter in word) else ("en",)
    usable = [
        each
        for each in voices
        if each.localService
        and language_of(each).partition("-")[0] in languages
        and not _is_among(_JOKES, each)
    ]
    return min(usable, key=_drawbacks, default=None)


def language_of(voice: Any) -> str:
    """Android writes en_US."""
    return str(voice.lang).replace("_", "-")


def _drawbacks(voice: Any) -> tuple[bool, bool, bool]:
    return _is_among(_ROBOTS, voice), not voice.default, not _is_among(_APPLE_S_USUAL, voice)


def _is_among(names: str, voice: Any) -> bool:
    return bool(re.search(rf"\b({names})\b", f"{voice.name} {voice.voiceURI}"))
