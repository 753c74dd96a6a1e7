"""Players at the table."""

from functools import lru_cache

from htpy import Element, bdi, div, span
from markupsafe import Markup

from game.core.english import count
from game.core.names import is_reader
from game.core.seats import Seat
from game.widgets.cards import card_count
from game.widgets.icons import icon


@lru_cache(maxsize=32)
def avatar(number: int, seat: Seat) -> Markup:
    picture = icon("bot" if seat.is_bot else "person")
    return Markup(span(class_="avatar", data_seat=number, title=seat.player)[picture])


@lru_cache(maxsize=32)
def seat_name(name: str) -> Markup:
    # bdi keeps a right-to-left name from reordering the text around it.
    return Markup(bdi(class_="name", translate=None if is_reader(name) else "no")[name])


@lru_cache(maxsize=32)
def seat_plate(number: int, seat: Seat, acting: bool, note: str, cards: int) -> Markup:
    plate = div(id=f"seat-{number}", class_=["seat", acting and "acting"])[
        avatar(number, seat),
        span(class_="seat-text")[seat_name(seat.name), span(class_="note")[note]],
        span(role="img", aria_label=count(cards, "card"))[card_count(cards, f"count-{number}")],
    ]
    return Markup(plate)


def bubble(event_number: int, text: str, loud: bool = True) -> Element:
    """A call at the caller's seat. Its id is new for each event, so that it pops up once."""
    classes = ["bubble", loud and "loud"]
    return span(id=f"bubble-{event_number}", class_=classes, aria_hidden="true")[text]
