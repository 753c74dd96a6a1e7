"""Reads a text file however it was saved."""

import codecs
import re

from game.core.errors import ParlorError, quoted
from game.words.code_pages import CODE_PAGES, WESTERN, usual_code_page

LARGEST_FILE = 5_000_000

_UNKNOWN_ENCODING = (
    "The letters in this file can't be read. Choose its encoding, or save it again as UTF-8."
)
_MARKS = (codecs.BOM_UTF8, codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE, codecs.BOM_UTF32_BE)
_SAMPLE_WORDS = 3
# No Western word is all accented letters, as another alphabet's words are in its own code page.
_FOREIGN_WORD = re.compile(rb"(?<![A-Za-z\xc0-\xff])[\xc0-\xff]{3,}(?![A-Za-z])")
_BESIDE_LATIN = re.compile(rb"(?<=[A-Za-z])[\x80-\xff]|[\x80-\xff](?=[A-Za-z])")
_HEBREW_WORD = re.compile(rb"[\xe0-\xe9\xeb\xec\xee\xf0-\xf2\xf4\xf6-\xfa]+[\xe0-\xfa]")
# An old Mac's accents are where Windows has signs that never follow a small letter.
_MAC_ACCENT = re.compile(rb"[a-z](?:[\x87-\x89\x8d-\x90\x9d\x9f]|\x95[a-z])")


def decode_text(data: bytes, encoding: str = "", language: str = "") -> str:
    """UTF-8, UTF-16 with or without its mark, or else an old code page such as Windows-1252.

    A short list doesn't show its code page, so that goes by the language of whoever opens it,
    unless an encoding is named. A Unicode mark at the start overrules both.
    """
    if len(data) > LARGEST_FILE:
        raise ParlorError(
            f"The file is larger than {LARGEST_FILE // 10**6} MB, which is the limit."
        )
    is_named = bool(encoding) and not data.startswith(_MARKS)
    text = _decode_as(data, encoding) if is_named else data.decode(_encoding_of(data), "replace")
    if "\0" in text or text.startswith("%PDF") or _is_binary(text):
        raise ParlorError("This is not a text file. Save the words as plain text, one a line.")
    if is_named or _encoding_of(data) != "utf-8-sig" or "\ufffd" not in text:
        return text
    return _decode_old(data, language)


def other_readings(data: bytes) -> dict[str, str]:
    """By codec, a few words as each code page would read them. Unicode has no other readings."""
    if data.startswith(_MARKS) or _encoding_of(data) != "utf-8-sig" or _is_utf_8(data):
        return {}
    accented = [word for word in re.split(rb"[\s,;]+", data[:100_000]) if not word.isascii()]
    sample = b", ".join(word[:15] for word in list(dict.fromkeys(accented))[:_SAMPLE_WORDS])
    used = bytes(set(data))
    return {
        codec: sample.decode(codec)
        for codec in CODE_PAGES
        if "\ufffd" not in used.decode(codec, "replace")
    }


def guessed_code_page(data: bytes, language: str = "") -> str:
    """The codec for text that isn't Unicode, or "" if there is no telling."""
    data = data[:100_000]
    foreign = [word.strip(b"\xfd\xfe") for word in _FOREIGN_WORD.findall(data)]  # Direction marks.
    is_foreign = sum(map(len, foreign)) * 2 > len(re.findall(rb"[\xc0-\xff]", data))
    is_latin = len(_BESIDE_LATIN.findall(data)) * 4 > len(re.findall(rb"[\x80-\xff]", data))
    usual = usual_code_page(language, is_latin=is_latin or not is_foreign)
    if not (usual or is_latin):  # Its words are too short to stand out.
        usual = usual_code_page(language, is_latin=False)
    if usual:
        return usual
    if is_foreign:
        hebrew = sum(bool(_HEBREW_WORD.fullmatch(word)) for word in foreign)
        return "cp1255" if hebrew >= 0.9 * len(foreign) else ""
    return "mac-roman" if _MAC_ACCENT.search(data) and b"\xe9" not in data else WESTERN


def _decode_as(data: bytes, encoding: str) -> str:
    try:
        return data.decode(encoding)
    except UnicodeError as error:
        raise ParlorError(f"The file isn't in {quoted(encoding)}. Try another encoding.") from error
    except (LookupError, ValueError) as error:
        known = "Try a name such as windows-1250 or utf-8."
        raise ParlorError(f"There is no encoding {quoted(encoding)}. {known}") from error


def _is_utf_8(data: bytes) -> bool:
    return data.decode(errors="ignore").encode() == data


def _is_binary(text: str) -> bool:
    return len(re.findall(r"[\x01-\x08\x0e-\x19]", text[:2000])) > 2 + len(text[:2000]) / 50


def _encoding_of(data: bytes) -> str:
    if data.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        return "utf-32"
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return "utf-16"
    # Without a mark, UTF-16 shows itself in every other byte: 0 for Latin, up to 6 for Arabic.
    even, odd = (sum(map(data[offset::2].count, range(7))) for offset in (0, 1))
    if max(even, odd) > len(data) / 4 and min(even, odd) < max(even, odd) / 4:
        return "utf-16-le" if odd > even else "utf-16-be"
    return "utf-8-sig"


def _decode_old(data: bytes, language: str) -> str:
    """Of bytes that aren't all UTF-8. Lines that are may have been added by another program."""
    if data.decode(errors="ignore").isascii():
        return data.decode(_code_page_of(data, language), "replace")
    lines = data.removeprefix(codecs.BOM_UTF8).splitlines(keepends=True)
    old = {line for line in set(lines) if not _is_utf_8(line)}
    code_page = _code_page_of(b"\n".join(sorted(old)), language)
    return "".join(
        [line.decode(code_page if line in old else "utf-8", "replace") for line in lines]
    )


def _code_page_of(data: bytes, language: str) -> str:
    if code_page := guessed_code_page(data, language):
        return code_page
    raise ParlorError(_UNKNOWN_ENCODING)
