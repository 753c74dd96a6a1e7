"""Turns what happens into motion, sound and speech, each event once."""

from game.core.english import tally
from game.screens.context import Context
from game.screens.messages import Announce, Sound
from game.screens.table.sitting import Sitting


class Narrator:
    def __init__(self, context: Context, sitting: Sitting) -> None:
        self._context = context
        self._sitting = sitting
        self._events_told = sitting.match.event_count if sitting.match.moves else 0
        self._prompt = ""

    def say(self, text: str) -> None:
        self._context.effects.append(Announce(text))

    def refuse(self, reason: str) -> None:
        self.say(reason)
        self._play("wrong")

    def take_back(self) -> None:
        self._events_told = self._sitting.match.event_count
        self.say("The move was taken back.")

    def read_table(self) -> None:
        match, look, scene = self._sitting.match, self._sitting.look, self._sitting.scene()
        scores = f"{match.rules.progress(match.state)}. Scores: {tally(match.names, match.scores)}."
        self.say(f"{look.prompt(scene)} {look.describe(scene)} {scores}")

    def catch_up(self, coaching: str) -> bool:
        """Returns whether there is something new to do."""
        sitting, match, scene = self._sitting, self._sitting.match, self._sitting.scene()
        since, self._events_told = self._events_told, match.event_count
        if events := match.events(sitting.viewer, since):
            self._context.effects += sitting.look.animations(scene, events)
            self._context.effects += map(Announce, match.story(sitting.viewer, since))
            sounds = [each for each in map(sitting.look.sound, events) if each]
            won = match.outcome and set(match.outcome.winners) & set(sitting.people)
            self._play("win" if won else sounds[-1] if sounds else "")
        prompt = coaching or sitting.look.prompt(scene)
        changed, self._prompt = prompt != self._prompt, prompt
        if changed and (coaching or scene.view.actor in sitting.people):
            self.say(prompt)
        return changed

    def _play(self, sound: str) -> None:
        if sound and self._context.has_sound:
            self._context.effects.append(Sound(sound))
