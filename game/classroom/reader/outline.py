"""Parts a file's rows into lists by their headings, and sets aside the rows that only talk of them.

One rule finds the headings, titles and notes that their wording doesn't give away. Such a row shows
two of three signs: it stands apart, it lacks the entries' clues, and it looks unlike them.
"""

import re
from itertools import pairwise, takewhile

from game.classroom.reader import measures, vocabulary
from game.classroom.reader.cells import Row, has_letters, has_lone_capital, is_marked, mean_words
from game.classroom.reader.measures import LINE_START, PAIR, SAMPLE, TOP_ROWS, most, share
from game.classroom.reader.mending import BLANK, without_blanks
from game.classroom.reader.reading import A_HEADING, A_NOTE, A_TITLE
from game.classroom.reader.splitting import TYPED
from game.classroom.reader.tables import is_header, names_columns
from game.classroom.reader.vocabulary import DAYS, MONTHS
from game.classroom.reader.wording import PERIOD, is_lone_label, is_prose, is_title_row, label_kind
from game.core.messages import msg
from game.words.lists.entries import LONGEST_WORD

_FIELD = re.compile(rf"(?i:{vocabulary.FIELD})\b ?(:?),? *(?:{BLANK.pattern})")
_GREETING = re.compile(rf"{vocabulary.GREETING}\b.*[,:]")
_SIGN_OFF = re.compile(f"(?i:{vocabulary.SIGN_OFF}),")
_MONTH, _DAY = rf"(?:{MONTHS}|{vocabulary.SHORT_MONTHS})\.?", r"\d\d?(?:st|nd|rd|th)?"
_DATE = re.compile(
    rf"(?i:w/?[cb]\.? \d[\d./-]+|(?:w/?[cb]\.? |(?:{DAYS}),? )?"
    rf"(?:{_DAY} {_MONTH}|{_MONTH} {_DAY})(?:,? \d{{4}})?)"
)
_HASHES = re.compile(r"(#{1,6}) +\S")
_RULE = re.compile(r"={3,}|-{3,}")
_NO_LEVEL = 9  # Below that of any heading with hashes.
_LONGEST_ACRONYM = 4
_LABEL_WORDS, _HEADING_WORDS = 4, 6  # The most that a heading has, with a colon and without.
# A row with so many more words than the entries looks unlike them. Prose needs fewer to show it.
_EXTRA_WORDS, _EXTRA_IN_PROSE = 1.4, 0.6
_EDGE_ROWS = 3  # The most that a page's head, a subtitle or a signature has.


def outlined(rows: list[Row]) -> list[Row]:
    """The same rows, each with its section, and with the reason if it is no entry."""
    rows, frame = _unframed(rows)
    sections = _sections(rows)
    found = frame + [row for each in sections for row in each if row.aside]
    above, *lists = bodies = [[row for row in each if not row.aside] for each in sections]
    # A phrase with a capital may be an entry, but not under every heading, unless it is a name.
    firsts = (name_of(body[0]) for body in lists if body)
    is_usual = all(" " in each and each[0].isupper() and not each.istitle() for each in firsts)
    for part in bodies:
        is_headed, body = part is not above, _with_notes_aside(part, bool(frame))
        count = _count_titles(body, is_headed or bool(frame), is_headed and is_usual)
        if lists and not is_headed and len(body) <= _EDGE_ROWS and not any(map(_is_loose, body)):
            # A few lines above the first heading are titles, as far as the columns' headings.
            headers = (at for at, row in enumerate(body) if _has_clue(row) or names_columns(row))
            count = next(headers, len(body))
        titles = [_as_title(row, bool(frame)) for row in body[:count]]
        heads_column = titles and not lists and not any(map(names_columns, body[count:][:1]))
        if heads_column and is_lone_label(titles[-1].text):
            titles[-1] = titles[-1]._replace(aside=A_HEADING)
        found += titles + body[count:]
    return found


def name_of(row: Row) -> str:
    name = row.text[1:-1] if row.text[0] + row.text[-1] == "[]" else row.text
    return name.strip('#*_=:"/ -,')[:LONGEST_WORD].rstrip()


def _as_title(row: Row, is_framed: bool) -> Row:
    """An instruction, a remark in brackets and a subtitle don't name the file."""
    is_remark = row.text.startswith("// (") or (is_framed and _is_statement(row))
    return row._replace(aside=A_NOTE if is_remark or any(row.section) else A_TITLE)


def _unframed(rows: list[Row]) -> tuple[list[Row], list[Row]]:
    """The rows without a worksheet's fields and a letter's greeting and signature, and those."""
    lines = [row.text + "," if row.mark == "," and not row.cells[-1] else row.text for row in rows]
    frame: dict[int, str] = {}
    for at, line in enumerate(lines):
        # Among words with blanks, "Name ___" is a field only at an edge of the page.
        is_at_edge = at < _EDGE_ROWS or at + 2 >= len(rows) or rows[at - 1].before_gap
        if (field := _FIELD.match(line)) and (field[1] or (line[0].isupper() and is_at_edge)):
            frame[at] = msg("a line to fill in")
    if sum(line.endswith(",") for line in lines) <= _EDGE_ROWS:  # More are between entries.
        for at, line in enumerate(lines[:-1]):
            if at <= _EDGE_ROWS and _GREETING.fullmatch(line[:LINE_START]):
                frame[at] = A_NOTE
            is_signed = 0 < at >= len(rows) - 1 - _EDGE_ROWS and lines[at + 1][0].isupper()
            if is_signed and line[0].isupper() and _SIGN_OFF.fullmatch(line):
                frame |= dict.fromkeys(range(at, len(rows)), A_NOTE)
    if any(at <= _EDGE_ROWS and _GREETING.match(lines[at]) for at in frame):
        # A letter's sentences lead up to its list, and follow it.
        inner = [at for at in range(len(rows)) if at not in frame]
        ends = (takewhile(lambda at: _is_statement(rows[at]), end) for end in (inner, inner[::-1]))
        if len(told := set().union(*ends)) < len(inner):
            frame |= dict.fromkeys(told, A_NOTE)
    kept = [row for at, row in enumerate(rows) if at not in frame]
    return kept, [rows[at]._replace(aside=why) for at, why in sorted(frame.items())]


def _sections(rows: list[Row]) -> list[list[Row]]:
    """The first is what comes before any heading. It is all, unless there are several lists."""
    levels = _heading_levels(rows)
    weeks = {at for at in levels if PERIOD.search(rows[at].text)}
    parts: list[list[Row]] = [[]]
    week_level = 0
    for at, row in enumerate(rows):
        if at not in levels:
            parts[-1] += [] if _RULE.fullmatch(row.text) else without_blanks(row)
            continue
        # A week keeps its own subheadings, such as "Challenge:".
        outranks = levels[at] <= week_level and levels[at] != _NO_LEVEL
        if not week_level or outranks or weeks & {at, at + 1}:
            parts.append([])
            week_level = levels[at] if at in weeks and len(weeks) > 1 else 0
        parts[-1].append(row._replace(aside=A_HEADING))
    above, *headed = parts
    lists = [at for at, part in enumerate(headed) if not all(row.aside for row in part)]
    if not 2 <= len(lists) + (sum(map(_is_loose, above)) > 1) <= measures.MOST_SECTIONS:
        return [[row._replace(aside="") for part in parts for row in part]]
    above += (row._replace(aside="") for part in headed[: lists[0]] for row in part)
    return [above, *_named(headed, lists)[lists[0] :]]


def _named(parts: list[list[Row]], lists: list[int]) -> list[list[Row]]:
    """Where two terms each have a "Week 1", the names say which."""
    are_alike = len({name_of(parts[at][0]) for at in lists}) < len(lists)
    named, term = [], ""
    for at, part in enumerate(parts):
        name = name_of(part[0])
        if are_alike and at not in lists:
            term = f"{name}, "
        named.append([row._replace(section=(at + 1, (term + name)[:LONGEST_WORD])) for row in part])
    return named


def _heading_levels(rows: list[Row]) -> dict[int, int]:
    """By row. Plain lines count as headings only if there are several, and few others."""
    levels, plain = {}, []
    # Unless the file's first line is in capitals, a line in capitals is an acronym.
    shouts = any(row.text.isupper() and len(row.text) > _LONGEST_ACRONYM for row in rows[:1])
    for at, row in enumerate(rows):
        later, name = rows[at + 1 : at + TOP_ROWS], name_of(row)
        is_apart = not at or rows[at - 1].before_gap or (shouts and row.text.isupper())
        if hashes := _HASHES.match(row.text):
            levels[at] = len(hashes[1])
        elif not has_letters(name) or _is_item(row):
            continue
        elif _names_a_list(name, row) and not _is_in_a_table(row, later):
            levels[at] = _NO_LEVEL
        elif not (name[0].islower() or row.is_wide()) and _stands_over(row, later, is_apart):
            plain.append(at)
    # February is a heading among months, and otherwise a word to learn.
    names = [rows[at].text for at in plain]
    dates = max(sum(name in kind.title().split("|") for name in names) for kind in (MONTHS, DAYS))
    if len(levels) < 2 <= len(plain) + len(levels) and dates in (0, len(names)):
        levels |= dict.fromkeys(plain, _NO_LEVEL)
    return levels


def _names_a_list(name: str, row: Row) -> bool:
    if _DATE.fullmatch(name) or (row.text.endswith(":") and len(name.split()) <= _LABEL_WORDS):
        return True
    if name[0].islower():
        return bool(PERIOD.fullmatch(name)) and is_title_row(row)
    return bool(PERIOD.match(name) or (PERIOD.search(name) and is_title_row(row)))


def _is_in_a_table(row: Row, later: list[Row]) -> bool:
    """Unlike "Week 1 - Sounds", whose second cell is only its topic."""
    if not (_has_clue(row) and later):
        return _has_clue(row)
    is_like_next = PERIOD.match(later[0].text) or (_has_clue(later[0]) and row.mark != TYPED)
    is_merged = not later[0].cells[0]
    return bool(is_like_next) or is_merged or len(row.filled()) > PAIR or names_columns(row)


def _stands_over(row: Row, later: list[Row], is_apart: bool) -> bool:
    """Whether a short plain line heads the lines under it, as far as the next gap."""
    line = row.text
    if not later or len(line.split()) > _HEADING_WORDS or line[-1] in ".!?":
        return False
    if _RULE.fullmatch(later[0].text) or (line[0] + line[-1] == "[]" and "[" not in later[0].text):
        return True
    under = later[: next((n for n, each in enumerate(later, 1) if each.before_gap), measures.RUN)]
    if under[1:] and _is_item(under[0]) and _is_item(under[1]):
        return not re.match(r"\(?(?!1\D)\d", under[0].text)  # Any numbers start again.
    has_several = bool(under[1:]) or len(under[0].filled()) > PAIR or under[0].text.count(",") > 1
    are_names = under[0].text[0].isupper() and not under[0].is_wide()  # It is only a longer one.
    return is_apart and has_several and not are_names and _signs(row, under[: measures.RUN]) > 0


def _count_titles(rows: list[Row], expects_prose: bool, expects_subtitle: bool) -> int:
    """How many rows at the top of a list are no entries."""
    count = 0
    for at, row in enumerate(rows[: min(len(rows) - 1, TOP_ROWS)]):
        below = [each for each in rows[at + 1 :][:SAMPLE] if not each.aside]
        is_headings = names_columns(row) or (_has_clue(row) and is_header(row, below))
        if not below or is_headings or _is_item(row):
            break
        has_gap = row.before_gap and below[1:] and not most(each.before_gap for each in below[:-1])
        ends_prose = is_prose(row.text) and not most(map(_is_statement, below[:_EDGE_ROWS]))
        is_expected = (expects_subtitle and not at) or (expects_prose and ends_prose)
        is_apart = has_gap or is_expected or label_kind(row.text) == "word"
        may_be_title = " " in row.text or not any(row.section)  # A subtitle has several words.
        runs_over = count == at == 1 and is_prose(rows[0].text) and not rows[0].before_gap
        stands_out = may_be_title and _signs(row, below) >= (1 if is_apart else 2)
        if stands_out or _is_titled(row, below) or (has_gap and is_lone_label(row.text)):
            count = at + 1
        elif runs_over and has_gap and not row.is_wide():
            count += 1
        elif at - count > 1 or not _may_precede_title(row, below[2:]):
            break
    return count


def _may_precede_title(row: Row, entries: list[Row]) -> bool:
    """As a school's name might. A name among names is an entry."""
    extra = mean_words([row.text]) - mean_words([each.first() for each in entries])
    is_longer_name = row.text[0].isupper() and extra > _EXTRA_IN_PROSE and not row.is_wide()
    return is_longer_name or _signs(row, entries) > 0


def _is_titled(row: Row, below: list[Row]) -> bool:
    """By its wording, or by lacking the number that the others have."""
    if row.is_wide() and (row.first().endswith(":") or most(map(is_title_row, below))):
        return False
    if row.is_wide() and PERIOD.fullmatch(row.first()):  # A column may name the weeks.
        return not any(PERIOD.fullmatch(each.cell(0)) and each.is_wide() for each in below)
    are_items = _is_item(below[0]) and share(map(_is_item, below)) >= measures.NEARLY_ALL
    return is_title_row(row) or (len(below) > 1 and are_items)


def _with_notes_aside(rows: list[Row], is_framed: bool) -> list[Row]:
    """A sentence may be a note among numbered entries, under a list, or at a page's edge."""
    items = sum(map(_is_item, rows))
    is_numbered = items > 1 and items >= len(rows) - items - _EDGE_ROWS
    found, sample = list(rows), rows[:-1][-SAMPLE:]
    for at, (above, row) in enumerate(pairwise(rows), 1):
        is_apart = is_framed or (above.before_gap and not (at > 1 and rows[at - 2].before_gap))
        is_near_foot = len(rows) - at <= (_EDGE_ROWS if is_framed else 1)
        is_at_foot = is_near_foot and all(
            before.before_gap or _is_statement(each) for before, each in pairwise(rows[at:])
        )
        is_at_edge = is_at_foot or (is_framed and at == 1 and not any(row.section))
        is_remark = is_at_edge and is_apart and _is_statement(row) and _signs(row, sample)
        is_note = is_remark or (is_numbered and is_prose(row.text) and not _is_item(row))
        if is_note and not _has_clue(row) and (above.before_gap or not _has_clue(above)):
            found[at] = row._replace(aside=A_NOTE)  # Right under a clue, it may be the rest of it.
    return found


def _signs(row: Row, entries: list[Row]) -> int:
    """One if it lacks their clues or commas, and one if it is wordier or alone has a capital."""
    if row.text[0].islower() or not has_letters(row.text) or _has_clue(row):
        return 0
    if len(row.filled()) == PAIR and most(len(each.filled()) == PAIR for each in entries):
        return 0  # Its comma comes before a clue, as theirs do.
    is_plainer = most(_has_clue(each) or (each.is_wide() and not row.is_wide()) for each in entries)
    words = [w for each in entries for w in (each.filled() if each.is_spaced() else [each.first()])]
    extra = mean_words(row.text.split(", ")) - mean_words(", ".join(words).split(", "))
    is_wordier = extra > (_EXTRA_IN_PROSE if is_prose(row.text) else _EXTRA_WORDS)
    are_sentences = most(word[-1] in ".!?" for word in words)
    # A phone gives a capital to a series too.
    has_capital = not row.is_wide() and has_lone_capital(row.text.lstrip("*_(/ "), words)
    return sum((is_plainer, has_capital or (is_wordier and not are_sentences)))


def _is_statement(row: Row) -> bool:
    """A series of words may end in a full stop too, and so may a clue."""
    is_one_piece = not _has_clue(row) and len(row.filled()) <= measures.RUN
    return is_one_piece and is_prose(row.text) and row.text[-1] in ".!"


def _has_clue(row: Row) -> bool:
    """A comma with a space after it may as well be a sentence's."""
    return row.is_wide() and not row.is_spaced()


def _is_item(row: Row) -> bool:
    is_italic = row.text.startswith("*") and row.text.endswith("*")
    return (is_marked(row.first()) and not is_italic) or (row.first().isdigit() and row.is_wide())


def _is_loose(row: Row) -> bool:
    """Whether it is an entry, though it is above the first heading."""
    return row.text[0].islower() or _is_item(row)
