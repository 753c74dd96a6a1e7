import textwrap

import pytest

from game.app.effects import Print
from game.app.storage.backups import write_backup
from game.classroom.reports.slips import find_slips
from tests.classroom.pupils import DAY, ENGLISH, Pupil, link_to, slip_of
from tests.classroom.reports import exported, opened, with_class
from tests.screens.visitor import Visitor


@pytest.fixture(scope="module")
def slips():
    return [
        slip_of("Amira", because="becuase", island="iland"),
        slip_of("Ben", because="becuase"),
        slip_of("=Chloe", because="=1+1"),
    ]


def test_opened_slips_make_a_grid_with_the_hardest_words_and_who_is_missing(slips):
    teacher = with_class(Visitor("teachers"), "Amira Khan\nBen\nDev")
    for slip in (*slips, slips[0]):
        opened(teacher, slip)
    assert "Amira is already in this report" in teacher.text
    assert teacher.reload().screen == "report"
    assert "because3 of 3 missedbecuase ×2" in teacher.text
    assert "MissingDev" in teacher.text
    assert [(row["Pupil"], row["because"], row["island"]) for row in exported(teacher)] == [
        ("'=Chloe", "'=1+1", "✓"),
        ("Amira Khan", "becuase", "iland"),
        ("Ben", "becuase", "✓"),
        ("Dev", "", ""),
    ]


@pytest.mark.parametrize(
    "pasted",
    [
        lambda slips: "Hi miss, " + " and here is mine: ".join(slips) + ". Bye!",
        lambda slips: "\n".join(f'9/1/2026 10:02,"{slip}",thanks' for slip in slips),
        lambda slips: "\n\n".join("\n> ".join(textwrap.wrap(slip, 60)) for slip in slips),
        lambda slips: " ".join(slip.replace("#slip=", "%23slip%3D") + "&data=1" for slip in slips),
    ],
)
def test_slips_are_found_among_other_text(slips, pasted):
    assert len(exported(Visitor("collect").fill("codes", pasted(slips)))) == 3


def test_a_slip_that_was_cut_short_is_named_and_the_rest_go_in(slips):
    teacher = Visitor("collect").fill("codes", f"Amira {slips[0][:-20]}\nBen {slips[1]}")
    assert "cut short" in teacher.text
    assert len(exported(teacher)) == 1
    assert "cut short" in opened(Visitor(), slips[0][:-20]).text


def test_codes_on_the_same_line_as_a_slip_are_read_too(slips):
    teacher = Visitor("collect").fill("codes", f"Amira {slips[0]}, Dev NCNY3ARR")
    assert "Dev7100" in teacher.text


def test_last_week_s_slips_and_another_list_s_have_their_own_reports(slips):
    others = [slip_of("Ben", days=7), slip_of("Ben", {"cat": "Meow"}), slip_of("Eli", days=2)]
    teacher = Visitor("collect").fill("codes", "\n".join(slips)).wait(7 * DAY)
    teacher.fill("codes", "\n".join(others)).send("go teachers")
    assert len(teacher.ids("report-")) == 3
    assert "4 pupils" in teacher.text


def test_a_repeat_is_marked_and_hides_no_miss():
    pupil, teacher = Pupil(link_to(ENGLISH)).begin(), Visitor()
    pupil.play(island="iland")
    first = pupil.slip
    pupil.tap("onward").play()
    opened(opened(teacher, pupil.slip), first)
    assert [row["Repeat"] for row in exported(teacher)] == ["", "repeat"]
    assert "island1 of 1 missed" in teacher.text


def test_from_a_pasted_list_to_practice_and_on_to_the_hardest_words_with_their_clues():
    text = "\n".join(f"{word} - {clue}" for word, clue in ENGLISH.items())
    teacher = Visitor("teachers").tap("new-list").fill("words", text).tap("save", "practise")
    pupil = Pupil(teacher.page.by_id["link"]["value"].partition("#")[2]).begin()
    pupil.play(island="iland", people="peple")
    link = opened(teacher, pupil.slip).tap("practise-hardest").page.by_id["link"]["value"]
    pupil = Pupil(link.partition("#")[2]).begin()
    assert ENGLISH[pupil.word] in pupil.text
    assert sorted(pupil.play()) == ["island", "people"]


def test_a_row_is_renamed_or_removed(slips):
    teacher = opened(opened(with_class(Visitor("teachers"), "Benjamin O"), slips[0]), slips[1])
    teacher.tap("row-2").fill("slip-name", "Benjamin O").tap("rename-slip", "row-1", "remove-slip")
    assert [row["Pupil"] for row in exported(teacher)] == ["Benjamin O"]


def test_a_report_that_could_not_be_stored_is_not_said_to_be(slips):
    assert "won’t be kept" in opened(Visitor(room=None), slips[0]).text


def test_histories_and_reports_travel_in_a_backup(slips):
    here = Pupil(link_to(ENGLISH)).begin()
    here.play()
    own = here.slip
    backup = write_backup(opened(here, slips[1]).stored).encode()
    there = Pupil("saves").send("import", "import", "backup.json", backup)
    assert "Added 1 report and the practice of 1 pupil" in there.text
    assert there.send(f"arrive {link_to(ENGLISH)}").slip == own


def test_a_card_game_gives_a_slip_too_which_its_link_opens_again():
    link = link_to(ENGLISH, "game=names-or-stuff", role="pupil", seed=1, minutes=5)
    pupil = Pupil(link)
    while pupil.screen != "result":
        pupil.wait(400)
    slip = pupil.fill("sign", "Amira").slip
    (read,) = find_slips(slip).slips
    assert read.name == "Amira"
    assert [mark.word for mark in read.marks] == list(ENGLISH)
    assert pupil.send(f"arrive {link}").tap("continue").slip == slip


def test_a_list_too_wide_for_paper_is_turned_on_its_side(slips):
    wide = slip_of("Amira", {f"antidisestablishmentarian{end}": end for end in "abcdefgh"})
    turned = ["crowded" in opened(Visitor(), slip).html for slip in (slips[0], wide)]
    assert turned == [False, True]


def test_the_print_button_opens_the_browser_s_dialog(slips):
    teacher = opened(Visitor(), slips[0]).tap("print")
    assert isinstance(teacher.effects[-1], Print)
