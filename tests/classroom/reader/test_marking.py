import pytest

from game.core.errors import BadSetup
from game.words.lists.answer_forms import answer_forms
from game.words.lists.languages import checked_language, guess_language, split_article
from game.words.lists.marking import Marking, MarkingRules

WORDS = ["mañana", "el año", "its", "it's", "were", "we're", "ice cream", "l’école", "sí", "sì"]
WORDS += ["Straße", "well-known", "שָׁלוֹם", "мой", "ёж", "¿Qué tal?", "δρόμος", "łódź"]


@pytest.mark.parametrize(
    ("typed", "strictly", "forgivingly"),
    [
        (" MAÑANA ", "mañana", "mañana"),
        ("man\u0303ana", "mañana", "mañana"),
        ("ma\u200bñana\ufeff", "mañana", "mañana"),
        ("manana", None, "mañana"),
        ("mánana", None, None),
        ("el ano", None, "el año"),
        ("año", None, None),
        ("its", "its", "its"),
        ("it’s", "it's", "it's"),
        ("i'ts", None, None),
        ("icecream", None, "ice cream"),
        ("l'école", "l’école", "l’école"),
        ("si", None, None),
        ("strasse", None, "Straße"),
        ("well known", None, "well-known"),
        ("שלום", "שָׁלוֹם", "שָׁלוֹם"),
        ("мои", None, None),
        ("еж", None, "ёж"),
        ("qué tal", "¿Qué tal?", "¿Qué tal?"),
        ("ΔΡΟΜΟΣ", "δρόμος", "δρόμος"),
        ("lodz", None, "łódź"),
        ("", None, None),
    ],
)
def test_c9_a_word_keeps_its_marks(typed, strictly, forgivingly):
    assert Marking(WORDS, MarkingRules("es", True)).entry_meant(typed) == strictly
    assert Marking(WORDS, MarkingRules("es")).entry_meant(typed) == forgivingly


FIRST_TRIES = [
    ("tr", "strict", "kız", "KIZ", True),
    ("tr", "strict", "ışık", "Işık", True),
    ("tr", "strict", "Işıl", "işıl", False),
    ("ja", "forgiving", "かぎ", "かき", False),
    ("ja", "forgiving", "パン", "ハン", False),
    ("ro", "strict", "școală", "şcoală", True),
    ("fa", "strict", "کتاب", "كتاب", True),
    ("en", "strict", "cat", "ｃａｔ", True),
    ("de", "strict", "Straße", "STRASSE", True),
    ("de", "forgiving", "schön", "schoen", True),
    ("en", "capitals", "February", "february", False),
    ("de", "capitals", "der Hund", "der hund", False),
    ("es", "strict", "bueno, buena", "buena", True),
    ("es", "strict", "tener (ie)", "tener", True),
    ("fr", "strict", "heureux, -euse", "heureuse", True),
    ("es", "strict", "el/la estudiante", "la estudiante", True),
    ("en", "forgiving", "3.5 km", "35 km", False),
    ("el", "strict", "οδός", "ΟΔΟΣ", True),
]


@pytest.mark.parametrize(
    ("language", "setting", "word", "typed", "right"),
    [
        *FIRST_TRIES,
        ("tr", "strict", "kişi", "KİŞİ", True),
        ("tr", "strict", "kişi", "KIŞI", False),
        ("tr", "forgiving", "kişi", "KISI", True),
        ("tr", "strict", "İzmir", "izmir", True),
        ("tr", "capitals", "İzmir", "izmir", False),
        ("en", "strict", "city", "CİTY", True),
        ("ja", "strict", "パン", "ﾊﾟﾝ", True),
        ("ja", "strict", "かぎ", "かき゛", True),
        ("ja", "strict", "はい。", "はい", True),
        ("ko", "forgiving", "한", "하", False),
        ("hi", "forgiving", "मेला", "मला", False),
        ("ta", "forgiving", "கொடி", "கெடி", False),
        ("th", "forgiving", "น้ำ", "นำ", False),
        ("th", "strict", "น้ำ", "น้\u0e4d\u0e32", True),
        ("fa", "strict", "ایران", "ايران", True),
        ("de", "strict", "schön", "schoen", False),
        ("de", "strict", "Straße", "Strasse", False),
        ("de", "forgiving", "Übung", "Uebung", True),
        ("de", "forgiving", "schon", "schoen", False),
        ("fi", "forgiving", "yö", "yoe", False),
        ("da", "forgiving", "blå", "blaa", True),
        ("de", "capitals", "der Hund", "DER HUND", True),
        ("en", "strict", "February", "february", True),
        ("es", "strict", "bueno, buena", "bueno, buena", True),
        ("es", "strict", "tener (ie)", "ie", False),
        ("en", "strict", "3.5", "35", False),
        ("en", "strict", "3.5", "3.5.", True),
        ("en", "forgiving", "35", "3.5", False),
        ("de", "forgiving", "3,5", "35", False),
        ("en", "forgiving", "1/2", "12", False),
        ("en", "forgiving", "-5", "5", False),
        ("en", "forgiving", "1,000", "1000", True),
        ("el", "strict", "οδός", "Οδος", False),
        ("fr", "strict", "été", "ETE", False),
        ("fa", "strict", "۱۲", "١٢", True),
        ("fa", "strict", "علی", "على", True),
        ("ar", "strict", "علي", "على", False),
        ("en", "strict", '"hello"', "“hello”", True),
    ],
)
def test_c12_marking_follows_the_language(language, setting, word, typed, right):
    rules = MarkingRules(language, setting != "forgiving", capitals_count=setting == "capitals")
    assert Marking([word], rules).accepts(typed, word) == right


@pytest.mark.parametrize(
    ("word", "forms"),
    [
        ("bueno, buena", "bueno|buena"),
        ("malo, -a", "malo|mala"),
        ("alto/a", "alto|alta"),
        ("el niño / la niña", "el niño|la niña"),
        ("der Hund, -e", "der Hund"),
        ("tener (ie)", "tener"),
        ("(to) run", "run"),
        ("petit(e)", "petit|petite"),
        ("猫（ねこ）", "猫"),
        ("heureux, -euse", "heureux|heureuse"),
        ("heureux, euse", "heureux|heureuse"),
        ("heureux(se)", "heureux|heureuse"),
        ("actif, -ive", "actif|active"),
        ("acteur, -trice", "acteur|actrice"),
        ("italien, -ienne", "italien|italienne"),
        ("bon, -ne", "bon|bonne"),
        ("blanc, -che", "blanc|blanche"),
        ("inglés, -esa", "inglés|inglesa"),
        ("alemán, -a", "alemán|alemana"),
        ("bueno, -na", "bueno|buena"),
        ("bueno(a)", "bueno|buena"),
        ("bueno/buena", "bueno|buena"),
        ("canción, -es", "canción|canciones"),
        ("bello, -i", "bello|belli"),
        ("amica, -che", "amica|amiche"),
        ("puella, -ae", "puella|puellae"),
        ("puella, -ae, f.", "puella|puellae"),
        ("bonus, -a, -um", "bonus|bona|bonum"),
        ("новый, -ая", "новый|новая"),
        ("hope, -ing", "hope|hoping"),
        ("corpus, -oris", "corpus"),
        ("Bueno, buena", "Bueno|buena"),
        ("Lehrer, Lehrerin", "Lehrer|Lehrerin"),
        ("das Haus, Häuser", "das Haus"),
        ("der Apfel, ¨", "der Apfel"),
        ("el/la estudiante", "el estudiante|la estudiante"),
        ("el/la amigo/a", "el amigo|la amiga"),
        ("un(e) ami(e)", "un ami|une amie"),
        ("colo(u)r", "color|colour"),
        ("tener(ie)", "tener"),
        ("vestirse(e-i)", "vestirse"),
        *((each, each) for each in ("Paris, France", "turn on/off", "km/h", "salt, sea salt")),
        *((each, each) for each in ("go, went, gone", "yes, please", "and/or", "1,000", "(ie)")),
    ],
)
def test_an_entry_may_stand_for_several_answers(word, forms):
    assert answer_forms(word) == forms.split("|")


def test_the_entry_that_was_asked_for_is_right_though_another_is_spelt_the_same():
    marking = Marking(["Polish", "polish", "bueno", "bueno, buena"], MarkingRules("en"))
    assert marking.accepts("polish", "polish")
    assert marking.accepts("bueno", "bueno, buena")


def test_an_optional_article_may_be_left_out_but_not_be_wrong():
    marking = Marking(["el año", "el capital", "la capital"], MarkingRules("es", True, True))
    assert [marking.entry_meant(typed) for typed in ("año", "el año", "la año", "capital")] == [
        *("el año", "el año", None, None)
    ]
    assert marking.candidates("capital") == ["el capital", "la capital"]
    assert split_article("L’école", "fr-CA") == ("L’", "école")


@pytest.mark.parametrize(
    ("words", "tag"),
    [
        ("cat,dog,café,because,friend,people", "en"),
        ("el año,la casa,perro", "es"),
        ("le chat,l'école,la maison", "fr"),
        ("der Hund,die Katze", "de"),
        ("żółw,kot,pies", "pl"),
        ("σπίτι,νερό", "el"),
        ("дом,кот", "ru"),
        ("שלום,בית", "he"),
        ("ねこ,学校,先生", "ja"),
        ("学校,朋友", "zh"),
        ("학교,친구", "ko"),
        ("क्षमा,घर", "hi"),
        ("น้ำ,แมว", "th"),
        ("كتاب,قلم", "ar"),
        ("کتاب,پدر", "fa"),
        ("nước,mèo", "vi"),
        ("", "en"),
    ],
)
def test_a_list_s_language_is_guessed(words, tag):
    assert guess_language(words.split(",")) == tag


def test_a_language_is_a_tag():
    assert checked_language("ES_MX") == "es-MX"
    with pytest.raises(BadSetup, match="such as es"):
        checked_language("<b>")
