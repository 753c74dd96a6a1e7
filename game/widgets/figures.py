"""Tables with a heading for each column and each row."""

from collections.abc import Iterable, Sequence

from game.widgets.html import Element, Node, table, tbody, td, th, thead, tr


def table_head(headings: Sequence[Node]) -> Node:
    return bool(headings) and thead[tr[(th(scope="col")[each] for each in headings)]]


def table_body(rows: Iterable[Sequence[Node]]) -> Element:
    """Each row's first cell is its heading."""
    return tbody[(tr[th(scope="row")[first], (td[each] for each in rest)] for first, *rest in rows)]


def figures_table(headings: Sequence[Node], rows: Iterable[Sequence[Node]], id: str) -> Element:
    return table(id=id, class_="figures")[table_head(headings), table_body(rows)]
