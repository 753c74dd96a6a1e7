"""The clue or the spoken word that comes with a flip (C8)."""

from game.core.messages import msg
from game.names_or_stuff.rules.prompts import prompted
from game.names_or_stuff.rules.state import State
from game.names_or_stuff.table.draft import RaceScene
from game.names_or_stuff.table.parts import letters_in, set_apart
from game.widgets.controls import speaker
from game.widgets.html import Node, div, p
from game.words.lists.answer_forms import answer_forms
from game.words.lists.entries import ListEntry


def clue_line(state: State) -> Node:
    """It keeps its room between flips, so that the cards don't jump."""
    if state.settings.prompt == "letters":
        return None
    entry, language = prompted(state), state.settings.marking.language
    speaks = state.settings.prompt == "sound"
    return div(id="clue", class_="clue", role="status")[
        entry
        and [
            speaks and speaker("say-prompt", entry.word, language, msg("Say the word again")),
            p(data_prompt=True)[set_apart(clue_of(entry))],
        ]
    ]


def clue_of(entry: ListEntry) -> str:
    """Shown with a spoken word too, for homophones and for a device that has no voice."""
    letters = letters_in(answer_forms(entry.word)[0])
    return entry.clue or msg("It has {n:# letter|# letters}", n=letters)


def speech(scene: RaceScene) -> tuple[str, str] | None:
    state = scene.view.state
    entry = prompted(state) if state.settings.prompt == "sound" else None
    return entry and (entry.word, state.settings.marking.language)
