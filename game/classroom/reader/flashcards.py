"""Exports from flashcard programs: Anki's headers and HTML, and Quizlet's chosen separators."""

import re
from collections import Counter
from html.parser import HTMLParser

from game.classroom.reader import measures
from game.classroom.reader.cells import Row, mean_words, rows_of, unmarked
from game.classroom.reader.headings import is_title
from game.classroom.reader.measures import LINE_START, RUN, SAMPLE, TEXT_START, most, share
from game.classroom.reader.prose import LONGEST_PHRASE, is_glue, is_prose
from game.classroom.reader.splitting import cut_text
from game.classroom.reader.wrapping import unwrapped, with_hanging_lines_joined

_DEFINITION_WORDS = 3  # The fewest that tell a definition from a word.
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
_TAG = re.compile(rf"</?(?:{_BLOCKS}|{_STYLES})(?:\s[^<>]{{0,1000}})?/?>", re.IGNORECASE)
_UNSEEN = ("style", "rt")
_NO_TAG = re.compile(
    rf"<(?!{_TAG.pattern[1:]}|/?(?:style|rt)>|!--[^<>]{{0,500}}-->)", re.IGNORECASE
)
_SIGN_OF_HTML = re.compile(
    rf"&(?:[a-zA-Z]{{2,8}}|#\d{{2,5}}|#x\w{{2,4}});|<br ?/?>|</(?:div|p|li|{_STYLES})>|<img src=\""
)
_CODE = re.compile(r"<(?:script|html|!doctype|\?xml|table|body)|\son\w{1,20}=", re.IGNORECASE)
_CLOZE = re.compile(r"\{\{c\d+::([^{}:]{1,100})(?:::[^{}]{0,100})?\}\}")
_MARK = re.compile(r"\t| -+>? |[;,|:=#~*@>$%^&+/\\–—]{1,8}")
_HYPHENED = re.compile(r"^((?:[\w'’]{1,30} ){0,2}[\w'’-]{1,40})-([^\W\d_][^\t]*)$")
_SPACED_MARK = re.compile(rf"{measures.CLUE_MARK}|\w[,;]\w")
_WITHIN_ENTRIES = ("/", "+", "&", "*", "**", "://")
_WELL_KNOWN = ("\t", ",", ";", "|", ":", "=", "–", "—", " - ", " -- ", " -> ", "=>")


class _CardText(HTMLParser):
    """Gathers what a side of a card shows."""

    text, is_hidden = "", False

    def handle_starttag(self, tag: str, attrs: object) -> None:
        self.handle_endtag(tag)
        self.is_hidden = tag in _UNSEEN

    def handle_endtag(self, tag: str) -> None:
        self.is_hidden = False
        self.text += " " if re.fullmatch(_BLOCKS, tag) else ""

    def handle_data(self, data: str) -> None:
        self.text += "" if self.is_hidden else data


def card_rows(text: str) -> list[Row] | None:
    """None unless it has Anki's headers, sound tags or HTML. Any other text stays as it is."""
    headers: dict[str, str] = {}
    start = 0
    text = _FENCE.sub("", text).lstrip("\n")  # As a deck copied from a chat has.
    while found := _HEADER.match(text, start):
        headers[found[1].lower()], start = found[2], found.end()
    lines = [line for line in text[start:][: measures.TEXT_SAMPLE].split("\n") if line.strip()]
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
    rows = rows_of(map(_with_cloze_asked, cards[1:] if names else cards))
    return rows if headers else unwrapped(rows)


def a_card_a_line(text: str) -> str:
    """With a tab before each clue, if the cards have separators of the user's own choosing."""
    lines = [line.strip() for line in text.split("\n") if line.strip()]
    if len(lines) == 1:
        return _cut_into_cards(lines[0]) or _cut_at_hyphens(lines[0].split(";")) or text
    if _has_cards_along_its_lines(lines):
        return _cut_into_cards(" ".join(lines)) or text
    blocks = [block.split("\n") for block in text.strip().split("\n\n")]
    for cards in (blocks, _glossary(lines)):
        if _are_word_over_clue(cards):
            return "\n".join(map("\t".join, cards))
    sample = [unmarked(line[:LINE_START]) for line in lines[:SAMPLE]]
    firsts = [found for line in sample if (found := _MARK.search(line)) and found.start()]
    for mark, times in Counter(found[0] for found in firsts).most_common(1):
        is_chosen = mark not in _WELL_KNOWN + _WITHIN_ENTRIES and bool(mark.strip(",;*"))
        is_usual = times > 1 and times >= measures.NEARLY_ALL * len(sample)
        if is_chosen and is_usual and "\t" not in text and not _TAG.search(text[:TEXT_START]):
            return "\n".join(line.replace(mark, "\t", 1) for line in text.split("\n"))
    return _cut_at_hyphens(lines) or with_hanging_lines_joined(text)


def _has_cards_along_its_lines(lines: list[str]) -> bool:
    """Whether semicolons part the cards, so that a line only breaks within a definition."""
    text = " ".join(lines[:SAMPLE])[:TEXT_START].strip(";")
    cards = text.split(";")[:SAMPLE]
    if len(cards) <= len(lines[:SAMPLE]) or any(card[:1] == " " for card in cards):
        return False
    return all(card.count("\t") == 1 for card in cards[:-1]) and len(cards) >= RUN


def _cut_at_hyphens(cards: list[str]) -> str:
    """For "first-aid-help for a cut". Empty unless every card has a definition after one."""
    cards = [card.strip() for card in cards if card.strip()]
    clues = [found[2] for card in cards[:SAMPLE] if (found := _HYPHENED.fullmatch(card))]
    if not RUN <= len(cards) <= measures.MOST_ROWS or len(clues) < len(cards[:SAMPLE]):
        return ""
    are_sentences = any(is_prose(card) and card[-1] in ".!?" for card in cards[:SAMPLE])
    are_definitions = mean_words(clues) >= _DEFINITION_WORDS
    if are_sentences or not are_definitions or any(map(_SPACED_MARK.search, cards)):
        return ""
    return "\n".join(_HYPHENED.sub(r"\1\t\2", card) for card in cards)


def _separator(lines: list[str]) -> str:
    untagged = (_TAG.sub("", line[: measures.LONGEST_CELL]) for line in lines[:SAMPLE])
    bare = [_SIGN_OF_HTML.sub("", line) for line in untagged]
    return next((mark for mark in "\t;," if most(mark in line for line in bare)), "")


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
    if not (is_html and re.search("[<&]", cell)):
        return cell
    side = _CardText()
    # "x<y" is text, and no character has a number of eight digits.
    side.feed(re.sub(r"&#\d{8,}", "", _NO_TAG.sub("&lt;", cell)))
    side.close()
    return side.text


def _with_cloze_asked(cells: list[str]) -> list[str]:
    found = _CLOZE.search(cells[0]) if cells else None
    if not found:
        return cells
    return [found[1], _CLOZE.sub(r"\1", _CLOZE.sub("____", cells[0], count=1))]


def _cut_into_cards(line: str) -> str:
    marks = [mark for mark in _MARK.findall(line[:TEXT_START]) if mark not in _WITHIN_ENTRIES]
    if len(set(marks)) < 2:
        return ""
    within = marks[0]

    def fit(between: str) -> tuple[float, int]:
        pieces = [piece for piece in line[:TEXT_START].split(between) if piece.strip()]
        whole = sum(within in piece.strip()[1:-1] for piece in pieces)
        return (whole / len(pieces) if whole > 1 else 0), whole

    between = max(dict.fromkeys(mark for mark in marks if mark != within), key=fit)
    if fit(between)[0] < measures.MOSTLY:
        return ""
    cards: list[list[str]] = []
    for piece in filter(str.strip, line.split(between, measures.MOST_ROWS + 1)):
        if within in piece or not cards:
            cards.append([piece.replace(within, "\t", 1).strip()])
        else:
            cards[-1].append(piece)  # The clue has that mark in it.
    groups = [card[0].partition("\t")[2].split(within) for card in cards[:SAMPLE]]
    if all(len(group) > 1 and mean_words(group) < measures.LONE_WORDS for group in groups):
        return ""
    return "\n".join(map(between.join, cards))


def _glossary(lines: list[str]) -> list[list[str]]:
    """The lines in pairs, if every second one reads as a definition of the one above."""
    bare = [unmarked(line.strip("*")) for line in lines]
    pairs = [bare[at : at + 2] for at in range(0, len(bare), 2)]
    sample = [(pair[0].split(), pair[-1][:LINE_START].split()) for pair in pairs[: SAMPLE // 2]]
    are_short = all(len(word) <= LONGEST_PHRASE for word, _ in sample)
    are_longer = all(len(word) < len(clue) >= _DEFINITION_WORDS for word, clue in sample)
    are_phrases = share(any(map(is_glue, clue)) for _, clue in sample) >= measures.MOSTLY
    return pairs if are_short and are_longer and are_phrases else []


def _are_word_over_clue(blocks: list[list[str]]) -> bool:
    if len(blocks) < RUN or any(len(block) != measures.PAIR for block in blocks):
        return False
    words, clues = ([block[at] for block in blocks[:SAMPLE]] for at in (0, 1))
    if any(is_title(word) or _MARK.search(word) for word in words):
        return False
    pieces = [piece for clue in clues for piece in re.split("[,;\t]", clue[:LINE_START])]
    return mean_words(pieces) >= mean_words(words) + measures.CLUE_EXTRA_WORDS
