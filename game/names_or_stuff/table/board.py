"""The board: the seats, the category, the letters by flip, and the latest call."""

from functools import lru_cache

from game.core.english import count
from game.core.phrases import listing
from game.names_or_stuff.bots.finding import findable
from game.names_or_stuff.rules import cards
from game.names_or_stuff.rules.events import Flipped, Misspelt, Refused, Ruled, TimedOut
from game.names_or_stuff.rules.prompts import prompted
from game.names_or_stuff.rules.state import State, fitting_pair
from game.names_or_stuff.table import seats
from game.names_or_stuff.table.draft import RaceScene, has_claim, shown
from game.names_or_stuff.table.prompting import clue_line, clue_of
from game.widgets.cards import faces
from game.widgets.controls import flag, play_control, tap_action
from game.widgets.fitting import fitting_size
from game.widgets.html import Element, Markup, Node, bdi, div, h2, i, li, p, span, strong, ul
from game.widgets.verbatim import sentence, verbatim

MISSED_WORDS_SHOWN = 3
MANY_SEATS = 4
# In card widths, gaps included, as letters.css has them.
CARD_STEP = 1.07
FLIP_EDGES = 0.29
FLIP_HEIGHT = 1.76
# What a phone has room for, while cards are big enough to tap.
CARDS_A_ROW = 6
ROWS_OF_FLIPS = 2
TILES_BESIDE_SEATS = 21


def board(scene: RaceScene) -> Element:
    state = scene.view.state
    widths = (state.players * CARD_STEP + FLIP_EDGES,) * max(1, len(state.flips))
    size, lit = fitting_size(widths, FLIP_HEIGHT), _called_places(state)
    classes = ["race", state.players >= MANY_SEATS and "many-seats", *_crowding(scene)]
    return div(id="race", class_=classes, style=seats.name_room(scene), data_players=state.players)[
        seats.edges(scene),
        div(class_="category")[h2[bdi[state.settings.title]], p[how_to_call(state)]],
        clue_line(state),
        div(id="flips", class_="flips", style=f"--fit:{size}", data_row=True)[
            [_flip(scene, number, lit) for number in range(len(state.flips))] or _landing(state)
        ],
        seats.pot(scene),
        _banner(scene),
        ul(id="used", class_="used", aria_label="Words used", tabindex=0 if state.used else None)[
            (_used(each.seat, shown(each.answer)) for each in reversed(state.used))
        ],
    ]


def describe(scene: RaceScene) -> str:
    state = scene.view.state
    used = listing([shown(each.answer) for each in state.used]) or "none"
    showing = ", ".join(state.showing) or "no letters"
    clue = f" Clue: {clue_of(entry)}." if (entry := prompted(state)) else ""
    title = f"{state.settings.title}. {how_to_call(state)}."
    return f"{title} Showing: {showing}.{clue} Words used: {used}."


def card_id(state: State, place: int) -> str:
    return f"letter-{len(state.cleared)}-{place}"


def missed_words(scene: RaceScene, letters: str) -> list[str]:
    found = findable(scene.view.state, letters, scene.words)
    by_pair = {entry.pairs: entry.word for entry in reversed(found)}
    return [entry.word for entry in found if entry.word in by_pair.values()][:MISSED_WORDS_SHOWN]


def _crowding(scene: RaceScene) -> list[str | bool]:
    """A small table gives cards that are to be tapped more and more of its room.

    It does so before the buzz, so that they don't move under the finger.
    """
    state = scene.view.state
    if not state.settings.spoken or state.call or scene.referee:
        return []
    return [
        has_claim(scene) and "pointing",
        len(state.flips) > ROWS_OF_FLIPS * (CARDS_A_ROW // state.players) and "tiled",
        len(state.showing) > TILES_BESIDE_SEATS and "packed",
    ]


@lru_cache(maxsize=128)
def _used(seat: int, word: str) -> Markup:
    return Markup(li(data_seat=seat)[verbatim[word]])


def how_to_call(state: State) -> str:
    how = (
        "Use two cards as their initials"
        if state.settings.names
        else "Use two cards as its first and last letters"
    )
    scoring = state.settings.by_flips and state.flips
    return f"{how}: {count(cards.word_value(state), 'chip')}" if scoring else how


def _landing(state: State) -> Element:
    """Where each seat's card will come down."""
    return div(class_="flip face-down")[(i(data_seat=seat) for seat in range(state.players))]


def _called_places(state: State) -> list[int]:
    pair = fitting_pair(state.call.answer.pairs, state.showing) if state.call else ""
    return [state.showing.index(pair[0]), state.showing.rindex(pair[1])] if pair else []


def _flip(scene: RaceScene, number: int, lit: list[int]) -> Element:
    state = scene.view.state
    letters = enumerate(state.flips[number], number * state.players)
    return div(
        id=f"flip-{len(state.cleared)}-{number}",
        class_="flip",
        role="group",
        aria_label=f"Flip {number + 1}",
    )[(_letter(scene, place, letter, place in lit) for place, letter in letters)]


def _letter(scene: RaceScene, place: int, letter: str, lit: bool) -> Node:
    state = scene.view.state
    id, seat = card_id(state, place), place % state.players
    if not state.settings.spoken or scene.referee:
        return _lying(id, letter, seat, lit)
    return _pointable(id, letter, seat, lit, place, has_claim(scene), place == scene.draft.pointed)


@lru_cache(maxsize=128)
def _pointable(
    id: str, letter: str, seat: int, lit: bool, place: int, is_live: bool, is_pointed: bool
) -> Markup:
    card = play_control(
        id,
        tap_action("point", place),
        "card",
        lit and "lit",
        focus=is_live and place == 0,
        disabled=not is_live,
        aria_pressed=flag(is_pointed),
        data_seat=seat,
    )
    return Markup(card[faces(letter)])


@lru_cache(maxsize=64)
def _lying(id: str, letter: str, seat: int, lit: bool) -> Markup:
    return Markup(span(id=id, class_=["card", lit and "lit"], data_seat=seat)[faces(letter)])


def _banner(scene: RaceScene) -> Element:
    tone, headline, detail = _headline(scene)
    return div(id="banner", class_="banner")[
        bool(headline)
        and p(id=f"banner-{scene.view.state.moment}", class_=tone)[
            strong[headline], sentence(detail)
        ]
    ]


def _headline(scene: RaceScene) -> tuple[str, Node, str]:
    state = scene.view.state
    if state.ready:
        return "ready", "Ready…", ""
    if scene.draft.revealed:
        words = missed_words(scene, state.showing)
        return (
            "missed",
            verbatim[", ".join(words)] if words else "None that we know",
            "for these letters",
        )
    if call := state.call:
        has_list = state.settings.list_file or state.settings.class_list
        unlisted = has_list and call.answer.verdict in ("spelt", "unknown")
        note = ", and it isn’t on our list" if unlisted else ""
        return "called", verbatim[shown(call.answer)], f"{scene.name(call.seat)} called it{note}"
    if not state.flips and not state.cleared:
        if state.settings.names:
            return "called", "Two initials", "W and N would make Willie Nelson"
        return "called", "First and last", "With C and T showing, a word like c…t"
    if not state.flips:
        if state.cleared[-1].scored and state.used:
            last = state.used[-1]
            return "good", verbatim[shown(last.answer)], f"{scene.name(last.seat)} +{last.points}"
        words = missed_words(scene, state.cleared[-1].letters)
        return "missed", "Nobody got one", f"You could have said {listing(words)}" if words else ""
    return _latest(scene)


def _latest(scene: RaceScene) -> tuple[str, Node, str]:
    match scene.recent[-1][1] if scene.recent else None:
        case Flipped():
            return "flipped", "Flip!", ""
        case Refused(word=word, fault=fault):
            return "bad", verbatim[word], fault
        case Misspelt(typed=tried, entry=entry):
            return "bad", verbatim[entry], f"Check your spelling: it isn’t “{tried}”"
        case Ruled(answer=answer, stands=False, why=why):
            return "bad", verbatim[shown(answer)], why
        case TimedOut():
            return "bad", "Time’s up", ""
    return "", "", ""
