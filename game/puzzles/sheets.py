"""The sheets over a puzzle: how it went, its answer, and its help."""

from typing import NamedTuple

from game.core.messages import msg, sentences
from game.core.phrases import commas
from game.core.puzzles import TryScore
from game.core.rules import Words
from game.pages.saved_list import dotted
from game.puzzles.daily.days import FIRST_DAY, number_text
from game.puzzles.daily.ranks import PAR, RANKS, percent_of, rank_of, star_text, stars
from game.puzzles.daily.streaks import streak_text
from game.puzzles.daily.today import puzzle_games
from game.puzzles.dates import day_in_words
from game.puzzles.links import PuzzleLink
from game.puzzles.progress import PuzzleProgress
from game.puzzles.puzzle import Puzzle
from game.puzzles.records import PuzzleResult
from game.table.menu import Menu
from game.table.sheets import keys_help, menu_item, own_switches
from game.table.state import TableState
from game.widgets.confetti import confetti
from game.widgets.controls import control
from game.widgets.dialogs import sheet
from game.widgets.html import Element, Node, div, li, ol, p, span, strong
from game.widgets.verbatim import sentence, verbatim

RESULT, ANSWER = "result", "answer"
_WARNING = msg("Once you have seen the answer, your best stays as it is.")


class Sitting(NamedTuple):
    """One person at one puzzle, as it stands just now."""

    link: PuzzleLink
    puzzle: Puzzle
    mark: TryScore
    progress: PuzzleProgress
    is_shown: bool
    """Whether the plays on the table are the answer's."""


def title_of(link: PuzzleLink) -> str:
    if link.day is None:
        return msg("{game} puzzle", game=link.game.title)
    return msg("{game} puzzle {number}", game=link.game.title, number=number_text(link.day))


def result_to_share(sitting: Sitting, address: str) -> str:
    result, puzzle = sitting.progress.result, sitting.puzzle
    rank, hints = rank_of(result.percent), result.hints_for_best
    score = puzzle.score_text(*result.best_score)
    figures = [
        msg("{score} (par: {par})", score=score, par=puzzle.par_text),
        msg("with {n:# hint|# hints}", n=hints) if hints else msg("no hints"),
    ]
    if sitting.progress.is_preview:
        figures.append(msg("ahead of its day"))
    return f"{title_of(sitting.link)}\n{star_text(rank)} {rank.name}\n{commas(figures)}\n{address}"


def panel(table: TableState, menu: Menu, sitting: Sitting) -> Node:
    if menu.panel == RESULT:
        return _result(sitting, table.latest.outcome.reason if table.latest.outcome else "")
    if menu.panel == ANSWER and sitting.progress.result.saw_answer:
        return _answer(sitting, table.scene().words)
    return _help(table, menu, sitting)


def _result(sitting: Sitting, ending: str) -> Node:
    puzzle, percent = sitting.puzzle, percent_of(sitting.mark.share)
    result, rank = sitting.progress.result, rank_of(percent)
    score = strong[puzzle.score_text(sitting.mark.score, sitting.mark.dealt)]
    against_par = msg("{score}. Par is {par}.", score=score, par=puzzle.par_text)
    body = [
        p(class_="big-stars")[stars(percent)],
        p(id="verdict", class_="verdict")[sentence(ending), " ", sentence(against_par)],
        _ranks(percent),
        p(id="record", class_="verdict")[_record(sitting, result, percent)],
        div(class_="menu")[
            bool(result.percent) and menu_item("copy", "copy-result", "share", msg("Copy result")),
            menu_item("reveal", "reveal-answer", "eye", msg("Show the answer")),
            _onward(sitting),
        ],
        not (result.saw_answer or result.percent >= PAR) and p(class_="help centre")[_WARNING],
    ]
    go_on = not ending
    buttons = [
        control("again", "try-again", not go_on and "primary", focus=not go_on)[msg("Try again")],
        go_on and control("go-on", "close", "primary", focus=True)[msg("Keep going")],
    ]
    name = msg("{rank}!", rank=rank.name) if percent >= PAR else rank.name
    title = name if rank.stars or go_on else msg("Not this time")
    earned = percent >= PAR and not result.saw_answer
    id = "puzzle-result" if ending else "puzzle-check"
    return [sheet(id, title, body, buttons, close="close"), earned and confetti()]


def _ranks(percent: int) -> Element:
    return ol(class_="ranks", aria_label=msg("Ranks"))[
        (
            li(class_=percent >= rank.percent and "reached")[
                percent >= rank.percent and "✓ ", rank.name, span[f"{rank.percent}%"]
            ]
            for rank in RANKS[1:-1]
        )
    ]


def _record(sitting: Sitting, result: PuzzleResult, percent: int) -> str:
    best = sitting.puzzle.score_text(*result.best_score)
    return dotted(
        msg("Your best: {score}", score=best) if result.percent > percent else "",
        msg("Try {number}", number=result.tries) if result.tries > 1 else "",
        msg("{n:# hint|# hints}", n=result.hints) if result.hints else "",
        msg("You have seen the answer") if result.saw_answer else "",
        msg("A preview, which isn’t recorded") if sitting.progress.is_preview else "",
        streak_text(sitting.progress.streak),
    )


def _onward(sitting: Sitting) -> Node:
    """The same day's next puzzle that is untried, and the others."""
    link = sitting.link
    if link.day is None or link.embed:
        return None
    held = sitting.progress.results_of(link.day)
    tried = {id for id, each in held.items() if each.is_tried} | {link.game.id}
    untried = [game for game in puzzle_games() if game.id not in tried]
    return [
        menu_item("archive", "go puzzles", "calendar", msg("Archive")),
        (
            menu_item("next", f"go {PuzzleLink(game, link.day)}", "onward", game.title)
            for game in untried[:1]
        ),
    ]


def _answer(sitting: Sitting, words: Words) -> Element:
    puzzle, day = sitting.puzzle, sitting.link.day
    when = day is not None and msg("{day}.", day=day_in_words(day))
    body = [
        p[sentences(when, msg("One way to par, which is {par}:", par=puzzle.par_text))],
        ol(id="answer-lines", class_="answer-lines")[
            (li[sentence(line)] for line in puzzle.answer_lines(words))
        ],
    ]
    buttons = [
        control("again", "try-again")[msg("Try again")],
        control("watch", "watch-answer", "primary", focus=True)[msg("Watch it played")],
    ]
    return sheet("answer", msg("The answer"), body, buttons, close="close")


def _day_before(link: PuzzleLink, progress: PuzzleProgress) -> Node:
    if link.day is None or link.day <= FIRST_DAY or link.embed or progress.is_preview:
        return None
    text = msg("Yesterday’s answer") if link.day == progress.today else msg("The day before’s")
    earlier = PuzzleLink(link.game, link.day - 1, shows_answer=True)
    return menu_item("yesterday", f"go {earlier}", "eye", text)


def _help(table: TableState, menu: Menu, sitting: Sitting) -> Element:
    link = sitting.link
    body = [
        link.caption and p(class_="invitation")[verbatim[link.caption]],
        div(class_="menu")[
            menu_item("share", "share", "embed", msg("Share or embed")),
            link.embed and menu_item("new-tab", "new-tab", "outside", msg("Open in a new tab")),
            _day_before(link, sitting.progress),
        ],
        table.look.how_to_play(table.options),
        p[msg("Try as often as you like. Hints are counted, and “Check” says how you stand.")],
        keys_help(),
        own_switches(table, menu),
    ]
    return sheet("rules", title_of(link), body, close="close")
