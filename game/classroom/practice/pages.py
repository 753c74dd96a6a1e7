"""The pages round the practice table: the name, the look at the words, and the finish."""

from collections.abc import Sequence

from game.classroom.practice import drill as drills
from game.classroom.practice.cards import card_row, chips, translatable
from game.classroom.practice.display import spelt_out
from game.classroom.practice.exercise import Exercise
from game.classroom.practice.progress import PracticeGo
from game.classroom.practice.schedule import MOST_WORDS
from game.classroom.practice.tutor import Tutor
from game.core.messages import msg, sentences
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
from game.widgets.verbatim import sentence, verbatim
from game.words.lists.languages import UNLISTED, language_of

MOST_NAMES_OFFERED = 6
MOST_WORDS_SHOWN = 36


def title_of(title: str) -> Element:
    return h1[bdi(translate=translatable(title))[title]]


def not_me(name: str) -> Element:
    return control("not-me", "not-me", "door not-me")[sentence(msg("Not {name}?", name=name))]


def start_button(id: str) -> Element:
    return play_control(id, "begin", "primary", focus=True, data_insists=True, data_start=True)


def name_page(
    exercise: Exercise, typed: str, rewrites: int, known: Sequence[str], last_slip: Node
) -> Element:
    is_back = tidy_name(typed).casefold() in map(str.casefold, known)
    field = text_field(
        "pupil-name",
        typed,
        msg("Your name"),
        LONGEST_NAME,
        placeholder=msg("Your name"),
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
    another = sentence(msg("I’m another {name}", name=typed))
    if is_back:
        others = [not_me(typed), control("namesake", "namesake", "door not-me")[another]]
    words = msg("{words:# word|# words}.", words=min(len(exercise.clues), MOST_WORDS))
    start = play_control("go", "pupil", "primary")[msg("Start")]
    return div(id="who", class_="page centred who")[
        section(class_="tile")[
            div(class_="showcase")[card_row(spelt_out("hello")._replace(kind=""))],
            div(class_="tile-text")[
                title_of(exercise.title),
                p[sentences(words, msg("Welcome back!") if is_back else msg("Who is playing?"))],
                div(class_="copy-row")[field, start],
                bool(others) and div(class_="known")[others],
                last_slip,
            ],
        ]
    ]


def look_page(tutor: Tutor, name: str) -> Element:
    """Also the pause between rounds."""
    exercise, drill = tutor.rules.exercise, tutor.state.drill
    words = (
        li(class_="word-card")[
            span[
                strong(lang=exercise.language)[verbatim[word]],
                bdi(class_="aside", translate="no")[exercise.clues[word]],
            ],
            tutor.state.has_voice and speaker(f"say-{n}", word, exercise.language),
        ]
        # In the list's order, or the pupil could learn which comes next instead.
        for n, word in enumerate(w for w in exercise.clues if w in drill.dealt)
    )
    is_first, place = drill.round_number == 1, tutor.rules.progress(tutor.state)
    title = msg("Look at your words") if is_first else msg("Hand cleared!")
    lead = sentences(place and msg("{round}.", round=place), msg("Spell each one to win its card."))
    return div(id="look", class_="page looking")[
        header(class_="drill-bar")[div[h1[title]], not_me(name)],
        p(class_="lead")[not is_first and chips(drill.chips), lead],
        tutor.view.lacks_voice
        and p(id="no-voice", class_="offer", role="status")[_no_voice(exercise.language)],
        ul(class_="word-cards")[words],
        footer(class_="page-foot")[
            not is_first and control("finish", "finish", "door")[msg("Stop here")],
            start_button("begin")[msg("I’m ready")],
        ],
    ]


def _no_voice(language: str) -> str:
    if language == UNLISTED:
        return msg(
            "This device has no suitable voice, so you’ll get a clue or a look at each word."
        )
    return msg(
        "This device has no {language} voice, so you’ll get a clue or a look at each word.",
        language=language_of(language).name,
    )


def finish_page(exercise: Exercise, name: str, go: PracticeGo, slip: Node, timed_out: bool) -> Node:
    drill, stars, left = go.drill, drills.stars(go.drill), drills.words_left(go.drill)
    title, onward = msg("All cleared!"), control("onward", "practise-again")[msg("Play again")]
    if left:
        title = msg("Time is up") if timed_out else msg("Good work so far")
        onward = control("onward", "carry-on")[msg("Keep going")]
    tried = [mark for mark in drill.marks if mark.tries]
    cards = (
        li(class_=["word-card", "at-once" if mark.right else "won-back"], style=f"--turn:{n}")[
            icon("star" if mark.right else "undo"),
            strong(lang=exercise.language)[verbatim[mark.word]],
            span(class_="unseen")[msg("right at once") if mark.right else msg("to practise")],
        ]
        for n, mark in enumerate(tried[:MOST_WORDS_SHOWN])
    )
    right, misses = sum(mark.right for mark in tried), sum(mark.is_miss for mark in tried)
    facts = sentences(
        bool(tried) and msg("{right} of {tried} right at once.", right=right, tried=len(tried)),
        drill.best_run > 1 and msg("Best run: {run}.", run=drill.best_run),
        0 < go.best_earlier < drill.chips and msg("Your best yet!"),
        msg("{words:# word|# words} to go, now or another day.", words=left)
        if left
        else misses > 0 and msg("{words:# word|# words} will come first tomorrow.", words=misses),
    )
    page = div(id="finished", class_="page columns finished")[
        # The focus rests on the heading, where one Enter too many does nothing.
        header(class_="drill-bar page-head")[
            div[h1(id="outcome", tabindex=-1, data_focus=True, data_insists=True)[title]],
            not_me(name),
        ],
        section(class_="haul", aria_label=msg("Your cards"))[
            div(class_="stars", role="img", aria_label=msg("{stars} of 3 stars", stars=stars))[
                (span(class_=n < stars and "lit", style=f"--turn:{n}")["★"] for n in range(3))
            ],
            chips(drill.chips),
            p(class_="lead")[facts],
            ul(class_="word-cards small")[cards],
        ],
        section(class_="paper")[
            slip and [h2[sentence(msg("Your slip, {name}", name=name))], slip], onward
        ],
    ]
    return [page, not left and confetti()]
