"""Tells from its bytes what kind of file this is, and names those that are no list."""

import io
import re
from enum import Enum
from typing import TYPE_CHECKING

from game.core.errors import ParlorError
from game.words.lists.entries import LARGEST_LIST, TOO_LARGE

if TYPE_CHECKING:
    from zipfile import ZipFile

_PASTE = "copy the words from it and paste them in"
_SAVE = "save it as .xlsx or .csv and open that"
_TYPE = "type or paste the words instead"
_UNPACK = "unpack it and open the list inside"
DAMAGED = "This workbook is damaged, so save it again as .xlsx or .csv, or paste the words in."
DAMAGED_DOCUMENT = (
    "This Word document is damaged, so save it again as .docx, or paste the words in."
)

_ZIP = (b"PK\x03\x04", b"PK\x05\x06")
_OLD_OFFICE = b"\xd0\xcf\x11\xe0"
_OLD_OFFICE_STREAMS = (
    ("EncryptedPackage", "a workbook or document with a password", "save a copy without one"),
    ("WordDocument", "an old Word document (.doc)", _PASTE),
    ("PowerPoint", "an old PowerPoint presentation (.ppt)", _PASTE),
)
_SIGNATURES = (
    (rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|II\*\0|MM\0\*|BM....\0\0|RIFF....WEBP", "an image", _TYPE),
    (rb"....ftyp(?:hei|mif|avif)", "an image", _TYPE),
    (rb"\x1f\x8b|7z\xbc\xaf|Rar!\x1a", "an archive", _UNPACK),
    (rb"\s*%PDF-", "a PDF", _PASTE),
)
_ZIP_MEMBERS = (
    ("ppt/", "a PowerPoint presentation (.pptx)", _PASTE),
    ("xl/workbook.bin", "a binary Excel workbook (.xlsb)", _SAVE),
    ("Index/", "a Numbers or Pages document", "export it as Excel, CSV or plain text"),
    ("Index.zip", "a Numbers or Pages document", "export it as Excel, CSV or plain text"),
)
_MARKUP = (
    (r"\{\\rtf", "a rich text document (RTF)", _PASTE),
    (r"<svg|<\?xml.*<svg", "an image", _TYPE),
    (r"(?:<\?xml.*)?<(?:!doctype html|!--|(?:html|head|meta|body|table|div|[uo]l|p)\b)",
     "a web page (HTML)", _PASTE),
    (r"mime-version:", "a web page (HTML)", _PASTE),
    (r"<\?xml", "an XML file", _SAVE),
    (r'\{.*"doc_id"', "a shortcut to a Google document", _PASTE),
    (r'(?:\[\s*)?\{\s*"|\[\s*"[^"]*"\s*,', "a JSON file", _PASTE),
)  # fmt: skip


class FileKind(Enum):
    TEXT = "text"
    WORKBOOK = "workbook"
    DOCUMENT = "document"


def needs_openpyxl(data: bytes) -> bool:
    """True of a workbook and false of other lists. Anything else is refused."""
    return kind_of(data) is FileKind.WORKBOOK


def kind_of(data: bytes) -> FileKind:
    """Refuses what is no list, or is past the limits."""
    if len(data) > LARGEST_LIST:
        raise ParlorError(TOO_LARGE)
    if data.startswith(_ZIP):
        return _checked_archive(data)
    if data.startswith(_OLD_OFFICE):
        for stream, kind, remedy in _OLD_OFFICE_STREAMS:
            if stream.encode("utf-16-le") in data:
                raise _refusal(kind, remedy)
        raise _refusal("an old Excel workbook (.xls)", _SAVE)
    for signature, kind, remedy in _SIGNATURES:
        if re.match(signature, data[:100], re.DOTALL):
            raise _refusal(kind, remedy)
    return FileKind.TEXT


def refuse_markup(text: str) -> None:
    start = text[:1000].lstrip("\ufeff \t\r\n")
    for opening, kind, remedy in _MARKUP:
        if re.match(opening, start, re.DOTALL | re.IGNORECASE):
            raise _refusal(kind, remedy)


def _refusal(kind: str, remedy: str) -> ParlorError:
    return ParlorError(f"This is {kind}, which can't be read as a list, so {remedy}.")


def _checked_archive(data: bytes) -> FileKind:
    import zipfile  # Slow to import, and most lists are text.

    kind = FileKind.DOCUMENT if b"word/document" in data else FileKind.WORKBOOK  # If it won't open.
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            if any(name.startswith("word/") for name in archive.namelist()):
                kind = FileKind.DOCUMENT
            else:
                kind = FileKind.WORKBOOK
                _refuse_other_archives(archive.namelist(), data)
            _check_unpacked_size(archive, kind)
    except ParlorError:
        raise
    except Exception as error:  # Damage shows as errors of many kinds.
        raise ParlorError(DAMAGED if kind is FileKind.WORKBOOK else DAMAGED_DOCUMENT) from error
    return kind


def _refuse_other_archives(names: list[str], data: bytes) -> None:
    for prefix, kind, remedy in _ZIP_MEMBERS:
        if any(name.startswith(prefix) for name in names):
            raise _refusal(kind, remedy)
    if "content.xml" in names:
        if b"opendocument.text" in data[:200]:
            raise _refusal("an OpenDocument text (.odt)", _PASTE)
        raise _refusal("an OpenDocument spreadsheet (.ods)", _SAVE)
    if not any(name.startswith("xl/") for name in names):
        raise _refusal("a zip archive", _UNPACK)


def _check_unpacked_size(archive: "ZipFile", kind: FileKind) -> None:
    from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile

    if sum(member.file_size for member in archive.infolist()) > LARGEST_LIST:
        remedy = "save the sheet with the words as .csv" if kind is FileKind.WORKBOOK else _PASTE
        raise ParlorError(
            f"Unpacked, the {kind.value} is larger than {LARGEST_LIST // 10**6} MB, which is the "
            f"limit, so {remedy}."
        )
    for member in archive.infolist():
        if member.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
            raise BadZipFile(member.filename)
        # A stated size may be false, so ask for one byte more.
        stated = member.file_size
        member.file_size += 1
        with archive.open(member) as part:
            if len(part.read(stated + 1)) != stated:
                raise BadZipFile(member.filename)
