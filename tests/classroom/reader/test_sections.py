import pytest

from game.classroom.reader.reader import read_contents
from game.core.errors import ParlorError
from tests.classroom.reader.files import document, items, paragraph, read_list, table, workbook
from tests.cli.command import assert_refused, parlor

LISTS = [["rain", "ice cream", "tail"], ["knee", "gnome", "wrist"], ["moon", "rain", "boot"]]
WEEKS = ["Week 1", "Week 2", "Week 3"]
TOPICS = ["Weather", "Quiet letters", "Night"]
ALL = ["rain", "ice cream", "tail", "knee", "gnome", "wrist", "moon", "boot"]
SUBTITLE = "Sounds, letters, and words from our topic"


def term(head, item="{word}", names=WEEKS, joint="\n", gap="\n\n"):
    return gap.join(
        head.format(name) + joint.join(item.format(word=w, n=n) for n, w in enumerate(words, 1))
        for name, words in zip(names, LISTS, strict=True)
    )


def rows(text):
    return [line.split("\t") for line in text.split("\n")]


def found(source):
    whole, sections = read_contents(source)
    assert [word for word, _ in whole.entries] == ALL
    assert [[word for word, _ in each.entries] for each in sections] == LISTS
    return [each.title for each in sections]


BY_WEEK = [
    *(term(head) for head in ("{}\n", "{}:\n", "## {}\n\n", "**{}**\n", "{}\n------\n")),
    *(term("{}\n", item, gap="\n") for item in ("{word}", "- {word}", "{n} {word}")),
    *(
        term(f"{{}}\n{SUBTITLE}\n{gap}", item)
        for gap in ("", "\n")
        for item in ("{word}", "{n}. {word}")
    ),
    *(term(head) for head in ("{}\nLong vowels\n", "# {}\n*Long vowels*\n")),
    term("# {}\n\nWords from our topic, and some\nmore\n\n"),
    term("{}\nWords from our topic\n", joint=", "),
    term("{}\n", "{word} - clue {n}") + "\n\nTests are on Fridays.",
    "Hill School\nAutumn spellings\n\n" + term("{}\n"),
    "Word,Clue\n" + term("{},\n", "{word},clue {n}", gap="\n"),
    term("{}\nWord\tMeaning\n", "{word}\tclue {n}"),
    term("## {}\n| Word | Clue |\n|---|---|\n", "| {word} | clue {n} |"),
    term("## {}\n### Core\n").replace("\nwrist", "\n### Challenge\nwrist"),
    term("{}\n").replace("\nwrist", "\nChallenge words:\nwrist"),
    *(term(head, joint=", ", gap="\n") for head in ("{}: ", "{} – ", "{}\t", "{}\n")),
    term("{}\t", joint="\t", gap="\n"),
    "\n".join(
        map(",".join, zip(*([w, *each] for w, each in zip(WEEKS, LISTS, strict=True)), strict=True))
    ),
    "Week,Word\n" + "\n".join(f"{n},{word}" for n, each in enumerate(LISTS, 1) for word in each),
    term("{}", "\t{word}\tclue {n}", gap="\n"),
    workbook(Term=rows(term("{}\n", "{word}\tclue {n}"))),
    workbook(Term=[["Autumn"], WEEKS, *zip(*LISTS, strict=True)]),
    document(
        table(
            ("Week", "Focus", "Words"),
            *((w, "Sounds", ", ".join(each)) for w, each in zip(WEEKS, LISTS, strict=True)),
        )
    ),
    document(table(WEEKS, ["\n".join(each) for each in LISTS])),
    document(table(WEEKS, *zip(*LISTS, strict=True))),
]
BY_TOPIC = [
    *(term(head, names=TOPICS) for head in ("# {}\n", "{}:\n", "{}\n", "**{}**\n", "{}\n===\n")),
    term("{}\n", "{n}. {word}", TOPICS, gap="\n"),
    term("**{}**\n", names=TOPICS, gap="\n"),
    term("{}\n", "{word}\tclue {n}", TOPICS),
    term("{}\n", names=TOPICS, joint=", "),
    *(
        document(
            *(
                paragraph(name, **style) + body(each)
                for name, each in zip(TOPICS, LISTS, strict=True)
            )
        )
        for style in ({"style": "berschrift1"}, {"bold": True})
        for body in (lambda each: items(*each), lambda each: table(*((w, "a clue") for w in each)))
    ),
]


@pytest.mark.parametrize("source", BY_WEEK, ids=range(len(BY_WEEK)))
def test_weeks_become_lists(source):
    assert found(source) == WEEKS


@pytest.mark.parametrize("source", BY_TOPIC, ids=range(len(BY_TOPIC)))
def test_topics_become_lists(source):
    assert found(source) == TOPICS


def test_a_name_is_the_whole_heading_and_says_which_term():
    names = ["Unit 1 – Long vowels", "Spelling list: week 2", "Semana 3"]
    assert found(term("{}\n", names=names)) == names
    names = ["Autumn\n## Week 1", "Week 2", "Spring\n## Week 1"]
    text = term("## {}\n", names=names).replace("## Autumn", "# Autumn").replace("## Sp", "# Sp")
    assert found(text) == ["Autumn, Week 1", "Autumn, Week 2", "Spring, Week 1"]


@pytest.mark.parametrize(
    ("head", "names"),
    [
        ("{}\n", ["w/c 4th September", "w/c 11th September", "w/c 18/9"]),
        ("{}\n", ["Sept. 4", "Monday, September 11", "18 September 2026"]),
        ("{}\n", ["WEATHER", "QUIET LETTERS", "NIGHT"]),
        ("[{}]\n", TOPICS),
    ],
)
def test_other_headings_need_no_blank_line_above(head, names):
    assert found(term(head, names=names, gap="\n")) == names


def test_a_month_heads_a_list_only_among_months():
    months = ["January", "February", "March"]
    assert found(term("{}\n", names=months)) == months
    whole, sections = read_contents("February\nlibrary\nminute\n\nWednesday\nbusy\nearly")
    assert len(whole.entries) == 6
    assert sections == ()


@pytest.mark.parametrize(
    "text", ["Week 1\ncat\ndog", "# Term\n## Week 1\ncat\ndog", "Paris\nRome\n\nOslo\nBern"]
)
def test_one_list_is_its_own_first_section(text):
    assert read_contents(text).sections == ()
    assert read_list(text, section=0) == read_list(text)
    with pytest.raises(ParlorError, match="no section 2: the file has 1"):
        read_list(text, section=1)


def test_the_command(tmp_path):
    (file := tmp_path / "term.txt").write_bytes("Week 1\nkůň\nWeek 2\nčaj".encode("cp1250"))
    done = parlor("words", "read", file, "--section", 2, "--encoding", "windows-1250", "--verbose")
    assert done.stdout == "čaj\n"
    assert "Section 1 is “Week 1”" in done.stderr
    assert_refused(parlor("words", "read", file, "--section", 3), "no section 3")
