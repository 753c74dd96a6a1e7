import json
import re

import pytest

from game.core.errors import ParlorError
from game.core.messages import PLACEHOLDER, Message, Writer
from game.sitebuild.extraction import IN_A_SCRIPT, all_templates, reworded
from game.sitebuild.files import PACKAGE
from game.sitebuild.languages import languages_in, update_catalogues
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


@pytest.mark.parametrize("text", ["cartes", "{cartes}", "{cards} {more}", "{cards:# carte"])
def test_a_translation_with_other_placeholders_is_refused(tmp_path, text):
    write_po(tmp_path / "fr.po", (CARDS, text))
    with pytest.raises(ParlorError, match=r"fr\.po.*placeholders"):
        languages_in(tmp_path)


def test_a_catalogue_that_is_named_after_no_language_is_refused(tmp_path):
    write_po(tmp_path / "mine.po")
    with pytest.raises(ParlorError, match="not named after a language"):
        languages_in(tmp_path)


def test_updating_keeps_translations_and_adds_the_templates_of_python_scripts_and_pages(tmp_path):
    write_po(tmp_path / "fr.po", ("Credits", "Crédits"), ("Gone from the source", "Parti"))
    update_catalogues(tmp_path, tmp_path / "messages.pot", ["he"])
    french, hebrew = languages_in(tmp_path)
    assert french.templates == {"Credits": "Crédits"}
    assert hebrew.templates == {}
    for name in ("messages.pot", "fr.po", "he.po"):
        text = (tmp_path / name).read_text(encoding="utf-8")
        for template in ("Nobody wins.", "The file {file} arrived damaged.", "Solve it", "Lions"):
            assert f'msgid "{template}"' in text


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
