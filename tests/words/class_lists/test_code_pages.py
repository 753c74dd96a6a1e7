import pytest

from game.core.errors import ParlorError
from game.sitebuild.bytecode import LATE_IMPORTS
from game.words.code_pages import CODE_PAGES
from game.words.text import decode_text, other_readings


@pytest.mark.parametrize(
    ("text", "codec", "language"),
    [
        ("čaj\nkůň", "cp1250", "cs"),
        ("żółć\nłódź\nżółw", "cp1250", "pl-PL"),
        ("кот\tcat\nчай\ttea", "cp1251", "ru"),
        ("я\nты", "cp1251", "uk-UA"),
        ("γάτα\nνερό", "cp1253", "el"),
        ("ağaç\nkuş", "cp1254", "tr"),
        ("מים\nכלב", "cp1255", "he"),
        ("كتاب\nقلم", "cp1256", "ar-EG"),
        ("ačiū\nžuvis", "cp1257", "lt"),
        ("piñata\ncafé", "cp1252", "en-GB"),
        ("piñata\ncafé", "cp1252", "ru"),
        ("מים\nכלב", "cp1255", "pl"),
        ("čaj\nпривет", "utf-8", "el"),
    ],
)
def test_the_language_chooses_the_code_page(text, codec, language):
    assert decode_text(text.encode(codec), language=language) == text


def test_a_named_encoding_overrules_the_language_but_not_a_unicode_mark():
    assert decode_text("piñata".encode("cp1252"), "latin-1", "pl") == "piñata"
    assert decode_text("čaj".encode("utf-16"), "cp1250") == "čaj"


@pytest.mark.parametrize(
    ("name", "cause"), [("klingon", "no encoding"), ("hex", "no encoding"), ("utf-8", "isn't in")]
)
def test_a_wrong_encoding_is_named(name, cause):
    with pytest.raises(ParlorError, match=f"{cause} “{name}”"):
        decode_text("čaj".encode("cp1250"), name)


def test_only_old_text_has_other_readings():
    readings = other_readings("voda, čaj".encode("cp1250"))
    assert (readings["cp1250"], readings["cp1252"]) == ("čaj", "èaj")
    assert other_readings("čaj".encode()) == other_readings("čaj".encode("utf-16")) == {}


def test_the_site_has_every_code_page():
    assert {f"encodings.{codec.replace('-', '_')}" for codec in CODE_PAGES} <= set(
        LATE_IMPORTS["code-classroom"]
    )
