"""Players at the table."""

from functools import lru_cache

from game.core.messages import Message, msg
from game.core.names import is_reader
from game.core.seats import HUMAN, Seat
from game.widgets.faces import portrait, usual_face
from game.widgets.html import Element, Markup, Node, bdi, div, i, span
from game.widgets.verbatim import name_text

MOST_BACKS = 12
# In ems of a name's type, a little generously.
USUAL_LETTER = 0.63
CYRILLIC = dict.fromkeys(map(chr, range(0x400, 0x500)), 0.74)
LETTER_WIDTHS = CYRILLIC | dict.fromkeys("fijlrtI", 0.39) | dict.fromkeys("mwMW", 0.96)


@lru_cache(maxsize=32)
def avatar(number: int, seat: Seat) -> Markup:
    return Markup(portrait(usual_face(number, seat), number))


@lru_cache(maxsize=32)
def name_width(name: str) -> float:
    """The ems that its longest word takes."""
    words = name.replace("-", "- ").split()
    widths = (sum(LETTER_WIDTHS.get(each, USUAL_LETTER) for each in word) for word in words)
    return max(widths, default=USUAL_LETTER)


@lru_cache(maxsize=32, typed=True)
def seat_name(name: str) -> Markup:
    """Where a style gives it a `--name-room`, it shrinks until its longest word fits."""
    shown = str(name_text(name))
    translate = None if is_reader(name) or isinstance(name, Message) else "no"
    width = f"--ems:{name_width(shown):.1f}"
    # bdi keeps a right-to-left name from reordering the text around it.
    return Markup(bdi(class_="name", style=width, translate=translate)[shown])


@lru_cache(maxsize=64)
def fan(number: int, cards: int) -> Markup:
    """The backs of a seat's cards. The last has their number, and the id `count-N`."""
    backs = min(cards, MOST_BACKS)
    turns = [f"--at:{place - (backs - 1) / 2}" for place in range(backs)] or [""]
    last = span(id=f"count-{number}", class_=["card-count", not cards and "none"], style=turns[-1])
    held = span(class_="fan", role="img", aria_label=msg("{cards:# card|# cards}", cards=cards))
    return Markup(held[(i(style=turn) for turn in turns[:-1]), last[cards]])


def seat_classes(seat: Seat, acting: bool) -> list[str | bool]:
    return ["seat", acting and "acting", acting and seat.player != HUMAN and "thinking"]


@lru_cache(maxsize=32)
def seat_plate(number: int, seat: Seat, acting: bool, note: str, cards: int) -> Element:
    return div(id=f"seat-{number}", class_=seat_classes(seat, acting))[
        avatar(number, seat),
        span(class_="seat-text")[seat_name(seat.name), span(class_="note")[note]],
        fan(number, cards),
    ]


def bubble(event_number: int, text: Node, loud: bool = True) -> Element:
    """A call at the caller's seat. Its id is new for each event, so that it pops up once."""
    classes = ["bubble", loud and "loud"]
    return span(id=f"bubble-{event_number}", class_=classes, aria_hidden="true")[text]
