import json
import re

import pytest

from game.core.errors import ParlorError
from game.core.messages import PLACEHOLDER, Message, Writer, sentences
from game.sitebuild.catalogues import check, update
from game.sitebuild.extraction import IN_A_SCRIPT, all_templates, reworded
from game.sitebuild.files import PACKAGE
from game.sitebuild.languages import LOCALES, languages_in
from tests.language.pseudo import pseudo

CARDS = "{cards:# card|# cards}"


def write_po(path, *entries, plural=""):
    header = f'"Plural-Forms: {plural}\\n"\n' if plural else ""
    path.write_text(
        f'msgid ""\nmsgstr "Content-Type: text/plain; charset=utf-8\\n"\n{header}\n'
        + "\n".join(f'msgid {json.dumps(id)}\nmsgstr "{text}"\n' for id, text in entries),
        encoding="utf-8",
    )


def test_a_catalogue_gives_a_language_its_direction_and_its_finished_templates(tmp_path):
    write_po(tmp_path / "he.po", ("Credits", "תודות"), ("Close", ""))
    with (tmp_path / "he.po").open("a") as file:
        file.write('\n#, fuzzy\nmsgid "Copied."\nmsgstr "?"\n')
    write_po(tmp_path / "pt_BR.po")
    hebrew, brazilian = languages_in(tmp_path)
    assert hebrew.direction == "rtl"
    assert hebrew.templates == {"Credits": "תודות"}
    assert brazilian.tag == "pt-BR"
    assert brazilian.direction == "ltr"


@pytest.mark.parametrize(("cards", "worded"), [(1, "1 a"), (2, "2 b"), (5, "5 c"), (302, "302 b")])
def test_plurals_follow_the_catalogue_s_own_rule(tmp_path, cards, worded):
    rule = "nplurals=3; plural=(n==1 ? 0 : n%10==2 ? 1 : 2);"
    write_po(tmp_path / "fr.po", (CARDS, "{cards:# a|# b|# c}"), plural=rule)
    (language,) = languages_in(tmp_path)
    assert Writer(language, str, str).write(Message(CARDS, {"cards": cards})) == worded


@pytest.mark.parametrize(
    ("tag", "forms", "numbers", "worded"),
    [
        ("ar", "z|o|t|# f|# m|# x", (0, 1, 2, 3, 11, 100, 1103), "z,o,t,3 f,11 m,100 x,1,103 f"),
        ("uk", "# o|# f|# m", (1, 11, 21, 22, 1000), "1 o,11 m,21 o,22 f,1\xa0000 m"),
        ("pl", "# o|# f|# m", (1, 12, 21, 22), "1 o,12 m,21 m,22 f"),
        ("he", "o|t|# x", (0, 1, 2, 20), "0 x,o,t,20 x"),
        ("fr", "# o|# x", (0, 1, 1.5, 2), "0 o,1 o,1,5 o,2 x"),
        ("zh", "#张", (1, 2), "1张,2张"),
    ],
)
def test_a_new_catalogue_has_its_language_s_plurals(tmp_path, tag, forms, numbers, worded):
    path = tmp_path / f"{tag}.po"
    update(path)
    with path.open("a", encoding="utf-8") as file:
        file.write(f'\nmsgid "{{n}} left"\nmsgstr "{{n:{forms}}}"\n')
    writer = Writer(*languages_in(tmp_path), str, str)
    assert ",".join(writer.write(Message("{n} left", {"n": n})) for n in numbers) == worded


@pytest.mark.parametrize(
    ("english", "text", "fault"),
    [
        (CARDS, "Karten", "is missing"),
        (CARDS, "{cards} {more}", "not in the English"),
        (CARDS, "{cards} {cards:# Karte", "a brace"),
        (CARDS, "{cards:# a|# b|# c}", "needs 2 plural forms, not 3"),
        (CARDS, "{cards:Karten}", "needs a #"),
        ("{who:whose} go", "{who:whose} Zug", "write out its forms"),
        ("{who} won", "{who:#|#|#|#}", "2 or 3 forms"),
        ("{items:, }", "{items}", "is a list"),
        ("{points:+}", "{points}", "needs its :"),
        ("**Lay** it", "**Leg sie", "no partner"),
    ],
)
def test_a_translation_with_a_wrong_placeholder_is_refused(tmp_path, english, text, fault):
    write_po(tmp_path / "de.po", (english, text))
    with pytest.raises(ParlorError, match=rf"de\.po.*{fault}"):
        languages_in(tmp_path)


def test_a_catalogue_that_is_named_after_no_language_is_refused(tmp_path):
    write_po(tmp_path / "mine.po")
    with pytest.raises(ParlorError, match="not named after a language"):
        languages_in(tmp_path)


def test_updating_keeps_translations_and_adds_the_templates_of_python_scripts_and_pages(tmp_path):
    write_po(path := tmp_path / "fr.po", ("Credits", "Crédits"))
    update(path)
    assert languages_in(tmp_path)[0].templates == {"Credits": "Crédits"}
    text = path.read_text(encoding="utf-8")
    for template in ("Nobody wins.", "The file {file} arrived damaged.", "Hear it again", "Lions"):
        assert f'msgid "{template}"' in text
    assert 'msgctxt "start a game"\nmsgid "Play"' in text


@pytest.mark.parametrize(("tag", "needs_all"), [("es", True), ("uk", False)])
def test_the_check_lists_what_a_language_of_its_kind_lacks(tmp_path, tag, needs_all):
    write_po(path := tmp_path / f"{tag}.po", ("Join", "?"))
    faults = "\n".join(check(path))
    assert "'What is your name?'" in faults
    assert "'Join'" not in faults
    assert ("'Markbook'" in faults) == needs_all


@pytest.mark.parametrize("path", sorted(LOCALES.glob("*.po")), ids=lambda path: path.stem)
def test_a_catalogue_that_ships_is_whole_and_sound(path):
    assert list(check(path)) == []


def test_a_page_s_texts_and_labels_are_worded_and_its_code_is_not():
    page = '<!-- a > b --><p aria-label="One" id="two">Tom &amp; Al</p>\n<script>a > b</script>'
    assert reworded(page, str.upper) == page.replace("One", "ONE").replace(
        "Tom &amp; Al", "TOM &amp; AL"
    )


def test_every_message_in_a_script_has_a_template_that_the_build_can_find():
    for path in (PACKAGE / "static").rglob("*.js"):
        source = path.read_text(encoding="utf-8")
        assert len(re.findall(r"\bmsg\(", source)) == len(IN_A_SCRIPT.findall(source)), path


def test_the_pseudo_language_keeps_every_placeholder_and_no_other_latin():
    for template in all_templates():
        names = [name for name, _ in PLACEHOLDER.findall(template)]
        assert [name for name, _ in PLACEHOLDER.findall(pseudo(template))] == names
        assert not re.search("[A-Za-z]", re.sub(r"\{\w+", "", pseudo(template)))


def test_chinese_puts_nothing_between_sentences():
    (chinese,) = (each for each in languages_in(LOCALES) if each.tag.startswith("zh"))
    assert Writer(chinese, str, str).write(sentences("一。", "二。")) == "一。二。"
