"""Draws a report, for the screen and for print."""

from functools import lru_cache

from htpy import (
    Element,
    Node,
    bdi,
    div,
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
from markupsafe import Markup, escape

from game.classroom.reports.grid import NO_NAME, Grid, Hard, Row, cell_text
from game.core.english import count
from game.teaching.results import Mark
from game.widgets.controls import control
from game.widgets.verbatim import verbatim

MOST_HARD, MOST_SLIPS_NAMED = 5, 3
MOST_COLUMNS = 60


def heading(grid: Grid) -> Node:
    about = f"{grid.lesson.activity} · {grid.date} · {count(grid.pupils, 'pupil')}"
    return div[h2[bdi[grid.title]], p(class_="help")[about]]


def findings(grid: Grid) -> Node:
    hardest = grid.hardest[:MOST_HARD]
    unplayed = [w for w in grid.words if not any(cell_text(r.marks.get(w)) for r in grid.rows)]
    return div(class_="findings")[
        div[
            h3["Hardest words"],
            ol(id="hardest")[map(_hard, hardest)] if hardest else p["Nobody missed a word."],
            bool(unplayed)
            and p(class_="help")["Nobody played: ", verbatim[", ".join(unplayed[:MOST_COLUMNS])]],
        ],
        bool(grid.missing)
        and div[h3["Missing"], p(id="missing")[verbatim[", ".join(grid.missing)]]],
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
    slip = row.slip
    name = _kept(slip.name or NO_NAME)
    if number:
        name = str(control(f"row-{number}", f"edit-slip {slip.id}", "plain")[Markup(name)])
    notes = ["repeat"] * row.is_repeat + ["not on the roll"] * (slip.name in grid.strangers)
    notes += ["cards"] * any(mark.cards for mark in slip.marks)
    start = '<tr class="repeat">' if row.is_repeat else "<tr>"
    right = f"{sum(mark.right for mark in slip.marks)}/{len(slip.tried)}"
    cells = "".join(_cell(row.marks.get(word)) for word in words)
    return (
        f'{start}<th scope="row">{name}{_noted(notes)}</th>'
        f"<td>{right}</td>{cells}<td>{slip.score:d}</td></tr>"
    )


@lru_cache(maxsize=1024)
def _cell(mark: Mark | None) -> str:
    """A class has few different ones, and a live grid is drawn again and again."""
    if not (mark and mark.tries):
        return "<td></td>"
    notes = [f"{mark.tries} tries"] * (mark.tries > 1)
    notes += [count(mark.hints, "hint")] * bool(mark.hints)
    kind = "missed" if mark.is_miss else "helped" if mark.hints else "knew"
    return f'<td class="{kind}">{_kept(cell_text(mark))}{_noted(notes)}</td>'


def _kept(text: str) -> str:
    return f'<bdi translate="no">{escape(text)}</bdi>'


def _noted(notes: list[str]) -> str:
    return f"<small> {escape(', '.join(notes))}</small>" if notes else ""
