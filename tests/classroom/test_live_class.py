import random

import pytest

from game.app.effects import Relay, Speak
from tests.classroom.live import Pad, Teacher, started
from tests.classroom.pupils import ENGLISH, Pupil, link_to
from tests.classroom.reports import exported, with_class
from tests.live.party import CODE

PRACTICE = link_to(ENGLISH, "class=practice")


def rows(teacher):
    return {row["Pupil"]: row for row in exported(teacher.press("finish-class"))}


def test_names_appear_and_two_sams_stay_two():
    teacher = Teacher()
    _, second, _ = teacher.join("Sam", "sam", "Doğan")
    assert second.view["name"] == "sam 2"
    assert "3 pupilsSamsam 2Doğan" in teacher.run(1).text
    assert teacher.page.by_id["invite"]["value"].endswith(f"join.html#{CODE}")


def test_the_roll_is_offered_only_if_the_teacher_allows_it_and_keeps_its_teams():
    teacher = with_class(Teacher("teachers"), "Ann\nBo\nDick\nDi").tap("member-0", "to-1")
    pad = Pad(teacher.tap("way-live", "start-live"))
    assert "names" not in pad.view
    teacher.fill("class-teams", "2").press("offer-roll").join("Dick")
    assert pad.report().view["names"] == ["Ann", "Bo", "Di"]
    assert (pad.press("Ann").view["name"], pad.view["team"]) == ("Ann", "Whales")
    assert "Ann" in pad.press(verb="leave").view["names"]


def test_the_teacher_renames_removes_and_locks_and_the_61st_is_told():
    teacher = Teacher()
    ann, bo, *_, last = teacher.join(*(f"Pupil {n}" for n in range(61)))
    assert "takes 60 pupils" in last.said
    teacher.run(1).tap("attendee-0").fill("attendee-name", "Ann").tap("rename-attendee")
    teacher.tap("attendee-1", "remove-attendee")
    assert ann.view["name"] == "Ann"
    assert last.view["field"] == "name"
    assert "taken you out" in bo.press("Bo", step="door").said
    assert "locked" in (teacher.tap("lock-class") and last.press("Late", step="door").said)


def test_coming_and_going_never_fills_the_class():
    teacher = Teacher()
    _, restless = teacher.join("Ann", "Bo")
    for _ in range(1000):
        restless.press(verb="leave").press("Bo")
        teacher.now += 0.2
    (cy,) = teacher.join("Cy")
    assert cy.view["screen"] == "room"
    assert teacher.run(1).ids("attendee-") == ["attendee-0", "attendee-1", "attendee-2"]


def test_a_newcomer_does_not_take_over_a_row_that_was_removed_from_the_report():
    teacher = Teacher()
    teacher.join("Ann", "Bo")
    teacher.send("finish-class").press("show-report", "row-2", "remove-slip", "resume-class")
    teacher.join("Cy")
    assert list(rows(teacher.press("start-class"))) == ["Ann", "Cy"]


def test_a_flip_ends_when_all_have_answered_and_only_then_is_anyone_told():
    teacher, ann, bo, cy = started("Ann", "Bo", "Cy")
    word = ann.word
    ann.press(word)
    bo.press(word[:-1])
    assert "Received" in ann.said
    assert "2 of 3 have answered" in teacher.run(1).text
    assert word not in "".join([*cy.heard, *bo.heard, teacher.text]).replace('"answer"', "")
    cy.press("shit")
    assert ann.view["tone"] == "right"
    assert ann.view["chips"] == 1
    assert f"It is “{word}”" in bo.said
    assert all(each in teacher.text for each in ("1 of 3 right", word[:-1]))
    assert not any(each in teacher.text for each in ("shit", "Bo", "Cy"))
    assert "2 of 5" in teacher.run(9).text


def test_hard_words_come_back_once_and_the_report_has_each_first_try_as_typed():
    teacher, ann, bo, cy = started("Ann", "Bo", "Cy")
    asked = []
    while ann.view["screen"] == "class":
        asked.append(word := ann.word)
        ann.press(word)
        bo.press("=Iland" if word == "island" else word)
        cy.press(word)
        teacher.press("next-flip")
    assert sorted(asked[:5]) == sorted(ENGLISH)
    assert asked[5:] == ["island"]
    assert "To practise: island" in bo.said
    assert teacher.screen == "class"
    report = rows(teacher)
    assert [(r["island"], r["Score"]) for r in report.values()] == [
        ("✓", "6"),
        ("'=Iland", "4"),
        ("✓", "6"),
    ]
    assert not any("live-" in key for key in teacher.send("go teachers").stored)


def test_nobody_answers_twice_or_for_a_flip_that_has_gone():
    teacher, ann, bo = started("Ann", "Bo")
    word, step = ann.word, ann.view["step"]
    ann.press("wrong").press(word, step=step)
    teacher.press("end-flip", "next-flip")
    assert "field" in bo.press(word, step=step).view
    assert [row[word] for row in rows(teacher).values()] == ["wrong", "(no answer)"]


def test_time_runs_out_later_for_one_pupil_and_not_at_all_when_paused_or_untimed():
    teacher, ann, bo = started("Ann", "Bo")
    teacher.press("show-pupils", "attendee-1", "more-time", "rename-attendee", "show-pupils")
    assert "Paused" in (teacher.press("pause-class").run(70) and ann.said)
    teacher.press("pause-class").run(40)
    assert "Time is up" in ann.press(ann.word).said
    assert bo.press(bo.word).view["tone"] == "right"
    teacher.press("next-flip", "show-pupils").fill("class-timer", "0").run(100)
    assert ann.view["status"] == "2 of 5"
    assert ann.seconds is None


def test_a_skipped_word_keeps_the_answers_that_are_in_and_blames_nobody():
    teacher, ann, _ = started("Ann", "Bo")
    ann.press(word := ann.word)
    assert [row[word] for row in rows(teacher.press("skip-flip")).values()] == ["✓", ""]


def test_a_late_pupil_joins_at_the_next_word_and_one_who_drops_off_holds_nobody_up():
    teacher, ann, bo = started("Ann", "Bo")
    (late,) = teacher.join("Cy")
    assert "next word" in late.said
    ann.press(ann.word)
    bo.press(bo.word).is_online = False
    teacher.run(12)
    late.press(late.word)
    assert ann.press(ann.word).view["tone"] == "right"
    bo.is_online = True
    assert bo.reload().view["chips"] == 1


def test_a_team_scores_the_share_of_its_present_members_who_were_right():
    teacher = Teacher().fill("class-teams", "2")
    pads = teacher.join("Ann", "Bo", "Cy", "Di", "Eli")
    pads[4].is_online = False
    word = teacher.run(11).press("start-class") and pads[0].word
    for pad, typed in zip(pads, (word, word, word, "no"), strict=False):
        pad.press(typed)
    assert "Lions10+10Whales5+5" in teacher.text


def test_an_unlisted_answer_waits_for_one_key_and_holds_for_all_who_gave_it():
    teacher, ann, bo, cy, di = started("Ann", "Bo", "Cy", "Di", link="class=race&category=animals")
    flip = teacher.app.screen.live.state.flip
    made_up = f"{flip.first}orpli{flip.last}"
    for pad, typed in ((ann, flip.word), (bo, made_up), (cy, made_up.lower()), (di, "xq")):
        pad.press(typed)
    assert "2 pupils gave it" in teacher.run(40).text
    assert "tone" not in ann.view
    teacher.press("show-answer", "rule-yes")
    assert [pad.view["chips"] for pad in (ann, bo, cy, di)] == [1, 1, 1, 0]
    assert f"could have had {flip.word}" in di.said
    assert not teacher.press("finish-class", "show-report").has("practise-hardest")


def test_a_race_takes_a_category_of_the_teachers_own():
    teacher = Teacher("teachers").tap("way-live").fill("live-option-own", " Things  in a castle")
    assert Pad(teacher.tap("way-live", "start-live")).view["title"] == "Things in a castle"


@pytest.mark.parametrize("typed", ["Khan", "z" * 40])
def test_a_name_or_a_held_key_is_no_slip_for_the_board(typed):
    teacher, ann = started("Ann Khan")
    ann.press(typed)
    assert teacher.has("answer-shown")
    assert not teacher.has("slips")


def test_one_who_hurries_past_a_slip_in_live_practice_is_told_the_spelling_again():
    teacher, ann = started("Ann", link=PRACTICE)
    word = ann.word
    assert f"The last one was “{word}”" in ann.press("oops").press().said
    ann.press("oops")
    assert "last one" not in (teacher.run(2) and ann.press().said)


def test_the_projector_speaks_and_no_pad_is_sent_the_word():
    teacher = Teacher(link_to({"island": "Land"}, "class=race", prompt="sound"))
    (ann,) = teacher.join("Ann")
    assert "no English voice" in teacher.run(1).text
    teacher.send("voices en").press("start-class")
    assert teacher.effects.count(Speak("island", "en")) == 1
    assert "island" not in str(ann.heard)


def test_in_live_practice_all_go_at_their_own_pace_and_the_grid_shows_who_is_stuck():
    teacher, ann, bo = started("Ann", "Bo", link=PRACTICE)
    assert not any(f'"{word}"' in str(ann.heard) for word in ENGLISH if word != "answer")
    while ann.view["screen"] == "class":
        ann.press(ann.word).press()
    hard = bo.word
    assert bo.press(verb="hint").view["text"] == hard[0]
    for _ in range(5):
        bo.press("oops" if bo.word == hard else bo.word).press()
    assert "8 of 10 words · 1 of 2 finished" in teacher.run(1).text
    assert "Bo" not in teacher.text
    assert f"Bo: {hard}" in teacher.press("show-grid").text
    teacher.press("stuck-1", "skip-word")
    row = rows(teacher)["Bo"]
    assert row[hard] == "oops"
    assert row[f"Hints: {hard}"] == "1"
    assert bo.view["screen"] == "result"


def test_a_rude_try_is_hidden_on_the_board_and_kept_in_the_report():
    teacher, ann = started("Ann", link=PRACTICE)
    word = ann.word
    ann.press("shit")
    assert "(hidden)" in teacher.press("show-grid").text
    assert "shit" not in teacher.text
    assert rows(teacher)["Ann"][word] == "shit"


def test_a_finish_pressed_by_mistake_is_taken_back():
    teacher, ann = started("Ann", link=PRACTICE)
    teacher.press("finish-class").reload().press("resume-class")
    ann.press(word := ann.word)
    assert rows(teacher)["Ann"][word] == "✓"


@pytest.mark.parametrize("seed", range(2))
def test_no_answer_shown_as_received_is_lost_to_reloads_and_outages(seed):
    chance, (teacher, *pads) = random.Random(seed), started("Ann", "Bo", "Cy")
    received = {}
    while pads[0].view.get("screen") != "result":
        pad, luck = chance.choice(pads), chance.random()
        if luck < 0.1:
            teacher.reload()
        elif luck < 0.2:
            teacher.state = "connecting"
            teacher.send("relay-state connecting").run(40).state = "connected"
            teacher.send("relay-state connected")
        elif luck < 0.3:
            pad.reload()
        elif pad.view.get("field") == "answer":
            word, typed = pad.word, f"try{len(received)}"
            if pad.press(typed).view.get("field") == "held":
                received.setdefault((pad.view["name"], word), typed)
        teacher.run(1)
    report = rows(teacher)
    assert len(received) == 15
    assert {(name, word): report[name][word] for name, word in received} == received


def test_a_blocked_relay_shows_no_code_and_points_to_the_other_ways():
    teacher = Teacher(state="unreachable")
    assert "parlor serve" in teacher.text
    assert not teacher.has("code")
    assert "#practice&" in teacher.tap("use-slips").page.by_id["link"]["value"]


def test_start_waits_for_a_relay_that_the_browser_may_have_to_allow():
    teacher = Teacher(state="needs-permission")
    assert "allow “Local network”" in teacher.text
    assert "disabled" in teacher.page.by_id["start-class"]
    assert "disabled" not in teacher.send("relay-state connected").page.by_id["start-class"]


def test_a_class_opens_after_the_reload_that_updates_its_page():
    class Outdated(Teacher):
        def perform(self, effect):
            if effect != Relay("host", ("own",)) or self.state != "updating":
                super().perform(effect)

    teacher = Outdated(state="updating")
    assert "Updating Card Parlor" in teacher.send("relay-state updating").text
    teacher.state = "connected"
    assert teacher.reload().has("code")


def test_a_teacher_whom_a_release_has_passed_is_told():
    gathering = Teacher().send("relay-behind")
    assert gathering.ids(("code", "update-room")) == ["update-room"]
    teacher, _ = started("Ann")
    assert "Latecomers can’t join" in teacher.send("relay-behind").text
    assert teacher.press("show-pupils", "update-room").has("code")


@pytest.mark.parametrize("kind", ["race", "practice"])
def test_no_action_halts_a_class(kind):
    chance, link = random.Random(kind), link_to(ENGLISH, f"class={kind}")
    teacher, *pads = started("Ann", "Bo", link=link)
    for _ in range(150):
        controls = [id for id, each in teacher.page.by_id.items() if each.get("data-action")]
        unwanted = ("leave", "delete-", "more-slips", "practise-", "remove-slip", "row-")
        teacher.tap(chance.choice([id for id in controls if not id.startswith(unwanted)]))
        chance.choice(pads).press(
            chance.choice(["", "x", "island"]), chance.choice(["enter", "hint"])
        )
    assert teacher.screen in ("class", "report", "teachers")


def test_a_pad_is_sent_its_sentences_unworded():
    _, ann = started("Ann", link=PRACTICE)
    assert '{"msg":"{words:# word|# words} to clear","args":{"words":5}}' in "".join(ann.heard)


def test_a_pad_and_a_pupils_own_page_say_the_same():
    words = {"island": "Land in the sea"}
    _, pad = started("Ann", link=link_to(words, "class=practice"))
    pupil = Pupil(link_to(words)).begin()
    for typed in ("iland", "", "islnd", "x", "island"):
        pad.press(typed)
        pupil.fill("answer", typed).send("check")
        assert pad.view["remark"] in pupil.text
        if pad.view["field"] == "held":
            assert pad.view["announce"] == pupil.spoken[-1]
            pad.press()
            pupil.send("check")
    assert pad.view["screen"] == "result"


def test_live_practice_stops_when_time_is_up_and_goes_on_for_one_who_is_given_more():
    teacher, ann, bo = started("Ann", "Bo", link=link_to(ENGLISH, "class=practice", minutes=1))
    teacher.press("show-pupils", "attendee-1", "more-time", "rename-attendee").run(60)
    assert ann.view["screen"] == "result"
    assert bo.press(bo.word).view["tone"] == "right"
    teacher.press("attendee-0", "more-time", "rename-attendee")
    assert ann.press(ann.word).view["tone"] == "right"
    assert "Well played, everyone!" in teacher.press("show-pupils").run(60).text


def test_a_removed_pupils_answers_go_from_their_teams_score():
    teacher = Teacher().fill("class-teams", "2")
    pads = teacher.join("Ann", "Bo", "Cy")
    word = teacher.press("start-class") and pads[0].word
    for pad, typed in zip(pads, (word, word, "no"), strict=True):
        pad.press(typed)
    assert "Lions5+5Whales10+10" in teacher.text
    teacher.press("show-pupils", "attendee-2", "remove-attendee", "remove-attendee", "show-pupils")
    assert "Lions10+10Whales10+10" in teacher.text


def test_an_untitled_list_stores_no_title_and_is_given_one_when_shown():
    teacher, _ = started("Amira", link=link_to(ENGLISH, "class=race", list_title=""))
    assert "Back to Word list" in teacher.send("go teachers").text
    assert not any("Word list" in each for each in teacher.stored.values())


def test_a_burst_of_answers_gets_each_pad_its_verdict_in_one_message():
    teacher, *pads = started("Ann", "Ben", "Cleo")
    heard_before = [len(pad.heard) for pad in pads]
    with teacher.burst():
        for pad in pads:
            pad.press(pad.word)
    assert [len(pad.heard) - 1 for pad in pads] == heard_before
    assert [pad.view["remark"] for pad in pads] == ["Right! +1 chip"] * 3


def test_the_board_counts_an_answer_as_soon_as_there_is_a_lull():
    teacher, ann, _ = started("Ann", "Ben")
    teacher.wait(0.3)
    ann.press(ann.word)
    assert "1 of 2" in teacher.wait(0.3).text
