"""Draws a report, for the screen and for print."""

from functools import lru_cache

from game.classroom.records.marks import Mark
from game.classroom.reports.grid import NO_NAME, Grid, Hard, cell_text, try_text
from game.classroom.reports.rows import Row
from game.core.english import count
from game.widgets.controls import control
from game.widgets.html import (
    Element,
    Markup,
    Node,
    bdi,
    div,
    escape,
    h2,
    h3,
    li,
    ol,
    p,
    span,
    strong,
    table,
    tbody,
    th,
    thead,
    tr,
)
from game.widgets.verbatim import verbatim

MOST_HARD, MOST_SLIPS_NAMED = 5, 3
MOST_COLUMNS = 60


def heading(grid: Grid) -> Node:
    about = f"{grid.lesson.activity} · {grid.date} · {count(grid.pupils, 'pupil')}"
    name = grid.school_class.name
    return div[h2[bdi[grid.title]], p(class_="help")[name and [bdi[name], " · "], about]]


def findings(grid: Grid) -> Node:
    hardest = grid.hardest[:MOST_HARD]
    played = {mark.word for row in grid.rows for mark in row.attempt.tried}
    unplayed = [word for word in grid.words if word not in played]
    missing = [f"{name}?" if id in grid.perhaps_here else name for id, name in grid.missing.items()]
    nothing = "Nobody missed a word." if played else "There are no results yet."
    return div(class_="findings")[
        div[
            h3["Hardest words"],
            ol(id="hardest")[map(_hard, hardest)] if hardest else p[nothing],
            bool(unplayed)
            and p(class_="help")["Nobody played: ", verbatim[", ".join(unplayed[:MOST_COLUMNS])]],
        ],
        bool(grid.missing) and div[h3["Missing"], p(id="missing")[verbatim[", ".join(missing)]]],
    ]


def pupils_by_words(grid: Grid, can_edit: bool = True) -> Node:
    words = grid.words[:MOST_COLUMNS]
    head = tr[
        th(scope="col")["Pupil"],
        th(scope="col")["Right"],
        (th(scope="col", class_="word")[verbatim[word]] for word in words),
        th(scope="col")["Score"],
    ]
    rows = Markup(
        "".join(_row(row, words, grid, can_edit and n + 1) for n, row in enumerate(grid.rows))
    )
    return [
        div(class_="scrolls", tabindex=0, role="group", aria_label="Pupils by words")[
            table(id="grid", class_="figures marks")[thead[head], tbody[rows]]
        ],
        p(class_="help")[
            "✓ is right at the first try, and a wrong first try is shown as it was typed. ",
            len(grid.words) > len(words)
            and f"These are the first {len(words)} words. The CSV has all.",
        ],
    ]


def _hard(hard: Hard) -> Element:
    slips = [
        [verbatim[typed], times > 1 and f" ×{times}", " "]
        for typed, times in hard.slips[:MOST_SLIPS_NAMED]
    ]
    return li(style=f"--share:{hard.missed / hard.tried:.2f}")[
        strong[verbatim[hard.word]],
        span[f"{hard.missed} of {hard.tried} missed"],
        span(class_="usual")[(span[each] for each in slips)],
    ]


def _row(row: Row, words: list[str], grid: Grid, number: int) -> str:
    """Plain strings, since a live class's pupils wait while its grid is drawn."""
    attempt, marks = row.attempt, {mark.word: mark for mark in row.attempt.marks}
    name, tried = _kept(row.name or NO_NAME), len(attempt.tried)
    if number:
        name = str(control(f"row-{number}", f"edit-slip {row.id}", "plain")[Markup(name)])
    facts = {
        "repeat": row.is_repeat,
        "whose?": row.is_unclear,
        "not on the roll": grid.is_stranger(row),
        "cards": any(mark.cards for mark in attempt.marks),
    }
    notes = [note for note, holds in facts.items() if holds]
    start = '<tr class="repeat">' if row.is_repeat else "<tr>"
    right = f"{sum(mark.right for mark in attempt.marks)}/{tried}"
    if tried < grid.words_set:
        right += _noted([f"{tried} of {count(grid.words_set, 'word')}"])
    cells = "".join(_cell(marks.get(word)) for word in words)
    return (
        f'{start}<th scope="row">{name}{_noted(notes)}</th>'
        f"<td>{right}</td>{cells}<td>{attempt.score:d}</td></tr>"
    )


@lru_cache(maxsize=1024)
def _cell(mark: Mark | None) -> str:
    """A class has few different ones, and a live grid is drawn again and again."""
    if not (mark and mark.tries):
        return "<td></td>"
    notes = []
    if mark.again and not (mark.right and mark.again.right):
        notes.append(f"then {try_text(mark.again)}")
    elif mark.is_miss and mark.tries > 1:
        notes.append(f"{mark.tries} tries")
    if mark.hints:
        notes.append(count(mark.hints, "hint"))
    kind = "missed" if mark.is_miss else "helped" if mark.hints else "knew"
    return f'<td class="{kind}">{_kept(cell_text(mark))}{_noted(notes)}</td>'


def _kept(text: str) -> str:
    return f'<bdi translate="no">{escape(text)}</bdi>'


def _noted(notes: list[str]) -> str:
    return f"<small> {escape(', '.join(notes))}</small>" if notes else ""
