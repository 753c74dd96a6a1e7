import contextlib
import random

import pytest

from game.core.errors import ParlorError
from tests.classroom.reader.files import (
    NUMBERED,
    archive,
    document,
    items,
    paragraph,
    read_list,
    table,
)

WORDS = ["otter", "piñata", "ice cream", "R&B", "rosé", "o'clock"]
PETS = [("cat", "it purrs, and hunts"), ("dog", 'it says "woof"'), ("hen", "it clucks")]
TAB_STOP = '<w:tabs><w:tab w:val="left" w:pos="720"/></w:tabs>'


@pytest.mark.parametrize(
    "blocks",
    [
        [*map(paragraph, WORDS)],
        [paragraph("Our trip", "Titel"), paragraph("Learn these, then write them."), items(*WORDS)],
        [paragraph("Our trip", bold=True), *(paragraph(word, "Liste") for word in WORDS)],
        [paragraph(word, bold=True) for word in WORDS],
        [paragraph("Name: ______"), *(paragraph(f"{word}\t_____") for word in WORDS)],
        [table(WORDS[:3], WORDS[3:])],
        [table([items(*WORDS[:3]), items(*WORDS[3:])])],
        [table(*([items(WORDS[at]), items(WORDS[at + 3])] for at in range(3)))],
        [table(*([f"{at + 1}. {WORDS[at]}", f"{at + 6}. {WORDS[at + 3]}"] for at in range(3)))],
        [table(["Word", "Look", "Cover", "Write"], *([word, "", "", ""] for word in WORDS))],
        [table(["Spellings", "1st try", "2nd try"], *([word, "", ""] for word in WORDS))],
    ],
)
def test_words(blocks):
    assert list(read_list(document(*blocks)).entries) == [(word, "") for word in WORDS]


@pytest.mark.parametrize(
    "blocks",
    [
        [paragraph("Pets", "berschrift1"), table(("Word", "Meaning"), *PETS)],
        [paragraph("Learn these words for Friday."), table(*PETS), paragraph("Good luck, all!")],
        [table(*((word, clue.replace(" ", "\n", 1)) for word, clue in PETS))],
        [table(*((paragraph("", settings=NUMBERED), *pet) for pet in PETS))],
        [paragraph("\t".join(pet), settings=TAB_STOP) for pet in PETS],
        [items(*map(" – ".join, PETS))],
    ],
)
def test_words_with_clues(blocks):
    assert list(read_list(document(*blocks)).entries) == PETS


def test_only_what_the_page_shows_is_read():
    changed = (
        "<w:p><w:del><w:r><w:delText>cot</w:delText></w:r></w:del><w:ins><w:r><w:t>cat</w:t></w:r>"
        "</w:ins><w:r><w:rPr><w:vanish/></w:rPr><w:t>s</w:t></w:r></w:p>"
    )
    box = (
        f"<w:p><w:r><w:pict><w:txbxContent>{paragraph('hen')}</w:txbxContent></w:pict></w:r></w:p>"
    )
    broken = (
        "<w:p><w:r><w:t>x</w:t><w:noBreakHyphen/><w:t>ray</w:t><w:br/><w:t>dog</w:t></w:r></w:p>"
    )
    entries = read_list(document(changed, box, broken)).entries
    assert [word for word, _ in entries] == ["cat", "hen", "x-ray", "dog"]


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (document(items("cat"), doctype='<!DOCTYPE w [<!ENTITY a "b">]>'), "document is damaged"),
        (document(items("cat"), doctype="<!DOCTYPE w>"), "document is damaged"),
        (document("<w:sdt>" * 5000, "</w:sdt>" * 5000), "document is damaged"),
        (document(items("cat"))[:300], "document is damaged"),
        (archive({"word/document.xml": bytes(5_000_001)}), "Unpacked, the document"),
        (document(paragraph("")), "No words"),
    ],
    ids=range(6),
)
def test_what_can_not_be_read_is_named(data, cause):
    with pytest.raises(ParlorError, match=cause):
        read_list(data)


def test_damage_anywhere_is_only_ever_refused():
    chance, whole = random.Random(3), document(table(*PETS))
    for _ in range(60):
        data = bytearray(whole)
        data[chance.randrange(4, len(data))] = chance.randrange(256)
        with contextlib.suppress(ParlorError):
            assert list(read_list(bytes(data)).entries) == PETS
