import pytest

from game.core.errors import ParlorError
from tests.classroom.reader.files import read_list

WORDS = ["otter", "piñata", "ice cream", "well-known", "rosé", "o'clock"]
CLUES = ["it swims", "hit it, then eat", "cold and sweet", "famous", "a pink wine", "on the hour"]
PAIRS = list(zip(WORDS, CLUES, strict=True))


def words(source, **choices):
    return [entry.word for entry in read_list(source, **choices).entries]


def lines(form, end="\n"):
    rows = (
        form.format(word=word, clue=clue, n=at + 1, a="abcdef"[at], A="ABCDEF"[at])
        for at, (word, clue) in enumerate(PAIRS)
    )
    return end.join(rows)


@pytest.mark.parametrize("end", ["\n", "\r\n", "\r", "\r\r\n", "\n\n", "\v", "\u2028"])
@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32", "cp1252", "mac-roman"]
)
def test_any_encoding_and_line_ending(encoding, end):
    text = lines("{word}\t{clue}", end if encoding.startswith("utf") or end.isascii() else "\n")
    assert list(read_list(text.encode(encoding)).entries) == PAIRS


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "utf-16-le", "utf-16-be", "cp1255"])
def test_hebrew(encoding):
    text = "\n\u200f".join(["מילה,רמז", "מים,שותים אותם", "כלב,נובח"])
    assert read_list(text.encode(encoding)).entries == (("מים", "שותים אותם"), ("כלב", "נובח"))


def test_lines_may_differ_in_encoding():
    assert words("rosé\n".encode() + "piñata".encode("cp1252")) == ["rosé", "piñata"]


@pytest.mark.parametrize(
    "form",
    [
        *("{n}. {word}", "{n}) {word}", "({n}) {word}", "{n}.{word}", "{n} {word}", "#{n} {word}"),
        *("{n} - {word}", "{n}: {word}", "{n}\t{word}", "{n}.\t{word}", "{n},{word}"),
        *("{a}) {word}", "{a}. {word}", "{A}. {word}", "- {word}", "* {word}", "•\t{word}"),
        *("\uf0b7\t{word}", "o\t{word}", "- [ ] {word}", "{word},", "{word};;", ",{word},"),
        *("\t{word}\t", '"{word}"', "\xa0{word}\u200b ", "\ufeff{word}\xad"),
    ],
)
def test_words_one_a_line(form):
    assert list(read_list(lines(form)).entries) == [(word, "") for word in WORDS]


@pytest.mark.parametrize(
    "text",
    [
        *(joint.join(WORDS) for joint in (",", ", ", "; ", "\t", " | ", ",\n")),
        " ".join(f"{at + 1}. {word}" for at, word in enumerate(WORDS)),
        ", ".join(WORDS[:-1]) + f", and {WORDS[-1]}.",
        "This week's words: " + ", ".join(WORDS),
        "Week 3\n" + ", ".join(WORDS[:4]) + ",\n" + ", ".join(WORDS[4:]),
        ", ".join(WORDS[:3]) + "\n" + ", ".join(WORDS[3:]),
    ],
)
def test_words_along_the_line(text):
    assert list(read_list(text).entries) == [(word, "") for word in WORDS]


@pytest.mark.parametrize(
    "form",
    [
        *("{word}\t{clue}", "{word};{clue}", '{word},"{clue}"', "{word}, {clue}", "{word}: {clue}"),
        *("{word} - {clue}", "{word}—{clue}", "{word} = {clue}", "{word} ({clue})"),
        *("{word}    {clue}", "| {word} | {clue} |", '"{word}" , "{clue}"', "\t{word}\t\t{clue}\t"),
        *("{n}.\t{word} – {clue}", "{n};{word};{clue}", "{clue}\t{word}\t", "{word}\t- {clue}"),
        *("{word};noun;{clue}", "Week 1;{word};{clue}", "{n}. **{word}**: {clue}"),
    ],
)
def test_words_with_clues(form):
    header = "Clue\tWord\n" if form.startswith("{clue}") else ""
    assert list(read_list(header + lines(form)).entries) == PAIRS


@pytest.mark.parametrize(
    "top",
    [
        *("sep=;", "Word;Clue", "word;definition", "Wort;Bedeutung", "English;Spanish"),
        *("Thing;What it is", "Our trip;\n;\nWord;Clue", "Our trip", "Week 3;Ms Okafor"),
        *("Hill School\nTeacher:;Ms Okafor\n\nWord;Clue\nPalabra;Pista", "# from the wiki"),
    ],
)
def test_titles_and_headings_over_a_table(top):
    reading = read_list(f"{top}\n{lines('{word};{clue}')}")
    assert list(reading.entries) == PAIRS
    assert len(reading.left_out) == sum(
        bool(line.strip(";")) for line in top.removeprefix("sep=").split("\n")
    )


@pytest.mark.parametrize(
    "top", ["Animals:", "Our trip\n", "Spelling words", "Unit 4 - Food", "Hill School\nWeek 3"]
)
def test_a_title_over_words(top):
    reading = read_list(f"{top}\n{lines('{word}')}")
    assert list(reading.entries) == [(word, "") for word in WORDS]
    assert reading.title == top.split("\n")[0].rstrip(":")


@pytest.mark.parametrize(
    "text",
    [
        *("word\nname\nlist", "Word\nName\nList", "name\ncat\ndog", "List\ncat\ndog", "word"),
        *("Paris\ncat\ndog", "cat\n\ndog\nhen\nfox", "ice cream\n\ncat\ndog"),
        *("New York\n\nRome\nOslo", "Ada Lovelace\nRosa Parks\nNina Simone"),
        *("A. Lincoln\nJ. K. Rowling\ne. e. cummings", "101 Dalmatians\n7 Up\n3-D\n1st"),
        *("Rosa Parks\nMartin Luther King, Jr.\nAda Lovelace", "Up\nStar Wars: Andor\nCars"),
    ],
)  # fmt: skip
def test_real_entries_are_kept_whole(text):
    assert words(text) == [line for line in text.split("\n") if line]


@pytest.mark.parametrize(
    "first", ["word\tyou say it", "name\tnombre", "no\tnot yes", "hint\tclue", "Cat\tA pet"]
)
def test_a_first_entry_with_a_clue_is_no_heading(first):
    assert read_list(first + "\n" + lines("{word}\t{clue}")).entries[0].line() == first


def test_quotation_marks():
    text = 'hello,"say ""hi""\nto me"\n"open,a stray mark\nbye,"Bye" is short'
    assert read_list(text).entries == (
        ("hello", 'say "hi" to me'),
        ('"open', "a stray mark"),
        ("bye", '"Bye" is short'),
    )


def test_a_stray_quotation_mark_takes_no_later_line_with_it():
    text = '"big,large\n' + "".join(f"w{n},a clue\n" for n in range(80)) + 'nail,it is 5"'
    assert len(words(text)) == 82


def test_a_letter_s_sentences_do_not_hide_what_parts_its_entries():
    text = "Dear parents,\nHere are the words.\n\ncat: a pet\nhen: a bird\n\nThanks,\nMs Wu"
    assert read_list(text).entries == (("cat", "a pet"), ("hen", "a bird"))


@pytest.mark.parametrize(
    ("text", "aside"),
    [
        ("Our trip\n\ncat\ndog", "Our trip"),  # Apart, and with a capital.
        ("Our trip\ncat\ta pet\nhen\ta bird", "Our trip"),  # With no clue, and a capital.
        ("Our trip\n\nCat\tA pet\nHen\tA bird", "Our trip"),  # Apart, and with no clue.
        ("Cat\nDog\n\nBring it back on Friday.", "Bring it back on Friday."),
        ("Our trip\ncat\ndog", None),
        ("Our trip\n\nCat\nDog", None),
        ("Our trip\nCat\tA pet\nHen\tA bird", None),
        ("Paris\nOslo\n\nNew York City\nRome\nBern\n\nRio de Janeiro\nLima\nQuito", None),
    ],
)
def test_a_line_is_set_aside_on_two_signs_and_not_on_one(text, aside):
    assert [line for line, _ in read_list(text).left_out] == ([aside] if aside else [])


def test_a_clue_may_be_added_with_a_dash_where_no_tab_can_be_typed():
    assert read_list("cat\ta pet\nhen - a bird").entries == (("cat", "a pet"), ("hen", "a bird"))


def test_clues_keep_their_script():
    clues = ["猫", "\u200c".join(["می", "خواهم"]), "ספר"]
    text = "\n".join(f"{word}\t{clue}" for word, clue in zip(WORDS, clues, strict=False))
    assert [entry.clue for entry in read_list(text).entries] == clues


def test_all_that_is_left_out_has_its_reason():
    reading = read_list(f"cat\t{'z' * 201}\nCAT\n42\n\tlost\nBirds:\n{'x' * 61}\n{'y' * 60}")
    assert reading.entries == (("cat", "z" * 199 + "…"), ("y" * 60, ""))
    assert [why for _, why in reading.left_out] == [
        "the end of the clue for “cat”, cut to 200 characters",
        *("already in the list", "no letters", "no word", "a heading", "longer than 60 characters"),
    ]


def test_columns_can_be_chosen():
    text = "No.,,Word,Clue,French\n1,,cat,a pet,chat\n2,,hen,a bird,poule"
    reading = read_list(text)
    assert reading.columns == ("No.", "Word", "Clue", "French")
    assert reading.word_column == 1
    assert reading.clue_column == 2
    assert reading.left_out[-1] == ("chat, poule", "in a column that isn't used")
    assert read_list(text, word_column=3, clue_column=1).entries[0] == ("chat", "cat")
    assert read_list(text, clue_column=-1).entries[0] == ("cat", "")
    assert read_list(text, word_column=0).entries == ()
    with pytest.raises(ParlorError, match="no column 5"):
        read_list(text, word_column=4)


@pytest.mark.parametrize("joint", ["\n", ","])
def test_the_most_entries(joint):
    assert len(words(joint.join(f"w{n}" for n in range(10_000)))) == 10_000
    for count in (10_001, 300_000):
        with pytest.raises(ParlorError, match="10,000"):
            read_list(joint.join(f"w{n}" for n in range(count)))
