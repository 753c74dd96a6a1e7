"""Short sounds, synthesised so that there is nothing to download."""

from typing import Any

from pyscript import window

VOLUME = 0.12
DOT_SECONDS = 0.045
MORSE_PITCH = 660
TWO_FRAMES = 35

Note = tuple[float, float, float]
"""Its pitch, its start and its length."""

_TUNES: dict[str, tuple[str, tuple[Note, ...]]] = {
    "card": ("triangle", ((190, 0, 0.06),)),
    "deal": ("triangle", tuple((170 + 12 * n, 0.06 * n, 0.04) for n in range(6))),
    "coin": ("sine", ((1320, 0, 0.08), (1760, 0.07, 0.25))),
    "shout": ("triangle", ((660, 0, 0.1), (495, 0.11, 0.2))),
    "buzz": ("sawtooth", ((330, 0, 0.18),)),
    "wrong": ("triangle", ((196, 0, 0.12), (147, 0.13, 0.2))),
    "win": ("triangle", ((523, 0, 0.15), (659, 0.13, 0.15), (784, 0.26, 0.15), (1047, 0.39, 0.5))),
}


class Sounds:
    def __init__(self) -> None:
        self._audio: Any = None

    @property
    def milliseconds_to_wait(self) -> int:
        """The first sound starts the audio, which is slow, so it lets the frame go first."""
        return 0 if self._audio else TWO_FRAMES

    def play(self, name: str) -> None:
        # Browsers keep a page silent until it has been touched.
        if not hasattr(window, "AudioContext") or not window.navigator.userActivation.hasBeenActive:
            return
        audio = self._audio = self._audio or window.AudioContext.new()
        if audio.state == "suspended":
            audio.resume()
        wave, notes = _TUNES.get(name) or ("sine", _morse(name))
        tone, loudness, now = audio.createOscillator(), audio.createGain(), audio.currentTime + 0.02
        tone.type, gain = wave, loudness.gain
        gain.value = 0
        for pitch, start, length in notes:
            tone.frequency.setValueAtTime(pitch, now + start)
            gain.setTargetAtTime(VOLUME, now + start, 0.003)
            gain.setTargetAtTime(0, now + start + length * 0.7, length / 8)
        tone.connect(loudness).connect(audio.destination)
        tone.start(now)
        tone.stop(now + notes[-1][1] + 2 * notes[-1][2])


def _morse(code: str) -> tuple[Note, ...]:
    notes, dots = [], 0
    for mark in code:
        length = {".": 1, "-": 3}.get(mark, 0)
        if length:
            notes.append((MORSE_PITCH, dots * DOT_SECONDS, length * DOT_SECONDS))
        dots += length + 1 if length else 2
    return tuple(notes)
