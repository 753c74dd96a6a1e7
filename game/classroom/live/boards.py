"""What the projector shows of a lesson. It names no pupil, and shows no text that offends."""

import math
from collections import Counter
from collections.abc import Sequence

from game.classroom.live.askers import GOOD, Outcome
from game.classroom.live.live_class import LiveClass
from game.classroom.live.race import Race
from game.classroom.live.showing import Showing
from game.classroom.live.together import LivePractice
from game.classroom.practice.table import chips, letter_card, row_of, shown
from game.classroom.records.attempts import Attempt
from game.classroom.records.classes import EMPTY
from game.classroom.records.live_classes import Phase
from game.classroom.reports import paper
from game.classroom.reports.grid import Grid
from game.core.english import count
from game.core.phrases import win
from game.core.seats import HUMAN, Seat
from game.widgets.confetti import confetti
from game.widgets.controls import control, play_control, speaker
from game.widgets.html import Element, Node, div, h2, li, p, progress, section, span, strong, ul
from game.widgets.seats import avatar
from game.widgets.verbatim import verbatim
from game.words.lists.marking import spelling_of

MOST_SAID = 4
CARDS_IN_THE_DECK = 60
HIDDEN = "(hidden)"


def race_board(race: Race, showing: Showing, voice: str | None) -> tuple[Node, Node]:
    """The board, and the teacher's buttons. `voice` is the language to speak in, if any."""
    flip, number = race.flip, race.number
    skip = play_control("skip-flip", f"skip-flip {number}", "door", key="s")["Skip"]
    cue = section(class_="cue")[
        p(class_="task")[race.asker.task(flip)],
        p(id="prompt", class_="asked", dir="auto", data_prompt=True)[race.asker.prompt(flip)],
        voice and speaker("hear", flip.word, voice, "Say it again"),
    ]
    if flip.phase is Phase.SHOWING:
        onward = _main("next-flip", number, "n")[
            f"Next ({math.ceil(race.seconds_left(None) or 0)})"
        ]
        return [cue, _answer(race, showing), _teams(race)], onward
    ends = [span(class_="letter")[letter_card(each)] for each in (flip.first, "…", flip.last)]
    label = f"{flip.first} to {flip.last}"
    cards = row_of(ends, flip.first, "ends", id=f"flip-{number}", role="img", aria_label=label)
    if flip.phase is Phase.RULING:
        return [cue, cards, _ruling(race, showing)], skip
    end = _main("end-flip", number, "e")["Show the answer"]
    return [cue, cards, _count(race), _teams(race)], [skip, end]


def _main(verb: str, number: int, key: str) -> Element:
    return play_control(verb, f"{verb} {number}", "primary", key=key, focus=True)


def _count(race: Race) -> Element:
    answered, awaited = len(race.answers), len(race.awaited)
    backs = [span(class_=n >= answered and "cleared") for n in range(answered + awaited)]
    return div(class_="answers-in")[
        span(class_="to-clear", aria_hidden="true")[backs],
        p(id="answered", role="status")[f"{answered} of {answered + awaited} have answered"],
    ]


def _ruling(race: Race, showing: Showing) -> Element:
    (typed, times), mark = race.unlisted[0], race.ruling_mark
    title: Node = ["Does “", verbatim[typed], "” count?"]
    why = "It isn’t on our list."
    is_hidden = mark != race.shown_mark and not showing.is_harmless(typed)
    if is_hidden:
        title, why = "An answer is hidden", "It isn’t on our list, and may not be fit to show."
    # Each keeps its own place and key, so that a second press is never another button's.
    show = play_control("show-answer", f"show-answer {mark}", key="v", disabled=not is_hidden)
    yes = play_control("rule-yes", f"rule 1 {mark}", "primary", key="y", disabled=is_hidden)
    return section(id="ruling", class_="paper ruling")[
        h2[title],
        p[f"{why} {count(times, 'pupil')} gave it."],
        div(class_="tile-buttons")[
            show["Show it (V)"],
            play_control("rule-no", f"rule 0 {mark}", key="n")["No (N)"],
            yes["Yes (Y)"],
        ],
    ]


def _answer(race: Race, showing: Showing) -> Node:
    flip, judged = race.flip, [(typed, race.judged(typed)) for typed in race.answers.values()]
    good = Counter(each.spelling for _, each in judged if each.outcome in GOOD)
    is_one_word = race.asker.has_returns
    words = [] if is_one_word else [word for word, _ in good.most_common()]
    first, *others = dict.fromkeys([*words, *race.asker.examples(flip)]) or [""]
    wrong = [spelling_of(typed) for typed, each in judged if each.outcome is Outcome.WRONG]
    slips = [
        (typed, times)
        for typed, times in Counter(wrong).most_common(2 * MOST_SAID)
        if typed and showing.is_fit_slip(typed, first)
    ]
    present = len(flip.verdicts.replace(Outcome.ABSENT, ""))
    return div(id="answer-shown", class_="answer-shown", role="status")[
        first and shown(first, "answer"),
        bool(others) and p["Also: ", verbatim[", ".join(others[:MOST_SAID])]],
        p[strong[f"{good.total()} of {present} right"]],
        bool(slips) and ul(id="slips", class_="slips", aria_label="Slips")[_said(slips)],
    ]


def _said(slips: Sequence[tuple[str, int]]) -> Node:
    return [li[span[verbatim[typed]], n > 1 and f" ×{n}"] for typed, n in slips[:MOST_SAID]]


def _teams(race: Race) -> Element:
    names, scores = race.register.team_names, race.team_chips
    if not names:
        verdicts = "".join(flip.verdicts for flip in race.register.room.flips)
        names, scores = ("The class",), [sum(map(verdicts.count, GOOD))]
    return ul(id="team-chips", class_="team-chips")[
        (
            li(data_seat=seat)[
                avatar(seat, Seat(name, HUMAN)), strong[name], chips(score, f"team-{seat}")
            ]
            for seat, (name, score) in enumerate(zip(names, scores, strict=True))
        )
    ]


def practice_board(practice: LivePractice) -> Node:
    pupils = practice.register.pupils.values()
    total = practice.words_each * len(pupils)
    cleared = total - sum(map(practice.words_left, pupils))
    done = sum(not practice.words_left(each) for each in pupils)
    won = round(CARDS_IN_THE_DECK * cleared / total) if total else 0
    return [
        h2(class_="together")["Clear the deck together"],
        div(class_="class-deck", aria_hidden="true")[
            (span(class_=n < won and "lit") for n in range(CARDS_IN_THE_DECK))
        ],
        progress(class_="unseen", max=max(total, 1), value=cleared, aria_label="Words cleared"),
        p(id="cleared", class_="together")[
            strong[f"{cleared} of {count(total, 'word')}"], f" · {done} of {len(pupils)} finished"
        ],
        p(class_="lead")[chips(sum(map(practice.chips, pupils)))],
        bool(total) and cleared == total and confetti(),
    ]


def ending(live: LiveClass) -> Node:
    activity, names = live.activity, live.register.team_names
    title, board = "Well played, everyone!", None
    if isinstance(activity, Race):
        scores, board = activity.team_chips, _teams(activity)
        if any(scores):
            title = win([name for name, n in zip(names, scores, strict=True) if n == max(scores)])
    return [h2(id="cheer", class_="together cheer")[title], board, confetti()]


def _fit_to_show(attempt: Attempt, showing: Showing) -> Attempt:
    marks = (
        m._replace(typed=HIDDEN) if m.typed and not showing.is_fit_slip(m.typed, m.word) else m
        for m in attempt.marks
    )
    return attempt._replace(marks=tuple(marks))


def who_is_stuck(live: LiveClass, showing: Showing) -> Element:
    activity, filing = live.activity, live.filing
    shown = {
        id: _fit_to_show(each, showing) for id, each in filing.attempts(for_the_board=True).items()
    }
    stuck = [
        control(f"stuck-{each.number}", f"attendee {each.number}")[
            verbatim[f"{each.board_name}: {word}"]
        ]
        for each in live.register.pupils.values()
        if isinstance(activity, LivePractice) and (word := activity.stuck_on(each))
    ]
    return section(id="live-grid", class_="paper")[
        h2["Who needs help"],
        div(class_="known")[stuck] if stuck else p["Nobody is stuck just now."],
        bool(shown)
        and paper.pupils_by_words(Grid(filing.assignment, shown, EMPTY), can_edit=False),
    ]


def report_cover(live: LiveClass) -> Node:
    """In place of the report, since this screen is probably still on the projector."""
    pupils = count(len(live.register.pupils), "pupil")
    return div(id="report-cover", class_="report-cover")[
        h2["The report is ready"],
        p(class_="help")[verbatim[live.work.title], f" · {pupils}"],
        p["It has each pupil’s name, and all that they typed. Turn the projector off first."],
        div(class_="tile-buttons")[
            control("csv", "csv", data_export=True)["Export as CSV"],
            control("show-report", "show-report", "primary")["Show the report"],
        ],
    ]
