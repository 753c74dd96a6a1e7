"""Tables of words and results, on the page and on paper."""

from collections.abc import Iterable, Sequence

from game.widgets.html import Element, Node, table, tbody, td, th, thead, tr
from game.widgets.verbatim import verbatim


def table_head(headings: Sequence[str | int]) -> Node:
    return bool(headings) and thead[tr[(th(scope="col")[each] for each in headings)]]


def entries_grid(
    headings: Sequence[str | int], rows: Iterable[Sequence[str | int]], id: str | None = None
) -> Element:
    lines = (
        tr[th(scope="row")[verbatim[first]], (td[verbatim[cell]] for cell in rest)]
        for first, *rest in rows
    )
    return table(id=id, class_="figures entries")[table_head(headings), tbody[lines]]
