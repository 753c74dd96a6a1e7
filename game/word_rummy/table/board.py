"""The board: the players, the two piles, the melds or rows, and a word's meaning."""

from functools import lru_cache

from htpy import Element, Node, bdi, div, p, span, strong
from markupsafe import Markup

from game.core.english import count, listing
from game.core.moves import Move
from game.widgets.cards import card_count
from game.widgets.controls import flag, pictured, play_action, play_control, speaker, tap_action
from game.widgets.fitting import fitting_size
from game.widgets.seats import seat_plate
from game.widgets.verbatim import verbatim
from game.word_rummy.rules import melds, turns
from game.word_rummy.rules.cards import COLOURS, Face
from game.word_rummy.rules.listed import spelling_of
from game.word_rummy.rules.rounds import FIVE_CARD_BONUS
from game.word_rummy.rules.state import Meld, Settings
from game.word_rummy.table.bench import lone_card
from game.word_rummy.table.draft import Draft, RummyScene
from game.word_rummy.table.faces import spoken, table_card
from game.words.class_lists.options import list_entries
from game.words.meanings import NO_MEANINGS, meanings_file

STOCK_ID = "stock"
# In card widths, gaps included, as style.css has them.
CARD_STEP = 1.05
MELD_EDGES = 0.31
NARROWEST_MELD = 2.1
MELD_HEIGHT = 2.05
CARDS_IN_A_LINE = 10


def board(scene: RummyScene) -> Element:
    state = scene.view.state
    widths = (width for meld in state.melds for width in _line_widths(meld))
    size = f"--fit:{fitting_size(tuple(widths), MELD_HEIGHT)}"
    empty = p(class_="no-melds")["Words, sets and straights go here."]
    return div(id="rummy", class_="rummy", inert=scene.draft.naming is not None)[
        div(class_="seats")[(_seat(scene, seat) for seat in range(state.players))],
        _piles(scene),
        div(id="melds", class_="melds", dir=direction(state.settings), style=size, data_row=True)[
            [_meld(scene, *each) for each in enumerate(state.melds)] or empty
        ],
        _meaning(scene),
    ]


def _line_widths(meld: Meld) -> list[float]:
    """A very long meld may wrap, so that it doesn't make every card tiny."""
    lines = -(-len(meld.faces) // CARDS_IN_A_LINE)
    cards = min(len(meld.faces), CARDS_IN_A_LINE)
    return [max(NARROWEST_MELD, cards * CARD_STEP + MELD_EDGES)] * lines


def describe(scene: RummyScene) -> str:
    state, held = scene.view.state, map(scene.draft.held_face, scene.view.hand)
    top = spoken(Draft().held_face(state.discards[-1])) if state.discards else "none"
    names = (melds.shown(meld.faces, meld.kind, state.settings) for meld in state.melds)
    colours = (COLOURS[melds.main_colour(meld.faces)] for meld in state.melds)
    laid = listing([f"{name} in {colour}" for name, colour in zip(names, colours, strict=True)])
    sizes = listing([f"{scene.name(seat)} {len(hand)}" for seat, hand in enumerate(state.hands)])
    hand = f"You hold: {'; '.join(map(spoken, held))}. " if scene.view.hand else ""
    return f"{hand}On the table: {laid or 'nothing'}. Discard: {top}. Cards held: {sizes}."


def direction(settings: Settings) -> str:
    return "rtl" if settings.alphabet.right_to_left else "ltr"


def written(faces: tuple[Face, ...], is_word: bool, settings: Settings) -> list[str]:
    """Each card's letter as it is written there: in a word, the last takes its final form."""
    letters = [face.letter for face in faces]
    if is_word and letters:
        letters[-1] = settings.alphabet.show(letters[-1])
    return letters


def _seat(scene: RummyScene, seat: int) -> Node:
    state = scene.view.state
    acting = seat == state.turn.seat and not state.round_over
    note = count(state.scores[seat], "pt")
    return seat_plate(seat, scene.seats[seat], acting, note, len(state.hands[seat]))


def _piles(scene: RummyScene) -> Element:
    (seat, state), window = scene.view, scene.view.window
    drawing = seat == scene.view.actor and state.turn.stage == "draw"

    def action(verb: str) -> str:
        return "" if seat is None else play_action(Move(seat, verb), window)

    discarding = seat is not None and lone_card(scene) and state.turn.stage != "draw"
    top = Draft().held_face(state.discards[-1]) if state.discards else None
    left, ends = len(state.stock), turns.stock_is_spent(state) and not state.round_over
    stock = span(class_=["stack", not left and "empty"])[card_count(left, STOCK_ID)]
    discards = span(class_=["stack", not top and "empty"])[top and table_card(top)]
    return div(class_="rummy-piles", data_row=True)[
        play_control(
            "draw",
            action("draw"),
            "pile-button",
            drawing and "lit",
            key="1",
            focus=drawing,
            disabled=seat is None,
        )[pictured(f"Stock of {count(left, 'card')}:", stock), "End round" if ends else "Draw"],
        play_control(
            "take",
            tap_action("submit") if discarding else action("take"),
            "pile-button",
            drawing and "lit",
            key="2",
            disabled=seat is None,
            data_drop="discards",
        )[
            pictured(f"{spoken(top) if top else 'Empty'}:", discards),
            "Take" if drawing else "Discard" if discarding else "Discards",
        ],
    ]


def _meld(scene: RummyScene, index: int, meld: Meld) -> Markup:
    settings = scene.view.state.settings
    bonus_for = "" if meld.five_by is None else scene.name(meld.five_by)
    name = melds.shown(meld.faces, meld.kind, settings)
    letters = tuple(written(meld.faces, meld.is_word, settings))
    lifted, starred = index == scene.draft.target, meld.letters in settings.listed
    return _meld_button(index, meld, name, letters, lifted, starred, bonus_for)


@lru_cache(maxsize=64)
def _meld_button(
    index: int,
    meld: Meld,
    name: str,
    letters: tuple[str, ...],
    lifted: bool,
    starred: bool,
    bonus_for: str,
) -> Markup:
    button = play_control(
        f"meld-{index}",
        tap_action("meld", index),
        "meld",
        lifted and "lifted",
        aria_pressed=flag(lifted),
        data_drop=f"meld {index}",
        data_seat=meld.last_by,
    )[
        pictured(
            f"{name}: {'; '.join(map(spoken, meld.faces))}",
            (table_card(*each, not lifted) for each in zip(meld.faces, letters, strict=True)),
        ),
        bonus_for
        and span(class_="bonus", data_seat=meld.five_by, title=f"{bonus_for}: five cards")[
            FIVE_CARD_BONUS
        ],
        starred and span(class_="star", title="On the list")["★"],
    ]
    return Markup(button)


def _meaning(scene: RummyScene) -> Node:
    word = scene.draft.explained
    settings, shard = scene.view.state.settings, meanings_file(word)
    entries = list_entries(scene.options["list"]) if word in settings.listed else ()
    meaning = next(
        (c for each, c in entries if spelling_of(each, settings.alphabet_id) == word), ""
    )
    if not meaning and (shard == NO_MEANINGS or shard not in scene.words):
        return None
    meaning = meaning or scene.words[shard].meaning(word) or "We have no meaning for this word."
    written = settings.alphabet.show(word)
    return p(id="meaning", class_="meaning", role="status")[
        strong[verbatim[written]], " ", bdi[meaning], speaker("say-meaning", written)
    ]
