"""Each player's words and chips, and some words that were there to be found."""

from collections.abc import Sequence
from itertools import groupby

from game.core.events import Event
from game.core.messages import msg
from game.names_or_stuff.table.banner import missed_words
from game.names_or_stuff.table.draft import RaceScene
from game.names_or_stuff.table.parts import letters_in, set_apart, shown
from game.widgets import scores
from game.widgets.html import Element, Node, h3, span
from game.widgets.verbatim import verbatim

CLEARINGS_RECALLED = 3


def round_summary(scene: RaceScene) -> tuple[str, Node]:
    state = scene.view.state
    latest = state.cleared[-CLEARINGS_RECALLED:]
    missed = dict.fromkeys(word for each in latest for word in missed_words(scene, each.letters))
    found = [
        h3[msg("You could have said")],
        span(class_="items")[(span[verbatim[word]] for word in missed)],
    ]
    title = msg("{category}", category=state.settings.title)
    return title, [_standings(scene), bool(missed) and found]


def score_card(scene: RaceScene) -> Node:
    """The result's summary already holds it."""
    return None if scene.view.state.ending else _standings(scene)


def best_play(scene: RaceScene, events: Sequence[Event]) -> str:
    """The longest of the words that won most. If all were spoken, the longest run of answers."""
    used = scene.view.state.used
    if written := [each for each in used if each.answer.word]:
        best = max(written, key=lambda each: (each.points, letters_in(each.answer.word)))
        who, word = scene.name(best.seat), best.answer.word
        merit = msg("{n:# letter|# letters}", n=letters_in(word))
        if best.points > 1:
            merit = msg("{n:# chip|# chips}", n=best.points)
        return msg("{who} called “{word}”: {merit}.", who=who, word=word, merit=merit)
    runs = [(seat, len(list(run))) for seat, run in groupby(each.seat for each in used)]
    if not runs:
        return ""
    seat, length = max(reversed(runs), key=lambda run: run[1])
    if length == 1:
        return msg("{who} had the last answer.", who=scene.name(seat))
    return msg("{who} had {n:# answer|# answers} in a row.", who=scene.name(seat), n=length)


def _standings(scene: RaceScene) -> Element:
    state = scene.view.state

    def words_of(seat: int) -> Element:
        words = (span[set_apart(shown(each.answer))] for each in state.used if each.seat == seat)
        return span(class_="itemised")[span(class_="items")[words]]

    leaders = [seat for seat, chips in enumerate(state.scores) if chips == max(state.scores) > 0]
    return scores.round_lines(scene, words_of, state.scores, leaders)
