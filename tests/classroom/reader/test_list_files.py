import contextlib
import io
import random
import subprocess
import sys
import zipfile

import pytest

from game.core.errors import ParlorError
from tests.classroom.reader.files import archive, is_workbook, read_list, workbook
from tests.cli.command import assert_refused, parlor

PETS = [["Word", "Clue"], ["cat", "it purrs"], ["dog", "it barks"], ["hen", "it clucks"]]
ENTRIES = tuple(map(tuple, PETS[1:]))
OLD_OFFICE = b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1"


def with_sheet_changed(old, new):
    with zipfile.ZipFile(io.BytesIO(workbook(Pets=PETS))) as zipped:
        members = {name: zipped.read(name) for name in zipped.namelist()}
    sheet = "xl/worksheets/sheet1.xml"
    assert old in members[sheet]
    return archive(members | {sheet: members[sheet].replace(old, new)})


def test_the_sheet_with_the_list_is_found_and_another_can_be_chosen():
    placed = [[None, "Our pets"], [], *([None, n or "#", *row] for n, row in enumerate(PETS))]
    data = workbook(
        hidden=["Old"], Empty=[], Notes=[["Ask Jo"]], Old=[["a"], ["b"], [True]], Pets=placed
    )
    reading = read_list(data)
    assert is_workbook(data)
    assert reading.entries == ENTRIES
    assert reading.title == "Our pets"
    assert reading.sheets == ("Empty", "Notes", "Old", "Pets")
    assert reading.sheet == 3
    assert read_list(data, sheet=2).entries[-1].word == "true"
    assert read_list(data, sheet=0).entries == ()
    with pytest.raises(ParlorError, match="no sheet 5"):
        read_list(data, sheet=4)


def test_wrongly_stated_dimensions_lose_nothing():
    assert read_list(with_sheet_changed(b"A1:B4", b"A1:A1")).entries == ENTRIES


def test_entities_are_not_expanded():
    data = with_sheet_changed(b"<worksheet", b'<!DOCTYPE w [<!ENTITY a "b">]><worksheet')
    with pytest.raises(ParlorError, match="damaged"):
        read_list(data)


def understated():
    data = bytearray(archive({"xl/workbook.xml": bytes(6_000_000)}))
    size_at = data.rindex(b"PK\x01\x02") + 24
    data[size_at : size_at + 4] = (100).to_bytes(4, "little")
    return bytes(data)


REFUSED = {
    "PDF": b"%PDF-1.7\n",
    r"\.xls\)": OLD_OFFICE + bytes(500),
    "password": OLD_OFFICE + "EncryptedPackage".encode("utf-16-le"),
    r"\.docx": archive({"word/document.xml": ""}),
    r"\.ods": archive({"content.xml": ""}),
    "Numbers": archive({"Index/Document.iwa": ""}),
    "zip archive": archive({"words.txt": "cat"}),
    "RTF": rb"{\rtf1\ansi cat}",
    "HTML": "<!DOCTYPE html><p>cat".encode("utf-16"),
    "image": b"\x89PNG\r\n\x1a\n",
    "damaged": workbook(Pets=PETS)[:900],
    "is damaged": understated(),
    "Unpacked": archive({"xl/a.xml": bytes(3_000_000), "xl/b.xml": bytes(3_000_000)}),
    "5 MB": b"a" * 5_000_001,
    "not a text file": random.Random(1).randbytes(2000),
    "No words": b" \r\n",
}


@pytest.mark.parametrize("cause", REFUSED)
def test_what_is_no_list_is_named(cause):
    assert not is_workbook(REFUSED[cause])
    with pytest.raises(ParlorError, match=cause):
        read_list(REFUSED[cause])


def test_damage_anywhere_is_only_ever_refused():
    chance, whole = random.Random(2), workbook(Pets=PETS)
    for _ in range(60):
        data = bytearray(whole)
        data[chance.randrange(len(data))] = chance.randrange(256)
        with contextlib.suppress(ParlorError):
            assert read_list(bytes(data)).entries == ENTRIES


def test_text_needs_no_spreadsheet_library():
    script = (
        "import sys; from game.classroom.reader.reader import read_contents as read; read(b'cat');"
        "assert not {'openpyxl', 'defusedxml'} & set(sys.modules)"
    )
    subprocess.run([sys.executable, "-c", script], check=True)


def test_the_command(tmp_path):
    file = tmp_path / "misnamed.txt"
    file.write_bytes(workbook(Empty=[], Pets=PETS))
    done = parlor("words", "read", file)
    assert done.stdout == "cat\tit purrs\ndog\tit barks\nhen\tit clucks\n"
    assert done.stderr == ""
    done = parlor("words", "read", file, "--sheet", 2, "--column", 2, "--verbose")
    assert done.stdout.startswith("it purrs\tcat\n")
    assert "“Word Clue”: a heading" in done.stderr
    assert_refused(parlor("words", "read", file, "--sheet", 1), "No words")
