"""The line under the letters, which says what has just happened."""

from game.core.messages import msg
from game.core.phrases import listing
from game.names_or_stuff.rules import events, faults, story
from game.names_or_stuff.rules.judging import findable
from game.names_or_stuff.rules.state import Call
from game.names_or_stuff.table.draft import RaceScene
from game.names_or_stuff.table.parts import set_apart, shown
from game.widgets.html import Element, div, p, strong
from game.widgets.verbatim import sentence

MISSED_WORDS_SHOWN = 3
Lines = tuple[str, str, str]
"""A style, a headline and a detail."""


def banner(scene: RaceScene) -> Element:
    state = scene.view.state
    style, headline, detail = _lines(scene)
    said = p(id=f"banner-{state.moment}", class_=style)[
        strong[set_apart(headline)], sentence(detail)
    ]
    return div(id="banner", class_="banner")[headline and said]


def missed_words(scene: RaceScene, letters: str) -> list[str]:
    found = findable(scene.view.state, letters, scene.words)
    by_pair = {entry.pairs: entry.word for entry in reversed(found)}
    return [entry.word for entry in found if entry.word in by_pair.values()][:MISSED_WORDS_SHOWN]


def _lines(scene: RaceScene) -> Lines:
    state = scene.view.state
    if state.ready:
        return "ready", msg("Ready…"), ""
    if scene.draft.revealed:
        words = ", ".join(missed_words(scene, state.showing))
        return "missed", words or msg("None that we know"), msg("for these letters")
    if state.call:
        return "called", shown(state.call.answer), _who_called(scene, state.call)
    return _latest(scene) if state.flips else _between_tables(scene)


def _who_called(scene: RaceScene, call: Call) -> str:
    settings, who = scene.view.state.settings, scene.name(call.seat)
    if (settings.list_file or settings.class_list) and call.answer.verdict in ("spelt", "unknown"):
        return msg("{who} called it, and it isn’t on our list", who=who)
    return msg("{who} called it", who=who)


def _between_tables(scene: RaceScene) -> Lines:
    state = scene.view.state
    if not state.cleared:
        if state.settings.names:
            return "called", msg("Two initials"), msg("W and N would make Willie Nelson")
        return "called", msg("First and last"), msg("With C and T showing, a word like c…t")
    if state.cleared[-1].scored and state.used:
        seat, answer, points = state.used[-1]
        return "good", shown(answer), msg("{who} {points:+}", who=scene.name(seat), points=points)
    words = listing(missed_words(scene, state.cleared[-1].letters))
    detail = words and msg("You could have said {words}", words=words)
    return "missed", msg("Nobody got one"), detail


def _latest(scene: RaceScene) -> Lines:
    match event := scene.recent[-1][1] if scene.recent else None:
        case events.Flipped():
            return "flipped", msg("Flip!"), ""
        case events.Refused(word=word, fault=fault):
            headline = fault.wanted if fault.flaw is faults.Flaw.MISSPELT else word
            return "bad", headline, fault.worded(faults.UNDER_THE_WORD, word=word)
        case events.Ruled(answer=answer, stands=False):
            return "bad", shown(answer), story.reason_for(event)
        case events.TimedOut():
            return "bad", msg("Time’s up"), ""
    return "", "", ""
