"""Turns what happens into motion, sound and speech, each event once."""

from game.app.effects import Announce, Effects, Sound, Speak
from game.core.messages import msg, sentences
from game.core.phrases import tally
from game.table.menu import Menu
from game.table.state import TableState


class Narrator:
    def __init__(self, table: TableState, menu: Menu, effects: Effects) -> None:
        self._table = table
        self._menu = menu
        self._effects = effects
        self._events_told = table.event_count if table.latest.moves else 0
        self._prompt = ""
        self._speech: tuple[str, str] | None = None

    def say(self, text: str) -> None:
        self._effects.append(Announce(text))

    def refuse(self, reason: str) -> None:
        self._table.refusal = reason
        self.say(reason)
        self._play("wrong")

    def take_back(self, events_kept: int) -> None:
        self._events_told = events_kept
        self.say(msg("The move was taken back."))

    def read_table(self) -> None:
        table, look, scene = self._table, self._table.look, self._table.scene()
        progress, scores = table.latest.progress, tally(table.names, table.latest.scores)
        standing = msg("{progress}. Scores: {scores}.", progress=progress, scores=scores)
        self.say(sentences(look.prompt(scene), look.describe(scene), standing))

    def catch_up(self) -> bool:
        """Returns whether there is something new to do."""
        table, scene, step = self._table, self._table.scene(), self._table.latest.lesson_step
        since, self._events_told = self._events_told, table.event_count
        if events := table.events(table.viewer, since):
            self._effects += table.look.animations(scene, events)
            self._effects += map(Announce, table.story(since))
            sounds = [each for each in map(table.look.sound, events) if each]
            won = table.latest.outcome and set(table.latest.outcome.winners) & set(table.people)
            self._play("win" if won else sounds[-1] if sounds else "")
        if (speech := table.look.speech(scene)) and speech != self._speech:
            self._effects.append(Speak(*speech))
        self._speech = speech
        prompt = step.text if step else table.look.prompt(scene)
        changed, self._prompt = prompt != self._prompt, prompt
        if changed and (step or scene.view.actor in table.people):
            self.say(prompt)
        return changed

    def _play(self, sound: str) -> None:
        if sound and self._menu.preferences.sound:
            self._effects.append(Sound(sound))
