"""Tells from its bytes what kind of file this is, and names those that are no list."""

import io
import re
from collections.abc import Iterator
from contextlib import contextmanager
from enum import Enum, auto

from game.core.errors import ParlorError
from game.core.messages import msg
from game.words.lists.entries import LARGEST_LIST


class FileKind(Enum):
    TEXT = auto()
    WORKBOOK = auto()
    DOCUMENT = auto()


_MEGABYTES = LARGEST_LIST // 10**6
_OPENING_BYTES, _OPENING_TEXT = 200, 1000
TOO_LARGE = msg("The list is larger than {most} MB, which is the limit.", most=_MEGABYTES)
_DAMAGED = {
    FileKind.WORKBOOK: msg(
        "This workbook is damaged, so save it again as .xlsx or .csv, or paste the words in."
    ),
    FileKind.DOCUMENT: msg(
        "This Word document is damaged, so save it again as .docx, or paste the words in."
    ),
}
_TOO_LARGE_UNPACKED = {
    FileKind.WORKBOOK: msg(
        "Unpacked, the workbook is larger than {most} MB, which is the limit, "
        "so save the sheet with the words as .csv.",
        most=_MEGABYTES,
    ),
    FileKind.DOCUMENT: msg(
        "Unpacked, the document is larger than {most} MB, which is the limit, "
        "so copy the words from it and paste them in.",
        most=_MEGABYTES,
    ),
}

_PASTE = msg("copy the words from it and paste them in")
_SAVE = msg("save it as .xlsx or .csv and open that")
_UNPACK = msg("unpack it and open the list inside")
_IMAGE = (msg("an image"), msg("type or paste the words instead"))
_WEB_PAGE = (msg("a web page (HTML)"), _PASTE)
_APPLE = (msg("a Numbers or Pages document"), msg("export it as Excel, CSV or plain text"))
_LOCKED = (msg("a workbook or document with a password"), msg("save a copy without one"))
# Each table has what a file is and what to do about it, by the sign that it is known by.
_OLD_OFFICE_STREAMS = {
    "EncryptedPackage": _LOCKED,
    "WordDocument": (msg("an old Word document (.doc)"), _PASTE),
    "PowerPoint": (msg("an old PowerPoint presentation (.ppt)"), _PASTE),
    "": (msg("an old Excel workbook (.xls)"), _SAVE),
}
_SIGNATURES = {
    rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|II\*\0|MM\0\*|BM....\0\0|RIFF....WEBP": _IMAGE,
    rb"....ftyp(?:hei|mif|avif)": _IMAGE,
    rb"\x1f\x8b|7z\xbc\xaf|Rar!\x1a": (msg("an archive"), _UNPACK),
    rb"\s*%PDF-": (msg("a PDF"), _PASTE),
}
_ZIP_MEMBERS = {
    "ppt/": (msg("a PowerPoint presentation (.pptx)"), _PASTE),
    r"xl/workbook\.bin": (msg("a binary Excel workbook (.xlsb)"), _SAVE),
    r"Index/|Index\.zip": _APPLE,  # not a message
}
_MARKUP = {
    r"\{\\rtf": (msg("a rich text document (RTF)"), _PASTE),
    r"<svg|<\?xml.*<svg": _IMAGE,
    r"(?:<\?xml.*)?<(?:!doctype html|!--|(?:html|head|meta|body|table|div|[uo]l|p)\b)": _WEB_PAGE,
    r"mime-version:": _WEB_PAGE,
    r"<\?xml": (msg("an XML file"), _SAVE),
    r'\{.*"doc_id"': (msg("a shortcut to a Google document"), _PASTE),
    r'(?:\[\s*)?\{\s*"|\[\s*"[^"]*"\s*,': (msg("a JSON file"), _PASTE),
}


def kind_of(data: bytes) -> FileKind:
    """Refuses what is no list, or is past the limits."""
    if len(data) > LARGEST_LIST:
        raise ParlorError(TOO_LARGE)
    if data.startswith((b"PK\x03\x04", b"PK\x05\x06")):
        return _checked_archive(data)
    if data.startswith(b"\xd0\xcf\x11\xe0"):
        stream = next(name for name in _OLD_OFFICE_STREAMS if name.encode("utf-16-le") in data)
        raise _refusal(*_OLD_OFFICE_STREAMS[stream])
    for signature, refused in _SIGNATURES.items():
        if re.match(signature, data[:_OPENING_BYTES], re.DOTALL):
            raise _refusal(*refused)
    return FileKind.TEXT


def refuse_markup(text: str) -> None:
    start = text[:_OPENING_TEXT].lstrip("\ufeff \t\r\n")
    for opening, refused in _MARKUP.items():
        if re.match(opening, start, re.DOTALL | re.IGNORECASE):
            raise _refusal(*refused)


@contextmanager
def refusing_damage(kind: FileKind) -> Iterator[None]:
    try:
        yield
    except ParlorError:
        raise
    except Exception as error:  # Damage shows as errors of many kinds.
        raise ParlorError(_DAMAGED[kind]) from error


def _refusal(kind: str, remedy: str) -> ParlorError:
    return ParlorError(
        msg("This is {kind}, which can't be read as a list, so {remedy}.", kind=kind, remedy=remedy)
    )


def _checked_archive(data: bytes) -> FileKind:
    import zipfile  # Slow to import, and most lists are text.

    with refusing_damage(FileKind.DOCUMENT if b"word/document" in data else FileKind.WORKBOOK):
        archive = zipfile.ZipFile(io.BytesIO(data))
    with refusing_damage(kind := _kind_of_archive(archive.namelist(), data)):
        if sum(member.file_size for member in archive.infolist()) > LARGEST_LIST:
            raise ParlorError(_TOO_LARGE_UNPACKED[kind])
        for member in archive.infolist():
            if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                raise zipfile.BadZipFile
            member.file_size += 1  # A stated size may be false, so ask for one byte more.
            if len(archive.open(member).read(member.file_size)) != member.file_size - 1:
                raise zipfile.BadZipFile
    return kind


def _kind_of_archive(names: list[str], data: bytes) -> FileKind:
    if any(name.startswith("word/") for name in names):
        return FileKind.DOCUMENT
    for member, refused in _ZIP_MEMBERS.items():
        if any(re.match(member, name) for name in names):
            raise _refusal(*refused)
    if "content.xml" in names:
        if b"opendocument.text" in data[:_OPENING_BYTES]:
            raise _refusal(msg("an OpenDocument text (.odt)"), _PASTE)
        raise _refusal(msg("an OpenDocument spreadsheet (.ods)"), _SAVE)
    if not any(name.startswith("xl/") for name in names):
        raise _refusal(msg("a zip archive"), _UNPACK)
    return FileKind.WORKBOOK
