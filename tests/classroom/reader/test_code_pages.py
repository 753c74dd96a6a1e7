import pytest

from game.core.errors import ParlorError
from game.sitebuild.bytecode import LATE_IMPORTS
from game.words.text import CODE_PAGES, decode_text, other_readings


@pytest.mark.parametrize(
    ("text", "codec"),
    [
        ("čaj\nkůň", "cp1250"),
        ("żaba;frog\r\nłyżka;spoon\r\nksiężyc;moon", "cp1250"),
        ("кот\tcat\nчай\ttea", "cp1251"),
        ("γάτα\nνερό", "cp1253"),
        ("kapı;door\r\nyağmur;rain\r\nkış;winter", "cp1254"),
        ("מים\nכלב", "cp1255"),
        ("كتاب\nقلم", "cp1256"),
        ("ačiū\nžuvis", "cp1257"),
        ("น้ำ,water\nรถ,car\nแมว,cat", "cp874"),
        ("さかな,fish\nとり,bird\n先生,teacher", "cp932"),
        ("老师,teacher\n谢谢,thanks\n学校,school", "gbk"),
        ("學校,school\n謝謝,thanks", "big5"),
        ("고양이,cat\n학교,school", "cp949"),
        ("piñata\ncafé", "cp1252"),
        ("naïve\ncafé", "cp1252"),
        ("Muñoz\nOliver\nSmith", "cp1252"),
        ("erdő\ntűz\nkönyv", "cp1250"),
        ("it’s\ndon’t\ncat", "cp1252"),
        ("élève,pupil\nfenêtre,window", "mac-roman"),
        ("čaj\nпривет", "utf-8"),
    ],
)
def test_the_encoding_is_detected(text, codec):
    assert decode_text(text.encode(codec)) == text


def test_a_named_encoding_overrules_the_guess_but_not_a_unicode_mark():
    assert decode_text("čaj\nkůň".encode("cp1250"), "latin-1") == "èaj\nkùò"
    assert decode_text("čaj".encode("utf-16"), "cp1250") == "čaj"


@pytest.mark.parametrize(
    ("name", "cause"), [("klingon", "no encoding"), ("hex", "no encoding"), ("utf-8", "isn't in")]
)
def test_a_wrong_encoding_is_named(name, cause):
    with pytest.raises(ParlorError, match=f"{cause} “{name}”"):
        decode_text("čaj".encode("cp1250"), name)


def test_only_old_text_has_other_readings():
    readings = other_readings("voda, čaj".encode("cp1250"))
    assert readings["cp1250"] == "čaj"
    assert readings["cp1252"] == "èaj"
    assert other_readings("čaj".encode()) == other_readings("čaj".encode("utf-16")) == {}


def test_the_site_has_every_code_page():
    assert {f"encodings.{codec.replace('-', '_')}" for codec in CODE_PAGES} <= set(
        LATE_IMPORTS["code-classroom"]
    )
