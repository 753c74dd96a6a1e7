"""What a lesson adds to a table: the word list, the teacher's tools, and a pupil's result code."""

from htpy import Element, Node, bdi, div, li, p, span, strong, ul

from game.core.english import signed, with_sign
from game.screens.classroom import codes
from game.screens.classroom.tally import list_progress, words_by_seat
from game.screens.table.sitting import Sitting
from game.teaching import moves as teacher
from game.widgets.controls import control, play_action, speaker
from game.widgets.dialogs import sheet
from game.widgets.forms import menu
from game.widgets.seats import seat_name

MOST_WORDS_SHOWN = 60


def word_list(sitting: Sitting) -> Element:
    progress = sorted(list_progress(sitting.match), key=lambda each: each[1])
    left = sum(not played for _, played in progress)
    lines = (
        li(class_=played and "played")[
            speaker(f"say-{number}", word),
            span[strong[bdi[word]], played and " (played)", " ", bdi(class_="help")[clue]],
        ]
        for number, ((word, clue), played) in enumerate(progress[:MOST_WORDS_SHOWN])
    )
    body = [p[f"{left:,} of {len(progress):,} still to be found."], ul(class_="word-list")[lines]]
    return sheet(
        "word-list", sitting.match.options["list-title"] or "Word list", body, close="close"
    )


def teachers_tools(sitting: Sitting) -> Node:
    match = sitting.match
    if not match.game.has_option("list"):
        return None
    steps = (-10, -1, 1, 10) if match.game.takes_turns else (-1, 1)

    def line(seat: int) -> Element:
        name = match.names[seat]
        buttons = (
            control(
                f"correct-{seat}-{step}",
                play_action(teacher.correction(seat, step)),
                label=f"{name}: {with_sign(step)}",
            )[with_sign(step)]
            for step in steps
        )
        return li(data_row=True)[seat_name(name), strong[signed(match.scores[seat])], buttons]

    return [
        ul(class_="corrections", aria_label="Correct a score")[map(line, range(len(match.seats)))],
        control("end-game", play_action(teacher.END), "catch")["End the game now"],
    ]


def result_code(sitting: Sitting, number: int) -> Node:
    match = sitting.match
    if not (sitting.people and match.outcome):
        return None
    seat = sitting.people[0]
    words, won = len(words_by_seat(match)[seat]), seat in match.outcome.winners
    code = codes.write_code(codes.Result(number, match.scores[seat], words, won))
    numbers = {"0": "No class number"} | {
        str(n): f"I am number {n}" for n in range(1, codes.MOST_PUPILS + 1)
    }
    return div(class_="invitation stack-of-fields result-code")[
        p["Give your teacher this code."],
        strong(id="result-code", role="img", aria_label=" ".join(code))[code],
        div(class_="tile-buttons")[
            menu("number", numbers, str(number), "Your number in the class"),
            control("copy-code", f"copy {code}")["Copy"],
        ],
    ]
