"""Exports from flashcard programs: Anki's headers and HTML, and Quizlet's chosen separators."""

import re
from collections import Counter
from html import unescape

from game.classroom.reader.cells import Row, mean_words, rows_of, unmarked
from game.classroom.reader.headings import SAMPLE, is_title
from game.classroom.reader.prose import is_glue, is_prose
from game.classroom.reader.splitting import cut_text
from game.classroom.reader.wrapping import unwrapped, with_hanging_lines_joined
from game.words.lists.entries import MOST_ROWS

_HEADER = re.compile(
    r"#(separator|html|tags|columns|deck|notetype|if matches|(?:tags|deck|notetype|guid) column)"
    r":(.*)\n",
    re.IGNORECASE,
)
_FENCE = re.compile(r"^```\w*$", re.MULTILINE)
_NAMED = {"tab": "\t", "comma": ",", "semicolon": ";", "space": " ", "pipe": "|", "colon": ":"}
_SOUND = re.compile(r"\[(?:sound:|anki:play)[^\]\n]{0,300}\]")
_STYLES = "b|i|u|s|em|strong|span|font|a|su[bp]|mark|small|big|code|ruby|rb"
_BLOCKS = "br|div|p|[uo]l|li|hr|img|h[1-6]|table|tbody|t[rdh]|audio|source"
_TAG = re.compile(rf"</?(?:({_BLOCKS})|{_STYLES})(?:\s[^<>]{{0,1000}})?/?>", re.IGNORECASE)
_UNSEEN = re.compile(r"<(style|rt)>[^<]{0,2000}</\1>|<!--[^<>]{0,500}-->")
_SIGN_OF_HTML = re.compile(
    rf"&(?:[a-zA-Z]{{2,8}}|#\d{{2,5}}|#x\w{{2,4}});|<br ?/?>|</(?:div|p|li|{_STYLES})>|<img src=\""
)
_CODE = re.compile(r"<(?:script|html|!doctype|\?xml|table|body)|\son\w{1,20}=", re.IGNORECASE)
_CLOZE = re.compile(r"\{\{c\d+::([^{}:]{1,100})(?:::[^{}]{0,100})?\}\}")
_MARK = re.compile(r"\t| -+>? |[;,|:=#~*@>$%^&+/\\–—]{1,8}")
_HYPHENED = re.compile(r"^((?:[\w'’]{1,30} ){0,2}[\w'’-]{1,40})-([^\W\d_][^\t]*)$")
_SPACED_MARK = re.compile(r"\t| [-–—=] |: |\w[,;]\w")
_WITHIN_ENTRIES = ("/", "+", "&", "*", "**", "://")
_WELL_KNOWN = ("\t", ",", ";", "|", ":", "=", "–", "—", " - ", " -- ", " -> ", "=>")


def card_rows(text: str) -> list[Row] | None:
    """None unless it has Anki's headers, sound tags or HTML. Any other text stays as it is."""
    headers: dict[str, str] = {}
    start = 0
    text = _FENCE.sub("", text).lstrip("\n")  # As a deck copied from a chat has.
    while found := _HEADER.match(text, start):
        headers[found[1].lower()], start = found[2], found.end()
    lines = [line for line in text[start:][:100_000].split("\n") if line.strip()]
    stated = headers.get("separator", "")
    separator = _NAMED.get(stated.strip().lower(), stated[:1])
    if not (separator and any(separator in line for line in lines)):
        separator = _separator(lines) or separator  # A spreadsheet may have saved it again.
    is_export = bool(headers) or bool(_SOUND.search(text))
    if not (is_export or (separator and _has_html(lines, separator))):
        return None
    is_html = headers.get("html", "").strip().lower() != "false"
    others = {place.strip() for name, place in headers.items() if name.endswith(" column")}
    names = f"{headers['columns']}\n" if "columns" in headers else ""
    cards = [
        [_plain(cell, is_html) for at, cell in enumerate(cells, 1) if str(at) not in others]
        for cells in cut_text(names + text[start:], separator or "\t")
    ]
    rows = rows_of(map(_with_cloze_asked, cards[bool(names) :]))
    return rows if headers else unwrapped(rows)


def a_card_a_line(text: str) -> str:
    """With a tab before each clue, if the cards have separators of the user's own choosing."""
    lines = [line.strip() for line in text.split("\n") if line.strip()]
    if len(lines) == 1:
        cards = _cut_into_cards(lines[0])
        return cards or _cut_at_hyphens(lines[0].split(";")) or text
    if _has_cards_along_its_lines(lines):
        return _cut_into_cards(" ".join(lines)) or text
    blocks = [block.split("\n") for block in text.strip().split("\n\n")]
    if _are_word_over_clue(blocks):
        return "\n".join(f"{word}\t{clue}" for word, clue in blocks)
    if _alternate(lines):
        bare = [unmarked(line.strip("*")) for line in lines]
        return "\n".join(map("\t".join, zip(bare[::2], bare[1::2], strict=True)))
    sample = [unmarked(line[:300]) for line in lines[:SAMPLE]]
    firsts = [found for line in sample if (found := _MARK.search(line)) and found.start()]
    for mark, times in Counter(found[0] for found in firsts).most_common(1):
        is_chosen = mark not in _WELL_KNOWN + _WITHIN_ENTRIES and bool(mark.strip(",;*"))
        is_chosen = is_chosen and not _TAG.search(text[:5000])
        if is_chosen and times >= max(2, 0.8 * len(sample)) and "\t" not in text:
            return "\n".join(line.replace(mark, "\t", 1) for line in text.split("\n"))
    return _cut_at_hyphens(lines) or with_hanging_lines_joined(text)


def _has_cards_along_its_lines(lines: list[str]) -> bool:
    """Whether semicolons part the cards, so that a line only breaks within a definition."""
    text = " ".join(lines[:SAMPLE])[:5000].strip(";")
    cards = text.split(";")[:SAMPLE]
    if len(cards) <= len(lines[:SAMPLE]) or any(card[:1] == " " for card in cards):
        return False
    return all(card.count("\t") == 1 for card in cards[:-1]) and len(cards) > 2


def _cut_at_hyphens(cards: list[str]) -> str:
    """For "first-aid-help for a cut". Empty unless every card has a definition after one."""
    cards = [card.strip() for card in cards if card.strip()]
    if not 3 <= len(cards) <= MOST_ROWS or not all(
        _HYPHENED.fullmatch(card) for card in cards[:SAMPLE]
    ):
        return ""
    if any(is_prose(card) and card[-1] in ".!?" for card in cards[:SAMPLE]):
        return ""
    halves = [found.groups() for card in cards[:SAMPLE] if (found := _HYPHENED.fullmatch(card))]
    if mean_words([clue for _, clue in halves]) < 3 or any(_SPACED_MARK.search(c) for c in cards):
        return ""
    return "\n".join(_HYPHENED.sub(r"\1\t\2", card) for card in cards)


def _separator(lines: list[str]) -> str:
    bare = [_SIGN_OF_HTML.sub("", _TAG.sub("", line[:2000])) for line in lines[:SAMPLE]]
    usual = (mark for mark in "\t;," if sum(mark in line for line in bare) * 2 > len(bare))
    return next(usual, "")


def _has_html(lines: list[str], separator: str) -> bool:
    """Unlike a list that is about HTML, or has code in it."""
    text = "\n".join(lines)
    if separator != "\t" and not re.search(rf'{separator}"?[^\s"]', text):
        return False
    words = (line.partition(separator)[0].strip() for line in lines)
    is_about = any(_TAG.fullmatch(word) and not word.startswith("<img ") for word in words)
    return bool(_SIGN_OF_HTML.search(text)) and not is_about and not _CODE.search(text)


def _plain(cell: str, is_html: bool) -> str:
    cell = _SOUND.sub(" ", cell)
    if not is_html:
        return cell
    cell = _TAG.sub(lambda tag: " " if tag[1] else "", _UNSEEN.sub("", cell))
    return unescape(re.sub(r"&#\d{8,}", "", cell))  # No character has so long a number.


def _with_cloze_asked(cells: list[str]) -> list[str]:
    found = _CLOZE.search(cells[0]) if cells else None
    if not found:
        return cells
    return [found[1], _CLOZE.sub(r"\1", _CLOZE.sub("____", cells[0], count=1))]


def _cut_into_cards(line: str) -> str:
    marks = [mark for mark in _MARK.findall(line[:5000]) if mark not in _WITHIN_ENTRIES]
    if len(set(marks)) < 2:
        return ""
    within = marks[0]

    def fit(between: str) -> tuple[float, int]:
        pieces = [piece for piece in line[:5000].split(between) if piece.strip()]
        whole = sum(within in piece.strip()[1:-1] for piece in pieces)
        return (whole / len(pieces) if whole > 1 else 0), whole

    between = max(dict.fromkeys(mark for mark in marks if mark != within), key=fit)
    if fit(between)[0] < 0.7:
        return ""
    cards: list[list[str]] = []
    for piece in filter(str.strip, line.split(between, MOST_ROWS + 1)):
        if within in piece or not cards:
            cards.append([piece.replace(within, "\t", 1).strip()])
        else:
            cards[-1].append(piece)  # The clue has that mark in it.
    groups = [card[0].partition("\t")[2].split(within) for card in cards[:SAMPLE]]
    if all(len(group) > 1 and mean_words(group) < 1.5 for group in groups):
        return ""
    return "\n".join(map(between.join, cards))


def _alternate(lines: list[str]) -> bool:
    """Whether every second line defines the one above, as in a glossary."""
    bare = [unmarked(line[:300].strip("*")) for line in lines[:SAMPLE]]
    words, clues = bare[::2], [clue.split() for clue in bare[1::2]]
    if len(lines) % 2 or any(len(word.split()) > 3 for word in words):
        return False
    are_phrases = sum(any(map(is_glue, clue)) for clue in clues) >= 0.7 * len(clues)
    pairs = [list(pair) for pair in zip(words, bare[1::2], strict=True)]
    are_longer = all(len(clue.split()) > max(2, len(word.split())) for word, clue in pairs)
    return are_phrases and are_longer and _are_word_over_clue(pairs)


def _are_word_over_clue(blocks: list[list[str]]) -> bool:
    if len(blocks) < 3 or any(len(block) != 2 for block in blocks):
        return False
    words, clues = ([block[at] for block in blocks[:SAMPLE]] for at in (0, 1))
    if any(is_title(word) or _MARK.search(word) for word in words):
        return False
    pieces = [piece for clue in clues for piece in re.split("[,;\t]", clue[:300])]
    return mean_words(pieces) >= mean_words(words) + 1
