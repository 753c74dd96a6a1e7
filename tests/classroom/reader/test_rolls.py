import datetime

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.classroom.reader.rolls import read_roll, roll_text
from game.core.errors import ParlorError
from game.words.lists.entries import ListEntry
from tests.classroom.reader.files import document, items, paragraph, table, workbook

SPLIT = (("Nia", "Okafor"), ("Tom", "Wu"), ("Zoé", "Le Brun"))
WHOLE = tuple((f"{first} {last}", "") for first, last in SPLIT)
EXPORT = "Surname,Forename,Email,Class\n" + "".join(f"{b},{a},x@example.org,5C\n" for a, b in SPLIT)
FAMILY_THEN_GIVEN = [
    *("Фамилия\tИмя", "Прізвище\tІм’я", "Nazwisko\tImię", "Cognome\tNome", "Sobrenome\tNome"),
    *("Apelido\tNome próprio", "Achternaam\tVoornaam", "Soyadı\tAdı", "SOYADI\tADI"),
    *("اسم العائلة\tالاسم الأول", "اللقب\tالاسم", "姓\t名", "姓氏\t名字", "名字\t名前"),
]
NOTES = [
    *(
        " (nut allergy)",
        " (SEN, nut allergy)",
        " [shy; left school]",
        "（アレルギー、卵）",
        " (shy",
    ),
    *(
        " - EAL",
        " - Class rep",
        " - EAL, Shy",
        " – needs school bus",
        "—shy",
        ": shy",
        " *shy",
        " / shy",
        "*",
    ),
    *(" EAL", " SEN", ", SEN", ", sits in front", "\tsits in front", " nut allergy", ", EAL"),
]
PLAIN = [
    ["Adi", "Ad", "Amartya SEN", "Anne-Marie Day"],
    ["Sam"],
    ["Sam", "Sam"],
    [f"Pupil {n}" for n in range(1, 1201)],
    ["Team 1", "Team 2", "Team 3"],
    ["Ben O.", "J. Smith", "Mary-Jane O'Neil", "Martin Luther King Jr.", "=Eve"],
    ["Martin Luther King, Jr.", "Bo"],
    ["A. Smith", "B. Jones", "C. Lee", "j. smith"],
    ["Ann", "bo", "cy", "di", "ed"],
    ["Page", "Summer", "Autumn", "Day", "Hope", "May", "Summer B", "Autumn 2", "Last"],
    ["Tom Grade", "Jo Parent", "Al Day"],
    ["נועה כהן", "א. לוי", "Иван Петров", "王小明", "李 华"],
    ["Maria del Carmen Ruiz de la Vega y Santos", "bo", "Cy", "Di"],
    ["Juan Carlos Ruiz Vega Santos"],
    ["Ana Sofia Ruiz Vega Paz", "Juan Carlos Gil Mora Rey"],
]


def roll(source, *choices):
    whole, sections = read_roll(source, *choices)
    assert not sections
    assert read_roll(roll_text(whole.entries)).whole.entries == whole.entries
    return whole


def lines(form):
    return "".join(
        form.format(n=n, first=first, last=last) + "\n" for n, (first, last) in enumerate(SPLIT, 1)
    )


@pytest.mark.parametrize("gap", ["\n", "\r\n\r\n"])
@pytest.mark.parametrize("names", PLAIN, ids=lambda names: names[0])
def test_plain_names_are_kept_as_typed(names, gap):
    reading = roll(gap.join(names))
    assert reading.entries == tuple((name, "") for name in names)
    assert reading.left_out == ()
    assert reading.title == ""


@pytest.mark.parametrize(
    ("top", "form"),
    [
        ("", "{last}, {first}"),
        ("", "{n}. {last}, {first}"),
        ("sep=,", "{n}. {last}, {first}"),
        ("", "{n}. {last}, {first}, Note{n}"),
        ("", "{n}\t{last}, {first}"),
        ("", "{n} {last}, {first} 03/04/2018"),
        ("", "{last}, {first}, F, 5C"),
        ("", '"{last}, {first}"'),
        ("", "{first}\t{last}"),
        ("", "{first},{last},x{n}@example.org"),
        ("", "Year 5\t1000{n}\t{first}\t{last}\tF"),
        ("Name", "{last}, {first}"),
        ("Name", "{first}\t{last}"),
        ("Class 5C, Mrs Hill", "{last}, {first}"),
        ("Student,ID", '"{last}, {first}",{n}'),
        ('"Surname, Forename",Gender', '"{last}, {first}",F'),
        ("First,Last", "{first},{last}"),
        ("Last name, First name", "{last}, {first}"),
        ("Student #,student_last_name,student_first_name", "{n},{last},{first}"),
        ("Parent first name,Teacher name,Given name,Family name", "Al{n},Hill,{first},{last}"),
        ("Legal forename,Preferred name,Legal surname", "Other,{first},{last}"),
        ("First name,Preferred name,Surname", "{first},,{last}"),
        ("Apellidos;Nombre;Nombre del padre", "{last};{first};Luis"),
        ("Nom de l'élève;Prénom", "{last};{first}"),
        ("sep=;\nName;Vorname;Klasse", "{last};{first};5c"),
        ("שם משפחה\tשם פרטי\tשם ההורה", "{last}\t{first}\tדנה"),
        *((top, "{last}\t{first}") for top in FAMILY_THEN_GIVEN),
        ("", "{last}, {first} (SEN, nut allergy)"),
        ("", "{last} (EAL), {first}"),
        ("", "{last}*, {first}"),
        ("Student #, Last name, First name", "{n}, {last}, {first}"),
        ("", "{last}, {first} - EAL, shy"),
        ("Surname,Forename", "{last} - EAL,{first} (shy)"),
        ("Imię\tNazwisko\tData", "{first}\t{last}\t2018-04-0{n}"),
        ("| First name | Last name |\n|---|---|", "| {first} | {last} |"),
    ],
)
def test_given_and_family_names_are_told_apart(top, form):
    assert roll(f"{top}\n{lines(form)}").entries == SPLIT


@pytest.mark.parametrize(
    ("top", "form"),
    [
        ("", "{first} {last} <x{n}@example.org>"),
        ("", "{first} {last} 03/04/2018"),
        ("", "{first} {last} 3 April 2018"),
        ("", "{first} {last} (Year 5)"),
        ("", "{first} {last} - Class 5C"),
        ("", "S1000{n} {first} {last}"),
        ("", "{first} {last}, x{n}@example.org"),
        ("", "{first} {last}\tF\t7"),
        ("", "{first} {last}\tAl {last}"),
        ("", "{first} {last}  F  03/04/2018"),
        ("Parent,Kid,Email", "Al {last},{first} {last},x{n}@example.org"),
        ("", "• {first} {last}"),
        ("Owls", "{n}) {first} {last}"),
        ("Hill Primary School\nClass 5C\nTeacher: Mrs Hill\nGirls", "{first} {last}"),
        ("Mrs Hill's class", "{first} {last}"),
        ("5C", "{first} {last}"),
        ("Group 1", "{first} {last}"),
        ("Class 5C\n\nName\tDate of birth", "{first} {last}\t0{n}/04/2018"),
        ("Parent name,Pupil's name", "Al {last},{first} {last}"),
    ],
)
def test_nothing_but_the_name_is_kept(top, form):
    assert roll(f"{top}\n{lines(form)}").entries == WHOLE


@pytest.mark.parametrize(
    "text",
    ["Ann, Bo, Cy", "Ann;Bo;Cy", "Ann, Bo, and Cy", "Class 5C: Ann, Bo, Cy", "Names\nAnn, Bo, Cy"],
)
def test_one_line_may_hold_the_class(text):
    assert roll(text).entries == (("Ann", ""), ("Bo", ""), ("Cy", ""))


@pytest.mark.parametrize(
    "text", ["Ann <a@example.org>; Bo <b@example.org>", "1. Ann\t3. Cy\n2. Bo\t4. Di"]
)
def test_pupils_side_by_side_are_not_one_name(text):
    assert {("Ann", ""), ("Bo", "")} <= set(roll(text).entries)


@pytest.mark.parametrize("note", NOTES)
@pytest.mark.parametrize("noted", [[0], [1], [0, 1, 2]])
def test_a_note_beside_a_name_is_never_kept(note, noted):
    reading = roll("\n".join(a + note if n in noted else a for n, (a, _) in enumerate(WHOLE)))
    assert reading.entries == WHOLE
    assert reading.title == ""


@pytest.mark.parametrize(
    "source",
    [
        "Robert (Bob) Day",
        "Robert Day (SEN, nut allergy)",
        "Robert Day - EAL, shy",
        "ФИО\nRobert Day",
        "Imię i nazwisko\nRobert Day",
        "sep=\t\nWord\tClue\n\nRobert Day (shy)",
        workbook(Roll=[["Name"], ["Robert (Bob) Day - EAL, shy"]]),
    ],
    ids=range(7),
)
def test_one_pupil_is_read_without_notes(source):
    assert roll(source).entries == (("Robert Day", ""),)


@pytest.mark.parametrize("text", ["Ann\tEAL\nBo\tShy\nCy\tShy", "Ann\tShy\nBo\nCy\tGlasses"])
def test_a_column_of_notes_is_not_taken_for_family_names(text):
    assert roll(text).entries == (("Ann", ""), ("Bo", ""), ("Cy", ""))


def test_pupils_may_share_a_family_name():
    assert roll("Kim, Ann\nKim, Bo\nKim, Cy").entries[2] == ("Cy", "Kim")


def test_every_line_is_accounted_for():
    long = "No" * 31
    reading = roll(f"Class 5C\nName\nAnn\nx@example.org\n{long}\nName\nBo\nTotal: 2")
    assert reading.title == "Class 5C"
    assert reading.entries == (("Ann", ""), ("Bo", ""))
    assert sorted(reading.left_out) == [
        ("Class 5C", "a title"),
        ("Name", "a heading"),
        ("Name", "a heading"),
        (long, "longer than 60 characters"),
        ("Total: 2", "a title"),
        ("x@example.org", "no name"),
    ]


def test_columns_are_offered_and_may_be_chosen():
    reading = roll(EXPORT)
    assert reading.columns == ("Surname", "Forename", "Email", "Class")
    assert reading.word_column == 1
    assert reading.clue_column == 0
    assert reading.title == "5C"
    assert "example.org" not in str(reading)
    assert roll(EXPORT, None, 0).entries[0] == ("Okafor", "Nia")
    assert roll(EXPORT, None, None, -1).entries[0] == ("Nia", "")
    assert not read_roll(EXPORT, None, 2, -1).whole.entries
    with pytest.raises(ParlorError, match="no column 9"):
        read_roll(EXPORT, None, 8)


def test_workbooks_documents_and_old_code_pages_are_opened():
    born = datetime.date(2018, 4, 3)
    rows = [["Class 5C"], [], ["DOB", "First name", "Surname"], *([born, *each] for each in SPLIT)]
    book = workbook(Summary=[["Made by the office"]], Roll=rows, Other=[["Ann"]])
    reading = roll(book)
    assert reading.entries == SPLIT
    assert reading.sheet == 1
    assert reading.title == "Class 5C"
    assert roll(book, 2).entries == (("Ann", ""),)
    heading = paragraph("Owls", style="Titel")
    assert roll(document(heading, items(*(name for name, _ in WHOLE)))).entries == WHOLE
    assert roll(document(heading, table(("Forename", "Surname"), *SPLIT))).entries == SPLIT
    assert roll(EXPORT.encode("cp1252")).entries == SPLIT


@pytest.mark.parametrize("text", ["", " \n", "1\n2", "First name,Last name", "Class 5C", "a@b.org"])
def test_no_names_is_an_error(text):
    with pytest.raises(ParlorError, match="No names"):
        read_roll(text)


def test_too_many_names_are_refused():
    with pytest.raises(ParlorError, match="1,200 names"):
        read_roll("Sam\n" * 1201)


def test_a_roll_is_shown_as_a_register():
    assert roll_text([ListEntry("Nia", "Okafor"), ListEntry("Bo")]) == "Okafor, Nia\nBo\n"


PARTS = st.sampled_from(["Ann", "Name", "Class 5C", "Jr.", "a, b", 'Al "Bo"', "F", "# x", "1. Cy"])


@given(st.lists(st.builds(ListEntry, PARTS, PARTS | st.just("")), min_size=1, max_size=5))
def test_any_roll_is_read_back(entries):
    assert read_roll(roll_text(entries)).whole.entries == tuple(entries)
