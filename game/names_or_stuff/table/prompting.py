"""The clue or the spoken word that comes with a flip (C8)."""

from game.core.english import count
from game.names_or_stuff.rules.prompts import prompted
from game.names_or_stuff.rules.state import State
from game.names_or_stuff.table.draft import RaceScene
from game.widgets.controls import speaker
from game.widgets.html import Node, bdi, div, p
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
            speaks and speaker("say-prompt", entry.word, language, "Say the word again"),
            p(data_prompt=True)[bdi[clue_of(entry)]],
        ]
    ]


def clue_of(entry: ListEntry) -> str:
    """Shown with a spoken word too, for homophones and for a device that has no voice."""
    letters = sum(map(str.isalpha, answer_forms(entry.word)[0]))
    return entry.clue or f"It has {count(letters, 'letter')}"


def speech(scene: RaceScene) -> tuple[str, str] | None:
    state = scene.view.state
    entry = prompted(state) if state.settings.prompt == "sound" else None
    return entry and (entry.word, state.settings.marking.language)
