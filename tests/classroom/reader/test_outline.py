"""What stands round a list: its name, a letter's sentences, and bold type."""

import pytest

from game.classroom.reader.reader import read_contents
from tests.classroom.reader.files import document, paragraph, read_list

SENTENCES = ["Open your books.", "Sit down, please.", "Listen!", "I have finished."]
GREETINGS = ["Buenos días", "¿Qué tal?", "Muy bien, gracias.", "Adiós", "Hasta luego"]
WRAPPED = ["delta - land at the mouth of a", "river", "source - where it starts"]
SIGNED = "\n\nKind regards,\nMiss Oke"


def words(source):
    return [word for word, _ in read_list(source).entries]


@pytest.mark.parametrize(
    "source",
    [
        document(*(paragraph(line, bold=True) for line in WRAPPED)),
        document(paragraph("Rivers"), *(paragraph(line, bold=True) for line in WRAPPED)),
        "\n".join(f"**{line}**" for line in WRAPPED),
    ],
    ids=["all bold", "under a plain title", "markdown"],
)
def test_a_clue_that_wraps_in_bold_is_joined(source):
    assert read_list(source).entries == (
        ("delta", "land at the mouth of a river"),
        ("source", "where it starts"),
    )


@pytest.mark.parametrize(
    ("source", "title"),
    [
        ("// Animals\ncat\ndog", "Animals"),
        (document(paragraph("Animals", "Subtitle"), paragraph("cat"), paragraph("dog")), "Animals"),
        ("Vocabulary\nWord\tDefinition\ncat\ta pet\ndog\ta pal", "Vocabulary"),
        ("Spellings\n\nTerm 1\nWeek 1\ncat\nWeek 2\ndog", "Spellings"),
        ("Spellings\ncat\ndog\n\nGood luck!", ""),
        ("Chers parents,\nVoici les mots de la semaine :\ncat\ndog", "Chers parents"),
        ("Week\tWords\nWeek 1\tcat, dog\nWeek 2\tdog, cat", ""),
    ],
    ids=range(7),
)
def test_what_names_a_list(source, title):
    assert read_list(source).title == title
    assert words(source) == ["cat", "dog"]


def test_slashes_head_lists():
    sections = read_contents("// Animals\ncat\ndog\n\n// Food\njam\npie").sections
    assert [each.title for each in sections] == ["Animals", "Food"]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (
            "Hello parents,\n\nSpellings are below.\n\nMonday\nFriday\n\nRead every night.\n"
            "Bring PE kit.\nTrip money is due.\nEnjoy the weekend.",
            ["Monday", "Friday"],
        ),
        ("Dear all,\nhigh\nnight\n\nThe test is on Friday.\n\nMs Wu", ["high", "night", "Ms Wu"]),
        ("Dear Parents,\nroot: it drinks\nstem: it holds\nThank you!", ["root", "stem"]),
        ("Name: _____\n動物\nLearn these for Monday.\n猫\n犬", ["動物", "猫", "犬"]),
        ("Homework list 2\nY tywydd\n\nheulog\noer\n\nQuiz on Friday!", ["heulog", "oer"]),
        ("Vocabulary\n\nUnit 1\n\nAdiós\nHola\nGracias", ["Adiós", "Hola", "Gracias"]),
    ],
)
def test_what_only_talks_of_the_list_is_left_out(text, expected):
    assert words(text) == expected


@pytest.mark.parametrize("entries", [SENTENCES, GREETINGS])
@pytest.mark.parametrize("ending", ["", SIGNED])
def test_phrases_keep_their_commas_and_are_no_notes(entries, ending):
    assert words("Week 1\n" + "\n".join(entries) + ending) == entries


def test_a_sentence_with_words_after_it_is_no_closing_note():
    entries = ["Tafel", "Stuhl", "Ich verstehe nicht.", "Fenster"]
    assert words("\n".join(entries) + SIGNED) == entries


def test_a_run_of_sentences_over_words_is_no_title():
    assert set(SENTENCES) <= set(words("\n".join(SENTENCES) + "\n\nknee\nwrist\nlamb" + SIGNED))


@pytest.mark.parametrize(
    ("text", "first"),
    [
        ("Week 1\nNew York\ncity\ntaxi\n\nWeek 2\nBig Ben\nclock\nbell", "New York"),
        ("Rosa Parks\n\nMartin Luther King, Jr.\n\nAda Lovelace", "Rosa Parks"),
        ("Isle of Man, Douglas Town\n\nPeru, Lima\nChile, Santiago\nCuba, Havana", "Isle of Man"),
        ("Dear all,\nOù est la gare ?, Where is it?\nici, here\nlà, there", "Où est la gare ?"),
    ],
)
def test_a_long_first_entry_is_no_title(text, first):
    assert words(text)[0] == first


@pytest.mark.parametrize("mark", "\t;,")
def test_rows_that_start_with_their_week_show_the_separator(mark):
    text = "Autumn\nWeek 1|cat|a pet\nWeek 1|dog|a pal\n\nSpring\nWeek 1|hen|a bird\nWeek 1|fox|sly"
    assert words(text.replace("|", mark)) == ["cat", "dog", "hen", "fox"]


def test_one_line_with_commas_may_be_a_list_under_its_heading():
    sections = read_contents("Pets\ncat - soft, small, shy\n\nFood\njam - red, wet, sweet").sections
    assert [each.title for each in sections] == ["Pets", "Food"]


def test_one_clue_that_starts_with_a_number_is_no_second_column():
    text = "1. right angle, 90 degrees\n2. sum, the total\n3. prime, has two factors"
    assert read_list(text).entries[0] == ("right angle", "90 degrees")
