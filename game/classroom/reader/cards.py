"""Flashcards as text: with separators of the user's own choosing, or a word over its clue."""

import re

from game.classroom.reader import measures
from game.classroom.reader.cells import mean_words, unmarked
from game.classroom.reader.measures import LINE_START, RUN, SAMPLE, TEXT_START, share
from game.classroom.reader.wording import is_glue, is_prose, is_title

_DEFINITION_WORDS = 3  # The fewest that tell a definition from a word.
_CLUED = re.compile(rf"\S *(?:{measures.CLUE_MARK}) *\S")
_MARK = re.compile(r"\t| -+>? |[;,|:=#~*@>$%^&+/\\–—]{1,8}")
_HYPHENED = re.compile(r"^((?:[\w'’]{1,30} ){0,2}[\w'’-]{1,40})-([^\W\d_][^\t]*)$")
_SPACED_MARK = re.compile(rf"{measures.CLUE_MARK}|\w[,;]\w")
_WITHIN_ENTRIES = ("/", "+", "&", "*", "**", "://")
_WELL_KNOWN = ("\t", ",", ";", "|", ":", "=", "–", "—", " - ", " -- ", " -> ", "=>")


def a_card_a_line(text: str) -> str:
    """With a tab before each clue, if it is in one of these forms."""
    lines = [line.strip() for line in text.split("\n") if line.strip()]
    if len(lines) == 1:
        return _cut_into_cards(lines[0]) or _cut_at_hyphens(lines[0].split(";")) or text
    cards = " ".join(lines[:SAMPLE])[:TEXT_START].strip(";").split(";")
    if len(cards) > len(lines) and all(c.count("\t") == 1 and c[0] != " " for c in cards[:-1]):
        return _cut_into_cards(" ".join(lines)) or text  # A line breaks only within a clue.
    return (
        _word_over_clue(text, lines)
        or _cut_at_chosen_mark(text, lines)
        or _cut_at_hyphens(lines)
        or _with_hanging_lines_joined(text)
    )


def _cut_into_cards(line: str) -> str:
    """The first mark is within a card. Another is between cards, if it leaves most with that."""
    marks = [mark for mark in _MARK.findall(line[:TEXT_START]) if mark not in _WITHIN_ENTRIES]
    if len(set(marks)) < 2:
        return ""
    within, *others = dict.fromkeys(marks)

    def fit(between: str) -> tuple[float, int]:
        pieces = [piece for piece in line[:TEXT_START].split(between) if piece.strip()]
        whole = sum(within in piece.strip()[1:-1] for piece in pieces)
        return (whole / len(pieces) if whole > 1 else 0), whole

    between = max(others, key=fit)
    if fit(between)[0] < measures.MOSTLY:
        return ""
    pieces = list(filter(str.strip, line.split(between, measures.MOST_ROWS + 1)))
    if all(
        piece.count(within) > 1 and mean_words(piece.split(within)) < measures.LONE_WORDS
        for piece in pieces
    ):
        return ""  # They are groups of words.
    # A piece that is no card belongs to the clue before it.
    return "".join(
        "\n" + piece.replace(within, "\t", 1).strip() if within in piece else between + piece
        for piece in pieces
    ).removeprefix(between)


def _cut_at_chosen_mark(text: str, lines: list[str]) -> str:
    sample = [unmarked(line[:LINE_START]) for line in lines[:SAMPLE]]
    firsts = [found[0] for line in sample if (found := _MARK.search(line)) and found.start()]
    mark = max(firsts, key=firsts.count, default="")
    is_chosen = mark not in _WELL_KNOWN + _WITHIN_ENTRIES and bool(mark.strip(",;*"))
    is_usual = firsts.count(mark) >= measures.NEARLY_ALL * len(sample)
    if not (is_chosen and is_usual) or re.search("\t|</", text):
        return ""
    return "\n".join(line.replace(mark, "\t", 1) for line in text.split("\n"))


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


def _word_over_clue(text: str, lines: list[str]) -> str:
    """Gaps show the pairs of lines, or else every second line reads as a definition."""
    bare = [unmarked(line.strip("*")) for line in lines]
    words, clues = bare[:SAMPLE:2], [clue[:LINE_START] for clue in bare[1:SAMPLE:2]]
    if len(lines) % 2 or len(words) < RUN or any(is_title(w) or _MARK.search(w) for w in words):
        return ""
    pieces = [piece for clue in clues for piece in re.split("[,;\t]", clue)]
    are_longer = mean_words(pieces) >= mean_words(words) + measures.CLUE_EXTRA_WORDS
    has_gaps = all(block.count("\n") == 1 for block in text.strip().split("\n\n"))
    are_glued = share(any(map(is_glue, clue.split())) for clue in clues) >= measures.MOSTLY
    sizes = [(len(w.split()), len(c.split())) for w, c in zip(words, clues, strict=True)]
    are_defined = are_glued and all(
        word <= measures.LONGEST_PHRASE and word < clue >= _DEFINITION_WORDS for word, clue in sizes
    )
    if not (are_longer and (has_gaps or are_defined)):
        return ""
    return "\n".join(map("\t".join, zip(bare[::2], bare[1::2], strict=True)))


def _with_hanging_lines_joined(text: str) -> str:
    """Where every line at the margin has a clue, an indented one that has none carries it on."""
    lines = [line[:LINE_START] for line in text.split("\n", SAMPLE)[:SAMPLE] if line.strip()]
    at_margin = [line for line in lines if line[0] != " " and not is_title(line)]
    indented = [line for line in lines if line[0] == " "]
    are_entries = len(at_margin) > 1 and all(map(_CLUED.search, at_margin))
    if not (indented and are_entries) or any(map(_CLUED.search, indented)):
        return text
    return "\n\n".join(re.sub(r"\n +(?=[^\W\d])", " ", block) for block in text.split("\n\n"))
