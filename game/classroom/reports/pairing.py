"""Finds eight-character codes among other text, and whose each is. It never guesses at a name."""

import re
from collections.abc import Iterable, Iterator, Sequence
from enum import IntEnum
from functools import lru_cache
from itertools import pairwise

from game.classroom.reports.codes import ALPHABET, LENGTH, LOOK_ALIKES, CodedResult, read_code

LONGEST_NAME = 80

Reading = CodedResult | tuple[()] | None
"""A code's result, () for a miscopied code, or None for other text."""


class Gap(IntEnum):
    """What lies between two things. A name belongs to the code that it is nearest to."""

    SPACE = 0
    COMMA = 1
    LINE = 2
    PARAGRAPH = 3


class Piece:
    """A code, even a miscopied one, or some other text."""

    def __init__(self, text: str, gap: Gap, line: int, reading: Reading) -> None:
        self.text = text
        self.gap = gap
        """Before it."""
        self.line = line
        self.is_code = reading is not None
        self.result = reading or None
        self.name = ""
        self.candidates: list[str] = []
        """For a code whose name is unclear."""
        self.is_settled = False
        self.name_is_before: bool | None = None


@lru_cache(maxsize=1)
def read_codes(text: str, roll: tuple[str, ...] = ()) -> tuple[list[Piece], list[str]]:
    """The codes in order, and the text that went with none."""
    known = {part for name in roll for part in (name.casefold(), *name.casefold().split())}
    items = list(_items(text, known))
    for gap in Gap:
        groups = [[i for i in group if not i.is_settled] for group in _groups(items, gap)]
        for group in groups:
            _pair(group, gap)
        if gap is Gap.COMMA:
            _pair_rows(_groups(items, gap))
        _settle_doubts(items, known)
    paired = {item.line for item in items if item.is_code}
    spare = (i.text for i in items if not (i.is_code or i.is_settled or i.line in paired))
    return [item for item in items if item.is_code], list(spare)


def has_code(line: str) -> bool:
    return any(read_code(found[1] + found[2]) for found in _CODE.finditer(line))


def _groups(items: Iterable[Piece], widest: Gap) -> list[list[Piece]]:
    groups: list[list[Piece]] = []
    for item in items:
        if item.gap > widest or not groups:
            groups.append([])
        groups[-1].append(item)
    return groups


def _pair(group: list[Piece], gap: Gap) -> None:
    codes = [at for at, item in enumerate(group) if item.is_code]
    if len(codes) in (0, len(group)):
        return
    edges = [-1, *codes, len(group)]
    between = [group[start + 1 : end] for start, end in pairwise(edges)]
    # One code has its whole line. Otherwise only the nearest text can be the name.
    whole = len(codes) == 1 and gap < Gap.LINE
    before = [_name(each if whole else each[-1:]) for each in between[:-1]]
    after = [_name(each if whole else each[:1]) for each in between[1:]]
    is_clear = (all(before) and not after[-1]) or (all(after) and not before[0])
    for at, first, second in zip(codes, before, after, strict=True):
        code = group[at]
        code.is_settled = True
        if is_clear:
            code.name, code.name_is_before = first if before[0] else second, bool(before[0])
        elif all(before) and all(after):
            code.candidates = [first, second]
        else:
            code.candidates = [name for name in (first, second) if name] + [""]
    for item in group:
        item.is_settled |= gap < Gap.LINE or item.text in (*before, *after)


def _pair_rows(lines: list[list[Piece]]) -> None:
    """A row of names over a row of codes."""
    for above, line in pairwise(lines):
        if len(line) < 2 or any(i.is_settled or i.is_code for i in above):
            continue
        names = [item.text for item in above] if above[1:] else above[0].text.split()
        if len(names) == len(line) and all(i.is_code and not i.is_settled for i in line):
            for item, name in zip(line, names, strict=True):
                item.name = name
            for item in (*above, *line):
                item.is_settled = True


def _settle_doubts(items: list[Piece], known: set[str]) -> None:
    """With text on both sides, the roll decides, or else the way that the others are written."""
    sides = {item.name_is_before for item in items} - {None}
    for code in (item for item in items if len(item.candidates) == 2 and all(item.candidates)):
        on_roll = [name for name in code.candidates if name.casefold() in known]
        if len(on_roll) == 1 and _is_alone(code, on_roll[0], items):
            code.name, code.candidates = on_roll[0], []
        elif len(sides) == 1 and not on_roll:
            code.name, code.candidates = code.candidates[False in sides], []


def _is_alone(code: Piece, name: str, items: list[Piece]) -> bool:
    """Whether no other code that is in doubt could be that pupil's."""
    return not any(name in item.candidates for item in items if item is not code)


def _name(items: Sequence[Piece]) -> str:
    return " ".join(item.text for item in items)[:LONGEST_NAME]


_NOISE = re.compile(
    r"\b\d{1,4}[-/.]\d{1,2}[-/.]\d{1,4}T?"
    r"|\b(?:\d{1,2} )?(?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)"
    r"[a-z]*\.? (?:\d\d?,? )?\d{4}\b"
    r"|\d{1,2}:\d\d(?::\d\d(?:\.\d+)?)?Z?(?:\s?[AaPp][Mm]\b)?"
    r"(?: (?:GMT|UTC)(?:[-+][\d:]+)?| [A-Z]{1,3}T\b)?"
    r"|^\s*\d{1,3}[.)](?=\s)"
    r"|(?i:\b(?:(?:here is |here’s |here's )?my |your )?"
    r"(?:result )?(?:codes?|results?)(?: is| are)?\b)"
    r"|(?i:\b(?:time ?stamp|(?:my |your )?name(?: is)?)\b)"
    r"|(?i:\b(?:mine is|here(?: is|[’']s) mine|thanks|thank you|sent from my \w+)\b)"
    r"|(?i:\b(?:hi|hello|dear) (?:(?:miss|mrs?|ms)\b\.?(?: [^\W\d]+(?=,))?|sir\b))"
)
_ADDRESS = re.compile(r"(?<![\w.+-])[\w.+-]{1,64}@[\w.-]+")
# A look-ahead, so that a four-letter name before a code doesn't swallow its first half.
_CODE = re.compile(r"(?<![^\W_])(?=([^\W_]{4})[ -]?([^\W_]{4})(?![^\W_]))")
_CODE_LIKE = re.compile(r"\b(?:[A-Za-z0-9]{6,10}|[A-Z0-9]{4}[ -][A-Z0-9]{3,5})\b")
_TRIMMED = ' :=-–—.()[]<>"“”*•!?'


def _items(text: str, known: set[str]) -> Iterator[Piece]:
    gap = Gap.PARAGRAPH
    for number, line in enumerate(text.splitlines()):
        gap = max(gap, Gap.LINE if line.strip() else Gap.PARAGRAPH)
        # An address is the name only where there is no other.
        others = list(_pieces(_ADDRESS.sub(",", line), known))
        has_name = any(piece[1] is None and piece[0] for piece in others)
        for piece, result, is_cut in others if has_name else _pieces(line, known):
            gap = max(gap, Gap.COMMA) if is_cut else gap
            if piece:
                yield Piece(piece, gap, number, result)
                gap = Gap.SPACE


def _pieces(line: str, known: set[str]) -> Iterator[tuple[str, Reading, bool]]:
    """Each with whether a comma or the like comes before it."""
    spans: list[tuple[int, int, CodedResult | tuple[()]]] = []
    for found in _CODE.finditer(line):
        overlaps = bool(spans) and found.start() < spans[-1][1]
        if not overlaps and (result := read_code(found[1] + found[2])):
            spans.append((found.start(), found.end(2), result))
    characters = list(line)
    for start, end, _ in spans:
        characters[start:end] = "\0" * (end - start)
    blank = _NOISE.sub(lambda noise: " " * len(noise[0]), "".join(characters))
    addresses = _ADDRESS.sub(lambda address: "\0" * len(address[0]), blank)
    bad = (m for m in _CODE_LIKE.finditer(addresses) if _is_miscopied(m[0], line, known))
    at = 0
    codes = sorted([*spans, *((*m.span(), ()) for m in bad)])
    for start, end, outcome in [*codes, (len(line), 0, ())]:
        for number, cell in enumerate(re.split(r"[,;|\t]|:(?=\s*[^\W\d])", blank[at:start])):
            words = " ".join(cell.split()).strip(_TRIMMED)
            yield words if re.search(r"[^\W\d]", words) else "", None, number > 0
        if at := end:
            code = re.sub("[ -]", "", line[start:end]).upper().translate(LOOK_ALIKES)
            yield code if outcome else line[start:end], outcome, False


def _is_miscopied(word: str, line: str, known: set[str]) -> bool:
    characters = re.sub("[ -]", "", word).upper().translate(LOOK_ALIKES)
    strange = sum(character not in ALPHABET for character in characters)
    if word.isdigit() or word.casefold() in known:
        return False
    if re.search(r"\d", word):
        return strange <= (2 if word.isupper() else 1)
    # A name in capitals is told from a code by the rest of its line.
    stands_out = len(word) == LENGTH or not line.isupper()
    return word.isupper() and word.isalpha() and strange <= 1 and stands_out
