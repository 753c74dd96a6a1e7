"""One move played for a new pupil to watch, on a word that isn't in their list."""

from game.classroom.practice.cards import letter_card, spread
from game.classroom.practice.dealer import Prompt
from game.classroom.practice.drill import CHIPS_AT_ONCE
from game.classroom.practice.exercise import Exercise
from game.classroom.practice.pages import not_me, start_button
from game.classroom.practice.presenter import TASKS
from game.core.messages import msg
from game.widgets.html import Element, div, h1, header, p, section, span

EXAMPLES = (
    ("cat", "tocma", msg("It says meow.")),
    ("cow", "wacto", msg("It says moo.")),
    ("bee", "etbea", msg("It makes honey.")),
    ("owl", "lboaw", msg("It hoots at night.")),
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
    how = (
        msg("Tap the letters in order, then press Check.")
        if exercise.has_cards
        else msg("Type the word, then press Check.")
    )
    return div(id="shown-move", class_="drill shown-move", data_cards=True)[
        header(class_="drill-bar")[div[h1[msg("Watch one")]], not_me(name)],
        p(class_="lead")[how],
        section(class_="cue", aria_label=msg("An example"))[
            p(class_="task")[TASKS[Prompt.CLUE]], p(class_="asked")[clue]
        ],
        div(class_="mat-place")[
            div(class_="mat")[spread(laid, False, role="img", aria_label=word, translate="no")],
            p(class_="remark")[msg("Yes! +{chips:# chip|# chips}", chips=CHIPS_AT_ONCE)],
        ],
        spread(held, False, "in-hand", aria_hidden="true") if exercise.has_cards else div,
        div(class_="drill-buttons")[start_button("my-turn")[msg("My turn")]],
    ]
