"""For a win."""

from game.widgets.html import Element, div, span

CONFETTI = 28


def confetti() -> Element:
    return div(id="confetti", class_="confetti", aria_hidden="true")[
        (
            span(style=f"--x:{piece * 37 % 100};--wait:{piece * 7 % 10}", data_seat=piece % 8)
            for piece in range(CONFETTI)
        )
    ]
