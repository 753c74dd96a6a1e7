"""Reads a text file however it was saved."""

import codecs
import re
from functools import lru_cache

from game.core.errors import ParlorError, quoted
from game.core.messages import msg
from game.words.lists.languages import is_one_alphabet

LARGEST_FILE = 5_000_000
WESTERN = "cp1252"
CODE_PAGES = {
    WESTERN: msg("Western European"),
    "cp1250": msg("Central European"),
    "cp1251": msg("Cyrillic"),
    "cp1253": msg("Greek"),
    "cp1254": msg("Turkish"),
    "cp1255": msg("Hebrew"),
    "cp1256": msg("Arabic"),
    "cp1257": msg("Baltic"),
    "cp1258": msg("Vietnamese"),
    "cp874": msg("Thai"),
    "cp932": msg("Japanese"),
    "gb18030": msg("Simplified Chinese"),
    "big5hkscs": msg("Traditional Chinese"),
    "cp949": msg("Korean"),
    "mac-roman": msg("Old Mac"),
}
"""By codec. The site's build must list each among its late imports."""

_UNKNOWN_ENCODING = msg(
    "The letters in this file can't be read. Choose its encoding, or save it again as UTF-8."
)
_NOT_TEXT = msg("This is not a text file. Save the words as plain text, one a line.")
_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}
_LATIN = (WESTERN, "cp1250", "cp1254", "cp1257", "cp1258", "mac-roman")
_WESTERN_ODDS = 2.5
"""Most files are Western, and “naïve” alone would pass for Latvian."""
_NOT_WESTERN = re.compile("[ýðþÝÐÞšžŠŽ¹³º]|õ(?!e)|[a-z][À-Þ¡-¿]|[a-z][–\u201a‰][a-z]")
"""What other code pages' letters become in it."""
_SAMPLE_WORDS, _SAMPLE_LETTERS, _SAMPLE_BYTES = 3, 15, 100_000
_OPENING, _STRAY_CONTROLS, _SHARE_OF_CONTROLS = 2000, 2, 0.02
"""A text's opening may have a few control characters, and a small share more."""


def decode_text(data: bytes, encoding: str = "") -> str:
    """A Unicode mark at the start overrules an encoding that is named."""
    if len(data) > LARGEST_FILE:
        most = LARGEST_FILE // 10**6
        raise ParlorError(msg("The file is larger than {most} MB, which is the limit.", most=most))
    if encoding and not data.startswith((codecs.BOM_UTF8, *_MARKS)):
        text = _decode_as(data, encoding)
    elif codec := plain_encoding(data):
        text = data.decode(codec, "replace")
    else:
        text = _decode_detected(data.removeprefix(codecs.BOM_UTF8))
    if text.startswith("%PDF") or _is_binary(text):
        raise ParlorError(_NOT_TEXT)
    return text


def plain_encoding(data: bytes) -> str:
    """The codec of a file that needs no detecting, or ""."""
    marked = next((codec for mark, codec in _MARKS.items() if data.startswith(mark)), "")
    return marked or ("utf-8-sig" if _is_utf_8(data) and not _looks_binary(data) else "")


@lru_cache(maxsize=1)
def detected_encoding(data: bytes) -> str:
    """The likeliest codec, or ""."""
    import chardet  # The page fetches this only for a file that needs it.

    # Among all that it knows, a short list is too easily taken for something rare.
    usual = (*CODE_PAGES, "utf-16-le", "utf-16-be")
    if not _looks_binary(data):
        data = b"".join(line for line in data.splitlines(True) if not _was_added(line))
    found = chardet.detect_all(data, True, include_encodings=usual, compat_names=False)
    odds = {each["encoding"] or "": each["confidence"] for each in found}
    likeliest, sample = next(iter(odds)), data[:_SAMPLE_BYTES]
    if likeliest not in _LATIN:
        return likeliest
    # A short list says little, so chardet's order gives way to what reads as a real language.
    if not _NOT_WESTERN.search(sample.decode(WESTERN, "replace")):
        return WESTERN if _WESTERN_ODDS * odds.get(WESTERN, 0) >= odds[likeliest] else likeliest
    if likeliest not in (WESTERN, "mac-roman"):
        return likeliest
    others = (codec for codec in odds if codec in _LATIN and codec != WESTERN)
    return next((c for c in others if is_one_alphabet(sample.decode(c, "replace"))), likeliest)


def other_readings(data: bytes) -> dict[str, str]:
    """By codec, a few words as each code page would read them. Unicode has no other readings."""
    if plain_encoding(data) or data.startswith(codecs.BOM_UTF8) or _looks_binary(data):
        return {}
    readings = {}
    for codec in CODE_PAGES:
        if "\ufffd" not in (text := data[:_SAMPLE_BYTES].decode(codec, "replace"))[:-1]:
            words = (w[:_SAMPLE_LETTERS] for w in re.split(r"[\s,;]+", text) if not w.isascii())
            readings[codec] = ", ".join(list(dict.fromkeys(words))[:_SAMPLE_WORDS])
    return readings


def _decode_as(data: bytes, encoding: str) -> str:
    try:
        return data.decode(encoding)
    except UnicodeError as error:
        why = msg("The file isn't in {encoding}. Try another encoding.", encoding=quoted(encoding))
        raise ParlorError(why) from error
    except (LookupError, ValueError) as error:
        why = msg(
            "There is no encoding {encoding}. Try a name such as windows-1250 or utf-8.",
            encoding=quoted(encoding),
        )
        raise ParlorError(why) from error


def _decode_detected(data: bytes) -> str:
    if not (codec := detected_encoding(data)):
        raise ParlorError(_NOT_TEXT if _looks_binary(data) else _UNKNOWN_ENCODING)
    if codec != WESTERN:  # In the others, a short line may be UTF-8 by chance.
        return data.decode(codec, "replace")
    lines = data.splitlines(keepends=True)
    return "".join(line.decode("utf-8" if _was_added(line) else codec, "replace") for line in lines)


def _was_added(line: bytes) -> bool:
    """Whether a program that writes UTF-8 added this line to an old file."""
    return not line.isascii() and _is_utf_8(line)


def _is_utf_8(data: bytes) -> bool:
    return data.decode(errors="ignore").encode() == data


def _looks_binary(data: bytes) -> bool:
    """UTF-16 without its mark looks binary too."""
    return _is_binary(data.decode("latin-1"))


def _is_binary(text: str) -> bool:
    opening = text[:_OPENING]
    controls = re.findall(r"[\x01-\x08\x0e-\x19]", opening)
    return "\0" in text or len(controls) > _STRAY_CONTROLS + _SHARE_OF_CONTROLS * len(opening)
