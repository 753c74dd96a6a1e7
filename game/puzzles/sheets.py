"""The sheets over a puzzle: how it went, its answer, and its help."""

from typing import NamedTuple

from game.core.english import count
from game.core.puzzles import Mark
from game.core.rules import Words
from game.puzzles.daily.days import FIRST_DAY, number_text, spoken
from game.puzzles.daily.ranks import PAR, RANKS, percent_of, rank_of, star_text, stars
from game.puzzles.daily.today import puzzle_games
from game.puzzles.links import PuzzleLink
from game.puzzles.progress import Progress
from game.puzzles.puzzle import Puzzle
from game.puzzles.records import Standing
from game.table.menu import Menu
from game.table.sheets import keys_help, menu_item, own_switches
from game.table.state import TableState
from game.widgets.confetti import confetti
from game.widgets.controls import control
from game.widgets.dialogs import sheet
from game.widgets.html import Element, Node, bdi, div, li, ol, p, span, strong
from game.widgets.verbatim import sentence

RESULT, ANSWER = "result", "answer"


class Attempt(NamedTuple):
    link: PuzzleLink
    puzzle: Puzzle
    mark: Mark
    progress: Progress
    words: Words
    address: str
    is_shown: bool


def title_of(link: PuzzleLink) -> str:
    return f"{link.game.title} puzzle{'' if link.day is None else f' {number_text(link.day)}'}"


def result_to_share(attempt: Attempt) -> str:
    standing, puzzle = attempt.progress.standing, attempt.puzzle
    rank, hints = rank_of(standing.percent), standing.hints_for_best
    help_taken = f"with {count(hints, 'hint')}" if hints else "no hints"
    early = ", ahead of its day" * attempt.progress.is_preview
    figures = f"{standing.text} (par: {puzzle.kind.par_text(puzzle.par)}), {help_taken}{early}"
    return f"{title_of(attempt.link)}\n{star_text(rank)} {rank.name}\n{figures}\n{attempt.address}"


def panel(table: TableState, menu: Menu, attempt: Attempt) -> Node:
    if menu.panel == RESULT:
        return _result(attempt, table.latest.outcome.reason if table.latest.outcome else "")
    if menu.panel == ANSWER and attempt.progress.standing.saw_answer:
        return _answer(attempt)
    return _help(table, menu, attempt)


def _result(attempt: Attempt, ending: str) -> Node:
    puzzle, percent = attempt.puzzle, percent_of(attempt.mark.share)
    standing, rank = attempt.progress.standing, rank_of(percent)
    body = [
        p(class_="big-stars")[stars(percent)],
        p(id="verdict", class_="verdict")[
            sentence(ending),
            " ",
            strong[attempt.mark.text.capitalize()],
            f". Par is {puzzle.kind.par_text(puzzle.par)}.",
        ],
        _ranks(percent),
        p(id="record", class_="verdict")[_record(attempt, standing, percent)],
        div(class_="menu")[
            bool(standing.percent)
            and menu_item("copy", f"copy {result_to_share(attempt)}", "share", "Copy result"),
            menu_item("reveal", "reveal-answer", "eye", "Show the answer"),
            _onward(attempt),
        ],
        not (standing.saw_answer or standing.percent >= PAR)
        and p(class_="help centre")["Once you have seen the answer, your best stays as it is."],
    ]
    go_on = not ending
    buttons = [
        control("again", "try-again", not go_on and "primary", focus=not go_on)["Try again"],
        go_on and control("go-on", "close", "primary", focus=True)["Keep going"],
    ]
    title = f"{rank.name}{'!' * (percent >= PAR)}" if rank.stars or go_on else "Not this time"
    earned = percent >= PAR and not standing.saw_answer
    id = "puzzle-result" if ending else "puzzle-check"
    return [sheet(id, title, body, buttons, close="close"), earned and confetti()]


def _ranks(percent: int) -> Element:
    return ol(class_="ranks", aria_label="Ranks")[
        (
            li(class_=percent >= rank.percent and "reached")[
                "✓ " * (percent >= rank.percent), rank.name, span[f"{rank.percent}%"]
            ]
            for rank in RANKS[1:-1]
        )
    ]


def _record(attempt: Attempt, standing: Standing, percent: int) -> str:
    run = attempt.progress.streak
    facts = (
        f"Your best: {standing.text}" if standing.percent > percent else "",
        f"Try {standing.tries}" if standing.tries > 1 else "",
        count(standing.hints, "hint") if standing.hints else "",
        "You have seen the answer" if standing.saw_answer else "",
        "A preview, which isn’t recorded" if attempt.progress.is_preview else "",
        f"{count(run, 'day')} running" if run else "",
    )
    return " · ".join(filter(None, facts))


def _onward(attempt: Attempt) -> Node:
    """The same day's next puzzle that is untried, and the others."""
    link = attempt.link
    if link.day is None or link.embed:
        return None
    held = attempt.progress.standings_of(link.day)
    tried = {id for id, each in held.items() if each.percent or each.saw_answer} | {link.game.id}
    untried = [game for game in puzzle_games() if game.id not in tried]
    return [
        menu_item("archive", "go puzzles", "calendar", "Archive"),
        (
            menu_item("next", f"go {PuzzleLink(game, link.day)}", "onward", game.title)
            for game in untried[:1]
        ),
    ]


def _answer(attempt: Attempt) -> Element:
    puzzle, day = attempt.puzzle, attempt.link.day
    when = "" if day is None else f"{spoken(day)}. "
    body = [
        p[f"{when}One way to par, which is {puzzle.kind.par_text(puzzle.par)}:"],
        ol(id="answer-lines", class_="answer-lines")[
            (li[sentence(line)] for line in puzzle.answer_lines(attempt.words))
        ],
    ]
    buttons = [
        control("again", "try-again")["Try again"],
        control("watch", "watch-answer", "primary", focus=True)["Watch it played"],
    ]
    return sheet("answer", "The answer", body, buttons, close="close")


def _help(table: TableState, menu: Menu, attempt: Attempt) -> Element:
    link = attempt.link
    body = [
        link.caption and p(class_="invitation")[bdi[link.caption]],
        div(class_="menu")[
            menu_item("share", "share", "embed", "Share or embed"),
            link.embed and menu_item("new-tab", "new-tab", "outside", "Open in a new tab"),
            link.day is not None
            and link.day > FIRST_DAY
            and not (link.embed or attempt.progress.is_preview)
            and menu_item(
                "yesterday",
                f"go {PuzzleLink(link.game, link.day - 1, shows_answer=True)}",
                "eye",
                "Yesterday’s answer" if link.day == attempt.progress.today else "The day before’s",
            ),
        ],
        table.look.how_to_play(table.options),
        p["Try as often as you like. Hints are counted, and “Check” says how you stand."],
        keys_help(),
        own_switches(table, menu),
    ]
    return sheet("rules", title_of(link), body, close="close")
