"""Anki's exports: their headers, HTML, sounds and clozes."""

import re
from html.parser import HTMLParser

from game.classroom.reader import measures
from game.classroom.reader.cells import Row, row_of
from game.classroom.reader.measures import SAMPLE, most
from game.classroom.reader.splitting import DASH, cut_rows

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


def anki_rows(text: str) -> list[Row] | None:
    """None unless it has Anki's headers, sound tags or HTML. Any other text stays as it is."""
    headers: dict[str, str] = {}
    start = 0
    text = _FENCE.sub("", text).lstrip("\n")  # As a deck copied from a chat has.
    while found := _HEADER.match(text, start):
        headers[found[1].lower()], start = found[2], found.end()
    lines = [line for line in text[start:][: measures.TEXT_SAMPLE].split("\n") if line.strip()]
    stated = headers.get("separator", "")
    separator = _NAMED.get(stated.strip().lower(), stated[:1].strip('"'))
    if not (separator and any(separator in line for line in lines)):
        separator = _separator(lines) or separator  # A spreadsheet may have saved it again.
    is_export = bool(headers) or bool(_SOUND.search(text))
    if not (is_export or (separator and _has_html(lines, separator))):
        return None
    is_html = headers.get("html", "").strip().lower() != "false"
    others = {place.strip() for name, place in headers.items() if name.endswith(" column")}
    rows = []
    for row in cut_rows(text[start:], separator or "\t", [DASH]):
        sides = [_plain(c, is_html) for at, c in enumerate(row.cells, 1) if str(at) not in others]
        # Only a deck without headers may have clues that wrap.
        card = row_of(_with_cloze_asked(sides), "" if headers else "\t")
        rows.append(card._replace(before_gap=row.before_gap))
    return [row for row in rows if row.text]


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
