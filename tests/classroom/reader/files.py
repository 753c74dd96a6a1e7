"""Makes workbooks and Word documents, and reads a file as one list."""

import io
import zipfile
from xml.sax.saxutils import escape

import openpyxl

from game.classroom.reader.formats import FileKind
from game.classroom.reader.reader import file_kind, lists_text, read_contents, section_of

WORD = 'xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main"'
NUMBERED = '<w:numPr><w:ilvl w:val="0"/><w:numId w:val="1"/></w:numPr>'
# A German Word's ids: only the names are the same everywhere.
STYLES = f"""<w:styles {WORD}>
<w:style w:styleId="Titel"><w:name w:val="Title"/></w:style>
<w:style w:styleId="berschrift1"><w:name w:val="heading 1"/></w:style>
<w:style w:styleId="Liste"><w:name w:val="List Bullet"/><w:pPr>{NUMBERED}</w:pPr></w:style>
</w:styles>"""


def read_list(*args, section=None, **choices):
    return section_of(read_contents(*args, **choices), section)


def list_text(entries):
    return lists_text([("", tuple(entries))])


def is_workbook(data):
    return file_kind(data) is FileKind.WORKBOOK


def workbook(hidden=(), **sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        sheet.sheet_state = "hidden" if name in hidden else "visible"
        for row in rows:
            sheet.append(row)
    book.save(file := io.BytesIO())
    return file.getvalue()


def archive(members):
    with zipfile.ZipFile(file := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as zipped:
        for name, content in members.items():
            zipped.writestr(name, content)
    return file.getvalue()


def document(*blocks, doctype=""):
    body = f"{doctype}<w:document {WORD}><w:body>{''.join(blocks)}</w:body></w:document>"
    return archive({"word/document.xml": body, "word/styles.xml": STYLES})


def paragraph(text, style="", settings="", bold=False):
    """Word cuts a word into runs wherever it likes."""
    weight = "<w:rPr><w:b/></w:rPr>" if bold else ""
    runs = "".join(f"<w:r>{weight}<w:t>{escape(part)}</w:t></w:r>" for part in (text[:2], text[2:]))
    runs = runs.replace("\t", "</w:t><w:tab/><w:t>")
    return f'<w:p><w:pPr><w:pStyle w:val="{style}"/>{settings}</w:pPr>{runs}</w:p>'


def items(*words):
    return "".join(paragraph(word, settings=NUMBERED) for word in words)


def table(*rows):
    def cell(text):
        inside = text if text.startswith("<w:") else "".join(map(paragraph, text.split("\n")))
        return f"<w:tc>{inside}</w:tc>"

    return (
        f"<w:tbl>{''.join('<w:tr>' + ''.join(map(cell, row)) + '</w:tr>' for row in rows)}</w:tbl>"
    )
