"""The board: the players' chips, the category, the letters by flip, and the latest call."""

from htpy import Element, Node, bdi, div, h2, li, p, span, strong, ul

from game.core.english import count, listing
from game.names_or_stuff.bots.finding import findable
from game.names_or_stuff.rules import cards
from game.names_or_stuff.rules.events import Claimed, Flipped, Misspelt, Refused, Ruled, TimedOut
from game.names_or_stuff.rules.prompts import prompted
from game.names_or_stuff.rules.state import Answer, State, fitting_pair
from game.names_or_stuff.table.draft import RaceScene, has_claim
from game.names_or_stuff.table.prompting import clue_line, clue_of
from game.widgets.cards import card, faces
from game.widgets.controls import flag, play_control, tap_action
from game.widgets.fitting import fitting_size
from game.widgets.seats import bubble, seat_name
from game.widgets.verbatim import sentence, verbatim

MOST_CHIPS_DRAWN = 10
MISSED_WORDS_SHOWN = 3
# In card widths, gaps included, as style.css has them.
CARD_STEP = 1.07
FLIP_EDGES = 0.29
FLIP_HEIGHT = 1.76


def board(scene: RaceScene) -> Element:
    state = scene.view.state
    size = fitting_size((state.players * CARD_STEP + FLIP_EDGES,) * len(state.flips), FLIP_HEIGHT)
    lit = _called_places(state)
    return div(id="race", class_="race")[
        div(class_="seats")[(_seat(scene, seat) for seat in range(state.players))],
        div(class_="category")[h2[bdi[state.settings.title]], p[_how(state)]],
        clue_line(state),
        div(id="flips", class_="flips", style=f"--fit:{size}", data_row=True)[
            [_flip(scene, number, lit) for number in range(len(state.flips))] or _backs(state)
        ],
        _banner(scene),
        ul(id="used", class_="used", aria_label="Words used", tabindex=0 if state.used else None)[
            (li(data_seat=each.seat)[verbatim[shown(each.answer)]] for each in reversed(state.used))
        ],
    ]


def describe(scene: RaceScene) -> str:
    state = scene.view.state
    used = listing([shown(each.answer) for each in state.used]) or "none"
    showing = ", ".join(state.showing) or "no letters"
    clue = f" Clue: {clue_of(entry)}." if (entry := prompted(state)) else ""
    return f"{state.settings.title}. {_how(state)}. Showing: {showing}.{clue} Words used: {used}."


def shown(answer: Answer) -> str:
    return answer.word or ("…".join(answer.pairs[0]) if answer.pairs else "A good answer")


def card_id(state: State, place: int) -> str:
    return f"letter-{len(state.cleared)}-{place}"


def missed_words(scene: RaceScene, letters: str) -> list[str]:
    found = findable(scene.view.state, letters, scene.words)
    by_pair = {entry.pairs: entry.word for entry in reversed(found)}
    return [entry.word for entry in found if entry.word in by_pair.values()][:MISSED_WORDS_SHOWN]


def _how(state: State) -> str:
    how = (
        "Use two cards as their initials"
        if state.settings.names
        else "Use two cards as its first and last letters"
    )
    scoring = state.settings.by_flips and state.flips
    return f"{how}: {count(cards.word_value(state), 'chip')}" if scoring else how


def _seat(scene: RaceScene, seat: int) -> Element:
    state, chips = scene.view.state, scene.view.state.scores[seat]
    calling = seat == (state.call.seat if state.call else state.claim)
    resting = state.is_out(seat) or (seat in state.waiting and not state.settings.everyone)
    buzzes = [n for n, event in scene.recent if isinstance(event, Claimed) and event.seat == seat]
    classes = ["seat", "racer", calling and "acting", resting and "resting"]
    return div(id=f"seat-{seat}", class_=classes, data_seat=seat)[
        seat_name(scene.name(seat)),
        span(class_="chips", role="img", aria_label=count(chips, "chip"))[
            span(class_="chip-pile")[
                (
                    span(id=f"chip-{seat}-{number}", class_="coin")
                    for number in range(min(chips, MOST_CHIPS_DRAWN))
                )
            ],
            strong(id=f"score-{seat}")[chips],
        ],
        [bubble(number, "Got one!", loud=False) for number in buzzes[-1:]],
    ]


def _backs(state: State) -> Element:
    return div(class_="flip face-down", aria_hidden="true")[[span(class_="pile")] * state.players]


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


def _letter(scene: RaceScene, place: int, letter: str, lit: bool) -> Element:
    state = scene.view.state
    if not state.settings.spoken or scene.referee:
        return card(letter, id=card_id(state, place), shape="lit" if lit else "")
    return play_control(
        card_id(state, place),
        tap_action("point", place),
        "card",
        lit and "lit",
        focus=has_claim(scene),
        disabled=not has_claim(scene),
        aria_pressed=flag(place == scene.draft.pointed),
    )[faces(letter)]


def _banner(scene: RaceScene) -> Element:
    tone, headline, detail = _headline(scene)
    names = (seat.name for seat in scene.seats)
    return div(id="banner", class_="banner")[
        bool(headline)
        and p(id=f"banner-{scene.view.state.moment}", class_=tone)[
            strong[headline], sentence(detail, *names)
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
