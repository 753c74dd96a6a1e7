import json

from game.app.device import Device
from tests.screens.visitor import Visitor
from tests.words.class_lists.files import document, items, paragraph

TERM = "# Autumn\n## Week 1\ncat\ndog\n## Week 2\nhen\ncat\n"


def kept(visitor):
    lists = (json.loads(text) for key, text in visitor.stored.items() if "parlor:list:" in key)
    return sorted((each["title"], each["text"], each["language"]) for each in lists)


def opened(data, language="en", **more):
    visitor = Visitor("edit-list", device=Device(language=language), **more)
    return visitor.send("file", value="mine.txt", data=data)


def test_a_term_is_kept_as_separate_lists_or_one_of_them_or_all_together():
    visitor = Visitor("edit-list").fill("words", TERM)
    assert ("Keep these 2 lists" in visitor.text, "already in" in visitor.text) == (True, False)
    assert kept(visitor.tap("save")) == [("Week 1", "cat\ndog", "en"), ("Week 2", "hen\ncat", "en")]
    one = opened(TERM.encode()).fill("section", "1").reload().tap("save")
    assert kept(one) == [("Week 2", "hen\ncat", "en")]
    together = opened(TERM.encode()).fill("section", "together").reload().tap("save")
    assert kept(together) == [("Autumn", "cat\ndog\nhen", "en")]


def test_a_typed_name_goes_before_each_heading_and_the_edited_list_stays():
    visitor = Visitor("edit-list").fill("words", "fox").fill("title", "4B").tap("save", "edit-list")
    visitor.fill("words", TERM).fill("section", "each").tap("save")
    assert [title for title, *_ in kept(visitor)] == ["4B", "4B: Week 1", "4B: Week 2"]


def test_the_language_is_guessed_and_a_chosen_one_outlasts_a_reload_and_an_edit():
    visitor = Visitor("edit-list").fill("words", "el año\nla niña")
    assert '<option value="es" selected>' in visitor.html
    visitor.fill("list-language", "pt").reload().tap("save", "edit-list")
    assert kept(visitor.fill("words", "cat").tap("save")) == [("My list", "cat", "pt")]


def test_an_old_file_goes_by_the_browser_s_language_and_offers_the_other_readings():
    data = "čaj\nvoda".encode("cp1250")
    assert kept(opened(data, "cs-CZ").tap("save"))[0][1] == "čaj\nvoda"
    visitor = opened(data)
    assert "čaj (Central European)" in visitor.text
    assert "look wrong" in visitor.text
    assert "look wrong" not in opened("čaj".encode()).text
    assert kept(visitor.fill("encoding", "cp1250").reload().tap("save"))[0][1] == "čaj\nvoda"


def test_a_file_in_an_unknown_code_page_can_still_be_read():
    visitor = opened("собака\nкнига\nкошка".encode("cp1251"))
    assert "Choose its encoding" in visitor.text
    assert kept(visitor.fill("encoding", "cp1251").tap("save"))[0][1:] == (
        "собака\nкнига\nкошка",
        "ru",
    )


def test_a_document_fetches_its_reader_first():
    data = document(paragraph("Pets", "Titel"), items("cat", "hen"))
    assert "could not be downloaded" in opened(data, online=False).text
    visitor = opened(data).tap("save")
    assert ("code-workbooks" in visitor.fetched, kept(visitor)) == (
        True,
        [("Pets", "cat\nhen", "en")],
    )


def test_every_entry_that_a_game_can_not_play_is_named():
    words = [f"γάτα{letter}" for letter in "αβγδεζηθικλμ"]
    visitor = Visitor("edit-list").fill("words", "\n".join(words))
    assert all(f"{word} (" in visitor.text for word in words)
    assert visitor.text.count("Practice plays every entry") == 1


def test_an_export_comes_back_the_same_through_the_editor():
    text = '+plus\t=1;-2\n-ing\n\'@home\nsudden(ly)\t<b>"so"</b>\nhot/cold\nWeek 1\nPolish\npolish'
    stored = {"parlor:list:a": json.dumps({"title": "Odd", "text": text})}
    teacher = Visitor("edit-list=a", stored).tap("save", "export-list")
    assert kept(teacher)[0][1] == text
    assert kept(opened(teacher.effects[-1].text.encode()).reload().tap("save"))[0][1] == text
