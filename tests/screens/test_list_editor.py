import json

import pytest

from game.app.effects import Fetch
from tests.classroom.reader.files import document, items, paragraph
from tests.classroom.reports import set_practice
from tests.screens.visitor import Visitor, site_file

TERM = "# Autumn\n## Week 1\ncat\ndog\n## Week 2\nhen\ncat\n"


def kept(visitor):
    lists = (json.loads(text) for key, text in visitor.stored.items() if "parlor:list:" in key)
    return sorted((each["title"], each["text"], each["language"]) for each in lists)


def opened(data, **more):
    visitor = Visitor("edit-list", **more)
    return visitor.send("file", value="mine.txt", data=data)


def test_a_term_is_kept_as_separate_lists_or_one_of_them_or_all_together():
    visitor = Visitor("edit-list").fill("words", TERM)
    assert "Keep these 2 lists" in visitor.text
    assert "already in" not in visitor.text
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


def test_an_old_file_fetches_the_detector_and_offers_the_other_readings():
    visitor = opened("čaj\nkůň".encode("cp1250"))
    assert "code-encodings" in visitor.fetched
    assert '<option value="cp1250" selected>čaj, kůň (Central European)' in visitor.html
    assert "look wrong" in visitor.text
    assert ">èaj\nkùò\n<" in visitor.fill("encoding", "cp1252").reload().html


def test_unicode_needs_no_detector():
    visitor = opened("čaj".encode())
    assert "code-encodings" not in visitor.fetched
    assert "look wrong" not in visitor.text


def test_without_a_connection_the_encoding_can_still_be_chosen():
    visitor = Visitor("edit-list")
    visitor.online = False
    visitor.send("file", value="mine.txt", data="собака\nкошка".encode("cp1251"))
    assert "could not be downloaded" in visitor.text
    assert kept(visitor.fill("encoding", "cp1251").tap("save")) == [("mine", "собака\nкошка", "ru")]


def test_a_class_roll_is_detected_too():
    data = "Łukasz Wójcik\nZofia Dąbrowska".encode("cp1250")
    assert "Dąbrowska" in Visitor("edit-class").send("file", value="4B.csv", data=data).text


@pytest.mark.parametrize(
    ("words", "language"),
    [
        ("because,friend,island,necessary", "en"),
        ("Monday,Tuesday,February", "en"),
        ("photosynthesis,chlorophyll,stomata", "en"),
        ("café,menu,waiter,table", "en"),
        ("la table,le train,une rose", "fr"),
        ("la table,le train", ""),
        ("ねこ,学校", "ja"),
        ("дом,кот", "ru"),
        ("perro,gato,casa", ""),
        ("rouge,bleu,vert,noir", ""),
        ("été,bébé,vélo", ""),
        ("Hund,Katze,Maus", ""),
        ("ねこ cat,いぬ dog", "ja"),
    ],
)
def test_the_teacher_is_asked_only_if_the_words_do_not_show_their_language(words, language):
    visitor = Visitor("edit-list").fill("words", words.replace(",", "\n"))
    assert visitor.has("which-language") == (not language)
    assert [each[2] for each in kept(visitor.tap("save"))] == ([language] if language else [])


def test_a_list_is_kept_once_its_language_is_chosen():
    visitor = Visitor("edit-list").fill("words", "perro\ngato\ncasa").tap("save")
    assert "Choose the words’ language first." in visitor.text
    assert kept(visitor.fill("list-language", "es").tap("save"))[0][2] == "es"


def test_a_list_that_is_kept_before_the_dictionary_comes_waits_for_it():
    class Slow(Visitor):
        def perform(self, effect):
            if effect != Fetch("dictionary-english"):
                super().perform(effect)

    visitor = Slow("edit-list").fill("words", "cat\ndog").tap("save")
    assert kept(visitor) == []
    visitor.send("fetched dictionary-english", data=site_file("dictionary-english"))
    assert kept(visitor) == [("My list", "cat\ndog", "en")]


@pytest.mark.parametrize(
    ("words", "counts"),
    [
        ("because,February,friend", True),
        ("February,because,friend", True),
        ("Monday,Tuesday,Friday", True),
        ("der Hund,die Katze", True),
        ("because,friend,island", False),
        ("Because,friend,island", False),
        ("Because,Friend,February", False),
        ("Because,Friend,Island,people", False),
        ("Der Hund,Die Katze", False),
        ("CAT,DOG,MAY", False),
        ("Groß,Klein,Schön,Müde,Alt", False),
        ("Groß,klein,schön", False),
        ("Fuß,schön,Tür", True),
        ("Übung,Größe,Prüfung,Fähigkeit", True),
    ],
)
def test_capitals_are_guessed_and_go_into_the_pupils_link(words, counts):
    visitor = Visitor("edit-list").fill("words", words.replace(",", "\n"))
    assert ("won’t do for" in visitor.text) == counts
    assert ("capitals=count" in set_practice(visitor.tap("save"))) == counts


def test_the_teacher_s_choice_of_capitals_outlasts_a_reload_and_an_edit():
    visitor = Visitor("edit-list").fill("words", "because\nFebruary").tap("capitals-ignore")
    visitor.reload().tap("save", "edit-list")
    assert "capitals" not in set_practice(visitor.tap("save"))


@pytest.mark.parametrize("half", ["\ud800", "\\ud800"])
@pytest.mark.parametrize("field", ["title", "text", "language", "capitals"])
def test_half_a_surrogate_pair_in_a_backup_is_mended(field, half):
    record = json.dumps({"title": "Pets", "text": "cat", field: "en@"}).replace("@", half)
    data = json.dumps({"format": 1, "backup": {"parlor:list:a": record}}).encode()
    teacher = Visitor("teachers").send("import", value="backup.json", data=data)
    assert "Added 1 word list" in teacher.text
    assert "#practice&" in set_practice(teacher)
    assert "\ud800" not in teacher.html + "".join(teacher.stored.values())


def test_a_document_fetches_its_reader_first():
    data = document(paragraph("Pets", "Titel"), items("cat", "hen"))
    assert "could not be downloaded" in opened(data, online=False).text
    visitor = opened(data).tap("save")
    assert "code-workbooks" in visitor.fetched
    assert kept(visitor) == [("Pets", "cat\nhen", "en")]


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
