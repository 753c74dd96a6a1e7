"""The pages round the practice table: the name, the look at the words, and the finish."""

from collections.abc import Sequence

from game.classroom.practice import drill as rules
from game.classroom.practice.exercise import Exercise
from game.classroom.practice.progress import Drill, Go
from game.classroom.practice.schedule import MOST_WORDS
from game.classroom.practice.table import chips, not_me, shown, start_button
from game.core.english import count
from game.core.seats import LONGEST_NAME, tidy_name
from game.widgets.confetti import confetti
from game.widgets.controls import control, play_control, speaker
from game.widgets.forms import text_field
from game.widgets.html import (
    Element,
    Node,
    bdi,
    div,
    footer,
    h1,
    h2,
    header,
    li,
    p,
    section,
    span,
    strong,
    ul,
)
from game.widgets.icons import icon
from game.widgets.verbatim import verbatim

MOST_NAMES_OFFERED = 6
MOST_WORDS_SHOWN = 36


def name_page(
    exercise: Exercise, typed: str, rewrites: int, known: Sequence[str], last_slip: Node
) -> Element:
    is_back = tidy_name(typed).casefold() in map(str.casefold, known)
    field = text_field(
        "pupil-name",
        typed,
        "Your name",
        LONGEST_NAME,
        placeholder="Your name",
        autocorrect="off",
        autocapitalize="words",
        spellcheck="false",
        enterkeyhint="go",
        data_name=True,
        data_enter="pupil",
        data_rewrite=f"name-{rewrites}",
        data_text=typed,
        data_focus=True,
        data_insists=not is_back,
    )
    others = [
        control(f"pupil-{n}", f"pupil {name}")[verbatim[name]]
        for n, name in enumerate(known[:MOST_NAMES_OFFERED])
    ]
    namesake = control("namesake", "namesake", "door not-me")[span["I’m another ", verbatim[typed]]]
    words = count(min(len(exercise.clues), MOST_WORDS), "word")
    return div(id="who", class_="page centred who")[
        section(class_="tile")[
            div(class_="showcase")[shown("hello")],
            div(class_="tile-text")[
                h1[bdi[exercise.title]],
                p[
                    f"{words}. ",
                    "Welcome back!" if is_back else "Who is playing?",
                ],
                div(class_="copy-row")[field, play_control("go", "pupil", "primary")["Start"]],
                div(class_="known")[[not_me(typed), namesake] if is_back else others]
                if is_back or others
                else None,
                last_slip,
            ],
        ]
    ]


def look_page(exercise: Exercise, name: str, drill: Drill, has_voice: bool, note: str) -> Element:
    """Also the pause between rounds."""
    words = (
        li(class_="word-card")[
            span[
                strong(lang=exercise.language)[verbatim[word]],
                bdi(class_="aside")[exercise.clues[word]],
            ],
            has_voice and speaker(f"say-{n}", word, exercise.language),
        ]
        # In the list's order, or the pupil could learn which comes next instead.
        for n, word in enumerate(w for w in exercise.clues if w in drill.dealt)
    )
    rounds, is_first = rules.rounds_in(drill), drill.round_number == 1
    title = "Look at your words" if is_first else "Hand cleared!"
    place = f"Round {drill.round_number} of {rounds}. " if rounds > 1 else ""
    return div(id="look", class_="page looking")[
        header(class_="drill-bar")[div[h1[title]], not_me(name)],
        p(class_="lead")[
            not is_first and chips(drill.chips), f"{place}Spell each one to win its card."
        ],
        note and p(id="no-voice", class_="offer", role="status")[note],
        ul(class_="word-cards")[words],
        footer(class_="page-foot")[
            not is_first and control("finish", "finish", "door")["Stop here"],
            start_button("begin")["I’m ready"],
        ],
    ]


def finish_page(exercise: Exercise, name: str, go: Go, slip: Node, timed_out: bool) -> Node:
    drill, stars = go.drill, rules.stars(go.drill)
    tried = [mark for mark in drill.marks if mark.tries]
    left = len(drill.hand) + len(drill.later)
    title = "Time is up" if timed_out and left else "Good work so far" if left else "All cleared!"
    cards = (
        li(class_=["word-card", "at-once" if mark.right else "won-back"], style=f"--turn:{n}")[
            icon("star" if mark.right else "undo"),
            strong(lang=exercise.language)[verbatim[mark.word]],
            span(class_="unseen")["right at once" if mark.right else "to practise"],
        ]
        for n, mark in enumerate(tried[:MOST_WORDS_SHOWN])
    )
    misses = sum(not mark.right for mark in tried)
    facts = [f"{len(tried) - misses} of {len(tried)} right at once."] if tried else []
    facts += [f"Best run: {drill.best_run}."] * (drill.best_run > 1)
    facts += ["Your best yet!"] * (0 < go.best_earlier < drill.chips)
    if left:
        facts.append(f"{count(left, 'word')} to go, now or another day.")
    elif misses:
        facts.append(f"{count(misses, 'word')} will come first tomorrow.")
    onward = ("carry-on", "Keep going") if left else ("practise-again", "Play again")
    page = div(id="finished", class_="page columns finished")[
        # The focus rests on the heading, where one Enter too many does nothing.
        header(class_="drill-bar page-head")[
            div[h1(id="outcome", tabindex=-1, data_focus=True, data_insists=True)[title]],
            not_me(name),
        ],
        section(class_="haul", aria_label="Your cards")[
            div(class_="stars", role="img", aria_label=f"{stars} of 3 stars")[
                (span(class_=n < stars and "lit", style=f"--turn:{n}")["★"] for n in range(3))
            ],
            chips(drill.chips),
            p(class_="lead")[" ".join(facts)],
            ul(class_="word-cards small")[cards],
        ],
        section(class_="paper")[
            slip and [h2["Your slip, ", verbatim[name]], slip],
            control("onward", onward[0])[onward[1]],
        ],
    ]
    return [page, not left and confetti()]
