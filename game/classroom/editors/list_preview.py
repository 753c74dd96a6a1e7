"""The editors' page, and its preview: the entries, what was left out, and what can't be played."""

from collections.abc import Mapping, Sequence

from game.classroom.editors.list_source import ListSource
from game.classroom.figures import entries_grid
from game.classroom.lists import class_games, unplayable
from game.classroom.reader.reading import LeftOut, ListReading
from game.classroom.records.lists import WordList
from game.core.messages import msg
from game.core.phrases import listing
from game.widgets.controls import control
from game.widgets.forms import choice_field, file_button, page_head
from game.widgets.html import Element, Node, b, details, div, h2, h3, li, p, section, summary, ul
from game.widgets.verbatim import sentence, verbatim
from game.words.lists.entries import ListEntry

MOST_SHOWN = 50
MOST_UNFOLDED = 5
_PRACTICE = msg("Practice plays every entry.")


def editor_page(id: str, title: str, fields: Node, preview: Node) -> Element:
    return div(id=id, class_="page columns")[
        page_head(title, "go teachers", msg("Back, without keeping changes")),
        section(class_="paper")[fields],
        section(id="preview", class_="paper")[preview],
    ]


def file_and_keep(action: str, keep: str, about_files: str) -> Node:
    buttons = (
        file_button("file", "file", msg("Open a file")),
        control(action, action, "primary")[keep],
    )
    return [div(class_="tile-buttons")[buttons], p(class_="help")[about_files]]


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
    lines = (msg("“{line}”: {why}", line=text, why=why) for text, why in left_out[:MOST_SHOWN])
    items, more = [li[sentence(each)] for each in lines], len(left_out) - MOST_SHOWN
    note = details(id="left-out", open=len(left_out) <= MOST_UNFOLDED)[
        summary[msg("Left out: {count}", count=len(left_out))],
        ul(class_="help")[items, more > 0 and li[msg("And {count} more.", count=more)]],
    ]
    return bool(left_out) and note


def preview_head(source: ListSource, size: str, waiting: str = "") -> Node:
    """How much has been read, or else why nothing has."""
    problem = p(id="list-problem", role="status")[source.problem or waiting]
    return [
        h2(aria_live="polite")[size] if size else [h2[msg("Preview")], problem],
        picker("encoding", msg("The file’s letters"), source.encodings, source.encoding),
    ]


def picker(action: str, title: str, labels: Mapping[str, str], chosen: str) -> Node:
    return len(labels) > 1 and choice_field(action, title, labels, chosen, in_a_row=False)


def column_pickers(reading: ListReading, first: str, second: str) -> Node:
    sheets = {str(at): name for at, name in enumerate(reading.sheets)}
    columns = {str(at): label for at, label in enumerate(reading.columns)}
    clues = -1 if reading.clue_column is None else reading.clue_column
    return [
        picker("choose sheet", msg("Sheet"), sheets, str(reading.sheet)),
        picker("choose word_column", first, columns, str(reading.word_column)),
        picker("choose clue_column", second, {"-1": msg("None"), **columns}, str(clues)),
    ]


def entries_table(entries: Sequence[ListEntry], headings: Sequence[str] = ()) -> Node:
    more = p(class_="help")[msg("These are the first {count}.", count=MOST_SHOWN)]
    return [entries_grid(headings, entries[:MOST_SHOWN]), len(entries) > MOST_SHOWN and more]


def list_in_brief(title: str, entries: Sequence[ListEntry]) -> Node:
    heading = msg("{title}: {words:# word|# words}", title=title, words=len(entries))
    return [h3[sentence(heading)], p(translate="no", dir="auto")[first_words(entries, MOST_SHOWN)]]


def first_words(entries: Sequence[ListEntry], most: int) -> Node:
    words = [[n > 0 and ", ", verbatim[word]] for n, (word, _) in enumerate(entries[:most])]
    return [words, len(entries) > most and "…"]


def _named(games: str, words: Sequence[tuple[str, str]]) -> Node:
    first, rest = words[:MOST_UNFOLDED], words[MOST_UNFOLDED:]
    # One text, since an element for each of 10,000 words would take seconds at every key.
    folded = "\n".join(f"{word} ({why})" for word, why in rest)
    return [
        p[msg("{games} can’t play or can’t tell apart:", games=games)],
        ul[(li[sentence(msg("{word} ({why})", word=b[verbatim[w]], why=why))] for w, why in first)],
        bool(rest)
        and details[
            summary[msg("And {count} more", count=len(rest))],
            p(class_="folded", tabindex=0, translate="no")[folded],
        ],
    ]
