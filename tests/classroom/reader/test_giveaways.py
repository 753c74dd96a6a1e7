import pytest

from game.words.lists.entries import ListEntry
from game.words.lists.giveaways import likeliest_meant, safe_clue


@pytest.mark.parametrize(
    ("word", "clue", "shown"),
    [
        ("cat", "Cats scatter when a cat is cross", "___s scatter when a ___ is cross"),
        ("an", "an ant and an egg", "___ ant and ___ egg"),
        ("el año", "Un ano tiene doce meses", "Un ___ tiene doce meses"),
        ("it's", "It’s short for it is", "___ short for it is"),
        ("hotel", "Hotel!", ""),
        ("el hotel", "the hotel", "the hotel"),
        ("el actor", "actor, performer", "actor, performer"),
        ("el hotel", "vivo en un hotel", "vivo en un ___"),
        ("como", "yo como", "yo ___"),
        ("tener (ie)", "Quiero tener un perro", "Quiero ___ un perro"),
        ("el perro", "🐕", "🐕"),
        ("por ciento", "%", "%"),
        ("猫", "私は猫が好きです", "私は___が好きです"),
        ("かぎ", "かきとかぎ", "かきと___"),
        ("집", "집에 가요", "___에 가요"),
        ("น้ำ", "ฉันดื่มน้ำ", "ฉันดื่ม___"),
        ("घर", "यह मेरा घर है", "यह मेरा ___ है"),
        ("sol", "the sun", "the sun"),
        ("el chocolate", "hot chocolate", "hot chocolate"),
        ("el chocolate", "bebo chocolate", "bebo ___"),
        ("el hotel", "The hotel.", "The hotel."),
        ("el hotel", "a hotel", "a hotel"),
        ("perro", "a perro ladra", "a ___ ladra"),
    ],
)
def test_a_clue_never_spells_its_own_word(word, clue, shown):
    assert safe_clue(ListEntry(word, clue), "es") == shown


@pytest.mark.parametrize(
    ("clue", "shown"), [("el hotel", "el hotel"), ("a big hotel", "a big ___")]
)
def test_an_english_word_s_translation_is_known_by_its_article(clue, shown):
    assert safe_clue(ListEntry("hotel", clue), "en") == shown


@pytest.mark.parametrize(
    ("language", "word", "clue", "shown"),
    [
        ("fr", "la table", "dining table", "dining table"),
        ("fr", "la table", "folding table", "folding table"),
        ("fr", "la table", "grande table", "grande ___"),
        ("pt", "casa", "A casa azul", "A ___ azul"),
        ("pt", "a casa", "a casa", ""),
        ("pl", "kot", "To kot.", "To ___."),
        ("ja", "CD", "CDをききます", "___をききます"),
        ("ja", "DVD", "これはDVDです", "これは___です"),
    ],
)
def test_a_translation_is_told_from_the_list_s_own_language(language, word, clue, shown):
    assert safe_clue(ListEntry(word, clue), language) == shown


@pytest.mark.parametrize(("typed", "meant"), [("sed", "said"), ("nino", "niño"), ("zebra", "")])
def test_a_near_miss_is_matched_to_its_entry(typed, meant):
    assert likeliest_meant(typed, ["said", "niño", "because"]) == meant
