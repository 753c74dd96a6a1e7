"""The puzzle's look: the letters, a tray for each pair that hides answers, and the field."""

from collections.abc import Sequence

from game.core.english import count
from game.core.moves import Move
from game.core.phrases import listing
from game.core.rules import Options
from game.names_or_stuff.puzzles.rules import PuzzleView, judged, why_refused
from game.names_or_stuff.rules import judging
from game.names_or_stuff.rules.events import WordScored
from game.names_or_stuff.rules.state import Answer, fitting_pair
from game.names_or_stuff.table import taps
from game.names_or_stuff.table.board import CARD_STEP, how_to_call
from game.names_or_stuff.table.draft import Draft
from game.names_or_stuff.table.trays import draw_trays, trays_of
from game.widgets.cards import card
from game.widgets.controls import play_control, tap_action
from game.widgets.forms import word_field
from game.widgets.html import Node, bdi, div, h2, h3, li, p, strong, ul
from game.widgets.scene import Advice, Look, Reply, Scene
from game.widgets.verbatim import verbatim
from game.words.category import Entry

PuzzleScene = Scene[PuzzleView, Draft]
LONGEST_WORD_NUDGED_BY_ONE_LETTER = 4
SOUNDS = {WordScored.kind: "coin"}


class PuzzleLook(Look[PuzzleView, Draft]):
    sounds = SOUNDS
    first_draft = staticmethod(Draft)

    def board(self, scene: PuzzleScene) -> Node:
        state = scene.view.state
        width = f"--wide:{len(state.showing) * CARD_STEP:.2f}"
        return div(id="hunt", class_="hunt")[
            div(class_="category")[h2[bdi[state.settings.title]], p[how_to_call(state)]],
            div(class_="hunt-cards", style=width, role="img", aria_label=", ".join(state.showing))[
                map(card, state.showing)
            ],
            draw_trays(trays_of(state, scene.words)),
            ul(id="used", class_="used", aria_label="Found", tabindex=0 if state.used else None)[
                (li[verbatim[each.answer.word]] for each in reversed(state.used))
            ],
        ]

    def prompt(self, scene: PuzzleScene) -> str:
        state = scene.view.state
        if state.ending:
            return "You found them all!"
        if not state.used:
            return "Find as many as you can!"
        hidden = sum(tray.hidden for tray in trays_of(state, scene.words))
        return f"{len(state.used)} found. " + (
            f"At least {hidden} more to find." if hidden else "Can you think of others?"
        )

    def hand(self, scene: PuzzleScene) -> Node:
        state, draft = scene.view.state, scene.draft
        field = word_field(
            draft.typed,
            draft.rewrites,
            "Your answer",
            judging.LONGEST_ANSWER,
            placeholder="First and last name" if state.settings.names else "Your answer",
            autocapitalize="words" if state.settings.names else "none",
            disabled=bool(state.ending),
            data_focus=True,
            data_repeats=True,
        )
        style = "idle" if state.ending else "primary"
        call = play_control("call", tap_action("enter"), style, data_keeps_focus=True)["Call"]
        return div(id="entry", class_="entry hunt-entry")[field, call]

    def describe(self, scene: PuzzleScene) -> str:
        state = scene.view.state
        trays = [tray for tray in trays_of(state, scene.words) if tray.hidden]
        hidden = "; ".join(f"{tray.hidden} for {tray.name}" for tray in trays) or "none well known"
        found = listing([each.answer.word for each in state.used]) or "none"
        return (
            f"{state.settings.title}. {how_to_call(state)}. Showing: {', '.join(state.showing)}. "
            f"Found: {found}. Still to find: {hidden}."
        )

    def advice(self, scene: PuzzleScene, move: Move) -> Advice[Draft]:
        word = " ".join(move.args)
        return Advice(_nudge(scene, word), f"Try “{word}”.", _rewritten(scene.draft, word))

    def how_to_play(self, options: Options) -> Node:
        return [
            p[strong["Find as many answers in the category as you can."], " There is no clock."],
            h3["Two cards make an answer"],
            p[
                "A thing uses its first and last letters: C and T make “cat”. A person uses the "
                "initials of their first and last name: W and N make Willie Nelson. The cards "
                "stay, to be used again, but the same letter twice needs two cards."
            ],
            p[
                "A plural made just to use an S doesn’t count, and two spellings are one answer. "
                "A word that is refused costs nothing."
            ],
            h3["Par"],
            p[
                "Each ring under a pair of letters is a well-known answer that is still to be "
                "found, and par needs only some of them. Any other answer on the list counts too."
            ],
        ]

    def tap(self, scene: PuzzleScene, words: Sequence[str]) -> Reply[Draft]:
        match taps.Tap.read(" ".join(words)):
            case taps.Type(text):
                return Reply(scene.draft._replace(typed=text[: judging.LONGEST_ANSWER]))
            case taps.Enter():
                return _enter(scene)
        return Reply(scene.draft)


def _enter(scene: PuzzleScene) -> Reply[Draft]:
    """A refused word leaves the field, ready for the next, unless it only needs mending."""
    state, draft = scene.view.state, scene.draft
    answer = judged(draft.typed, state, scene.words)
    if not (reason := why_refused(state, answer)):
        return Reply(draft.emptied(), judging.say_move(0, draft.typed))
    if not (meant := _meant(scene, answer)):
        return Reply(draft.emptied(), notice=reason)
    if state.settings.class_list:
        # The spelling is what a pupil is there to find (C4).
        return Reply(draft, notice=f"Nearly! Check the spelling of “{answer.word}”.")
    return Reply(_rewritten(draft, meant.word), notice=f"Did you mean “{meant.word}”? Call it!")


def _meant(scene: PuzzleScene, answer: Answer) -> Entry | None:
    """Never for a real word, which would be given an answer that it only looks like."""
    state = scene.view.state
    category = judging.category_of(state.settings, scene.words)
    if not category or answer.verdict != "unknown":
        return None

    def usable(entry: Entry) -> bool:
        return bool(fitting_pair(entry.pairs, state.showing)) and not state.is_used(entry.identity)

    return category.near(answer.word, usable)


def _nudge(scene: PuzzleScene, word: str) -> str:
    state = scene.view.state
    if state.settings.names:
        pair = fitting_pair(judged(word, state, scene.words).pairs, state.showing)
        return f"One for {'…'.join(pair)} begins with “{word.split()[0]}”."
    start = word[: 1 + (len(word) > LONGEST_WORD_NUDGED_BY_ONE_LETTER)]
    letters = count(sum(map(str.isalpha, word)), "letter")
    size = f"{len(word.split())} words" if " " in word else letters
    return f"One answer begins with “{start}”, ends with “{word[-1]}”, and has {size}."


def _rewritten(draft: Draft, text: str) -> Draft:
    return draft.emptied()._replace(typed=text)


LOOK = PuzzleLook()
