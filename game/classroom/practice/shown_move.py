"""One move played for a new pupil to watch, on a word that isn't in their list."""

from game.classroom.practice.drill import CHIPS_AT_ONCE
from game.classroom.practice.exercise import Exercise
from game.classroom.practice.table import letter_card, not_me, row_of, start_button
from game.widgets.html import Element, div, h1, header, p, section, span

EXAMPLES = (
    ("cat", "tocma", "It says meow."),
    ("cow", "wacto", "It says moo."),
    ("bee", "etbea", "It makes honey."),
    ("owl", "lboaw", "It hoots at night."),
)


def shown_move(exercise: Exercise, name: str) -> Element:
    """The styles play it, over and over. Without motion it is a picture of the finished move."""
    word, hand, clue = next((e for e in EXAMPLES if e[0] not in exercise.clues), EXAMPLES[0])
    taken: list[int] = []
    for letter in word:
        taken.append(next(n for n, each in enumerate(hand) if each == letter and n not in taken))
    laid = [
        span(class_="letter", style=f"--from:{card - place - 1};--turn:{place}")[
            letter_card(hand[card])
        ]
        for place, card in enumerate(taken)
    ]
    held = [
        span(class_=["letter", n in taken and "gone"])[letter_card(letter)]
        for n, letter in enumerate(hand)
    ]
    how = "Tap the letters in order" if exercise.has_cards else "Type the word"
    return div(id="shown-move", class_="drill shown-move", data_cards=True)[
        header(class_="drill-bar")[div[h1["Watch one"]], not_me(name)],
        p(class_="lead")[f"{how}, then press Check."],
        section(class_="cue", aria_label="An example")[
            p(class_="task")["Spell the word for"], p(class_="asked")[clue]
        ],
        div(class_="mat-place")[
            div(class_="mat")[row_of(laid, word, role="img", aria_label=word)],
            p(class_="remark")[f"Yes! +{CHIPS_AT_ONCE} chips"],
        ],
        row_of(held, "", "in-hand", aria_hidden="true") if exercise.has_cards else div,
        div(class_="drill-buttons")[start_button("my-turn")["My turn"]],
    ]
