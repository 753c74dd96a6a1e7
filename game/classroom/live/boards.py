"""What the projector shows of a live class. It names no pupil, and shows no text that offends."""

import math
from collections import Counter
from collections.abc import Sequence

from game.classroom.live.askers import GOOD, Merit
from game.classroom.live.filing import Filing
from game.classroom.live.live_class import LiveClass
from game.classroom.live.race import ClassRace
from game.classroom.live.race_presenter import asked
from game.classroom.live.race_rules import State
from game.classroom.live.showing import Showing
from game.classroom.live.together import LivePractice
from game.classroom.practice.cards import card_row, chips, prompt_line, translatable
from game.classroom.practice.display import spelt_out
from game.classroom.practice.progress import MOST_WORDS
from game.classroom.records.attempts import Attempt
from game.classroom.records.classes import EMPTY
from game.classroom.records.live_classes import Phase
from game.classroom.reports import paper
from game.classroom.reports.grid import Grid
from game.core.messages import msg, sentences
from game.core.names import TEAM_NAMES, THE_CLASS
from game.core.phrases import win
from game.core.seats import HUMAN, Seat
from game.widgets.confetti import confetti
from game.widgets.controls import control, play_control, speaker
from game.widgets.html import Element, Node, div, h2, li, p, progress, section, span, strong, ul
from game.widgets.seats import avatar
from game.widgets.verbatim import name_text, sentence, verbatim
from game.words.lists.marking import spelling_of

MOST_SAID = 4
CARDS_IN_THE_DECK = 60
HIDDEN = msg("(hidden)")


def race_board(race: ClassRace, showing: Showing, voice: str | None) -> tuple[Node, Node]:
    """The board, and the teacher's buttons. `voice` is the language to speak in, if any."""
    state = race.state
    number, display = state.number, asked(race.rules.asker.cue(state.flip), race.rules.asker)
    prompt, teams = display.prompt, _teams(state)
    cue = section(class_="cue")[
        p(class_="task")[sentence(display.task)],
        prompt_line(class_="asked", translate=translatable(prompt))[prompt],
        voice and speaker("hear", state.flip.word, voice, msg("Say it again")),
    ]
    if state.phase is Phase.SHOWING:
        label = msg("Next ({seconds})", seconds=math.ceil(race.seconds_left(None) or 0))
        return [cue, _answer(race, showing), teams], _main("next-flip", number, "n")[label]
    cards = card_row(display.cards[0], f"flip-{number}")
    skip = play_control("skip-flip", f"skip-flip {number}", "door", key="s")[msg("Skip")]
    if state.phase is Phase.RULING:
        return [cue, cards, _ruling(race, showing)], skip
    end = _main("end-flip", number, "e")[msg("Show the answer")]
    return [cue, cards, _count(len(state.answers), len(race.awaited)), teams], [skip, end]


def _main(verb: str, number: int, key: str) -> Element:
    return play_control(verb, f"{verb} {number}", "primary", key=key, focus=True)


def _count(answered: int, awaited: int) -> Element:
    pupils = answered + awaited
    backs = [span(class_=n >= answered and "cleared") for n in range(pupils)]
    said = msg("{answered} of {pupils} have answered", answered=answered, pupils=pupils)
    return div(class_="answers-in")[
        span(class_="to-clear", aria_hidden="true")[backs], p(id="answered", role="status")[said]
    ]


def _ruling(race: ClassRace, showing: Showing) -> Element:
    (typed, times), mark = race.rules.unlisted(race.state)[0], race.ruling_mark
    title, why = msg("Does “{answer}” count?", answer=typed), msg("It isn’t on our list.")
    if is_hidden := mark != race.shown_mark and not showing.is_harmless(typed):
        title = msg("An answer is hidden")
        why = msg("It isn’t on our list, and may not be fit to show.")
    # Each keeps its own place and key, so that a second press is never another button's.
    show = play_control("show-answer", f"show-answer {mark}", key="v", disabled=not is_hidden)
    yes = play_control("rule-yes", f"rule 1 {mark}", "primary", key="y", disabled=is_hidden)
    return section(id="ruling", class_="paper ruling")[
        h2[sentence(title)],
        p[sentences(why, msg("{pupils:# pupil|# pupils} gave it.", pupils=times))],
        div(class_="tile-buttons")[
            show[msg("Show it (V)")],
            play_control("rule-no", f"rule 0 {mark}", key="n")[msg("No (N)")],
            yes[msg("Yes (Y)")],
        ],
    ]


def _answer(race: ClassRace, showing: Showing) -> Node:
    state, asker = race.state, race.rules.asker
    judged = [(typed, race.rules.judged(state, typed)) for typed in state.answers.values()]
    good = Counter(each.spelling for _, each in judged if each.merit in GOOD)
    words = [] if asker.has_list else [word for word, _ in good.most_common()]
    first, *others = dict.fromkeys([*words, *asker.examples(state.flip)]) or [""]
    wrong = [spelling_of(typed) for typed, each in judged if each.merit is Merit.WRONG]
    misspelt = [
        li[span[verbatim[typed]], times > 1 and f" ×{times}"]
        for typed, times in Counter(wrong).most_common(2 * MOST_SAID)
        if typed and showing.is_fit_misspelling(typed, first)
    ]
    pupils = len(state.flip.verdicts.replace(Merit.ABSENT, ""))
    return div(id="answer-shown", class_="answer-shown", role="status")[
        first and card_row(spelt_out(first)),
        bool(others) and p[sentence(msg("Also: {words:, }", words=tuple(others[:MOST_SAID])))],
        p[strong[msg("{right} of {pupils} right", right=good.total(), pupils=pupils)]],
        bool(misspelt)
        and ul(id="slips", class_="slips", aria_label=msg("Misspellings"))[misspelt[:MOST_SAID]],
    ]


def _teams(state: State) -> Element:
    teams: Sequence[tuple[str, int]] = [*zip(TEAM_NAMES, state.team_chips, strict=False)]
    if not teams:
        verdicts = "".join(flip.verdicts for flip in state.room.flips)
        teams = [(THE_CLASS, sum(map(verdicts.count, GOOD)))]
    return ul(id="team-chips", class_="team-chips")[
        (
            li(data_seat=seat)[
                avatar(seat, Seat(name, HUMAN)),
                strong[name_text(name)],
                chips(score, f"team-{seat}"),
            ]
            for seat, (name, score) in enumerate(teams)
        )
    ]


def practice_board(practice: LivePractice) -> Node:
    pupils = practice.register.pupils.values()
    left = [*map(practice.words_left, pupils)]
    total = min(len(practice.work.exercise.clues), MOST_WORDS) * len(pupils)
    cleared = total - sum(left)
    won = round(CARDS_IN_THE_DECK * cleared / total) if total else 0
    words = msg("{cleared} of {words:# word|# words}", cleared=cleared, words=total)
    finished = msg("{finished} of {pupils} finished", finished=left.count(0), pupils=len(pupils))
    return [
        h2(class_="together")[msg("Clear the deck together")],
        div(class_="class-deck", aria_hidden="true")[
            (span(class_=n < won and "lit") for n in range(CARDS_IN_THE_DECK))
        ],
        progress(
            class_="unseen", max=max(total, 1), value=cleared, aria_label=msg("Words cleared")
        ),
        p(id="cleared", class_="together")[strong[words], " · ", finished],
        p(class_="lead")[chips(sum(map(practice.score, pupils)))],
        bool(total) and cleared == total and confetti(),
    ]


def ending(live: LiveClass) -> Node:
    title, board = msg("Well played, everyone!"), None
    if isinstance(live, ClassRace):
        scores, board = live.state.team_chips, _teams(live.state)
        if any(scores):
            title = win([TEAM_NAMES[team] for team, n in enumerate(scores) if n == max(scores)])
    return [h2(id="cheer", class_="together cheer")[title], board, confetti()]


def _fit_to_show(attempt: Attempt, showing: Showing) -> Attempt:
    marks = (
        m._replace(typed=HIDDEN)
        if m.typed and not showing.is_fit_misspelling(m.typed, m.word)
        else m
        for m in attempt.marks
    )
    return attempt._replace(marks=tuple(marks))


def who_is_stuck(practice: LivePractice, filing: Filing, showing: Showing) -> Element:
    attempts = filing.attempts(for_the_board=True)
    shown = {id: _fit_to_show(each, showing) for id, each in attempts.items()}
    stuck = [
        control(f"stuck-{each.number}", f"attendee {each.number}")[
            sentence(msg("{pupil}: {word}", pupil=each.board_name, word=word))
        ]
        for each in practice.register.pupils.values()
        if (word := practice.stuck_on(each))
    ]
    return section(id="live-grid", class_="paper")[
        h2[msg("Who needs help")],
        div(class_="known")[stuck] if stuck else p[msg("Nobody is stuck just now.")],
        bool(shown)
        and paper.pupils_by_words(Grid(filing.assignment, shown, EMPTY), can_edit=False),
    ]


def report_cover(live: LiveClass) -> Node:
    """In place of the report, since this screen is probably still on the projector."""
    pupils = len(live.register.pupils)
    about = msg("{title} · {pupils:# pupil|# pupils}", title=live.work.title, pupils=pupils)
    return div(id="report-cover", class_="report-cover")[
        h2[msg("The report is ready")],
        p(class_="help")[sentence(about)],
        p[msg("It has each pupil’s name, and all that they typed. Turn the projector off first.")],
        div(class_="tile-buttons")[
            control("csv", "csv", data_export=True)[msg("Export as CSV")],
            control("show-report", "show-report", "primary")[msg("Show the report")],
        ],
    ]
