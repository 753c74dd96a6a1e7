"""Shows a list as it was read: its entries, what was left out, and what a game can't play."""

from collections.abc import Mapping, Sequence

from game.classroom.lists import class_games, unplayable
from game.classroom.reader.reader import LeftOut, Reading
from game.classroom.records.lists import WordList
from game.core.english import count
from game.core.phrases import listing
from game.widgets.forms import choice_field
from game.widgets.html import (
    Node,
    b,
    bdi,
    details,
    div,
    h3,
    li,
    p,
    summary,
    table,
    tbody,
    td,
    th,
    thead,
    tr,
    ul,
)
from game.words.lists.entries import ListEntry, Section

MOST_SHOWN = 50
MOST_UNFOLDED = 5
_PRACTICE = "Practice plays every entry."


def unplayable_note(game: str, words: Sequence[tuple[str, str]]) -> Node:
    """Names each of the words, with its reason."""
    return bool(words) and div(class_="invitation unplayable")[_named(game, words), p[_PRACTICE]]


def unplayable_notes(lists: Sequence[WordList]) -> Node:
    """For every game. An entry is named once for all the games that give the same reason."""
    games: dict[tuple[str, str], list[str]] = {}
    for game in class_games():
        for word in dict.fromkeys(word for each in lists for word in unplayable(each, game, {})):
            games.setdefault(word, []).append(game.title)
    words: dict[tuple[str, ...], list[tuple[str, str]]] = {}
    for word, titles in games.items():
        words.setdefault(tuple(titles), []).append(word)
    notes = [_named(listing(each), words[each]) for each in sorted(words, key=len, reverse=True)]
    return bool(notes) and div(class_="invitation unplayable")[notes, p[_PRACTICE]]


def left_out_note(left_out: Sequence[LeftOut]) -> Node:
    items = [li["“", bdi[text], f"”: {why}"] for text, why in left_out[:MOST_SHOWN]]
    more = len(left_out) > MOST_SHOWN and li[f"And {len(left_out) - MOST_SHOWN:,} more."]
    return (
        bool(left_out)
        and details(id="left-out", open=len(left_out) <= MOST_UNFOLDED)[
            summary[f"Left out: {len(left_out):,}"], ul(class_="help")[items, more]
        ]
    )


def picker(action: str, title: str, labels: Mapping[str, str], chosen: str) -> Node:
    return len(labels) > 1 and choice_field(action, title, labels, chosen, in_a_row=False)


def column_pickers(reading: Reading, first: str, second: str) -> Node:
    sheets, columns = (
        {str(n): t for n, t in enumerate(e)} for e in (reading.sheets, reading.columns)
    )
    clues = -1 if reading.clue_column is None else reading.clue_column
    return [
        picker("choose sheet", "Sheet", sheets, str(reading.sheet)),
        picker("choose word_column", first, columns, str(reading.word_column)),
        picker("choose clue_column", second, columns and {"-1": "None"} | columns, str(clues)),
    ]


def entries_table(entries: Sequence[ListEntry], headings: Sequence[str] = ()) -> Node:
    head = bool(headings) and thead[tr[(th(scope="col")[each] for each in headings)]]
    rows = (
        tr[th(scope="row", translate="no")[bdi[word]], td[bdi[clue]]]
        for word, clue in entries[:MOST_SHOWN]
    )
    return [
        table(class_="figures entries")[head, tbody[rows]],
        len(entries) > MOST_SHOWN and p(class_="help")[f"These are the first {MOST_SHOWN}."],
    ]


def lists_in_brief(sections: Sequence[Section]) -> Node:
    return [
        [
            h3[bdi[title], f": {count(len(entries), 'word')}"],
            p(translate="no", dir="auto")[
                ", ".join(word for word, _ in entries[:MOST_SHOWN]),
                "…" * (len(entries) > MOST_SHOWN),
            ],
        ]
        for title, entries in sections
    ]


def _named(game: str, words: Sequence[tuple[str, str]]) -> Node:
    first = [li[b[bdi(translate="no")[word]], f" ({why})"] for word, why in words[:MOST_UNFOLDED]]
    # One text, since an element for each of 10,000 words would take seconds at every key.
    rest = "\n".join(f"{word} ({why})" for word, why in words[MOST_UNFOLDED:])
    return [
        p[f"{game} can’t play or can’t tell apart:"],
        ul[first],
        bool(rest)
        and details[
            summary[f"And {len(words) - MOST_UNFOLDED:,} more"],
            p(class_="folded", tabindex=0)[rest],
        ],
    ]
