"""`make screenshots` writes each screen, at phone, tablet and desktop size, to build/screenshots.

Words after `python tasks.py screenshots` pick sizes, and scenes whose names contain one of them.
"""

import sys
from functools import cache
from typing import NamedTuple

from playwright.sync_api import sync_playwright

from game.catalog import CATALOG
from game.classroom.reader.reader import read_contents
from game.classroom.reports.codes import CodedResult, write_code
from game.core.names import TEAM_NAMES
from game.core.saves import write_save
from game.sitebuild.files import BUILD
from game.sitebuild.site import current_site
from game.words.lists.options import as_option
from tests.browser.harness import DESKTOP, PHONE, launch, new_tab, serve
from tests.classroom.pupils import ENGLISH, SPANISH, link_to, slip_of
from tests.classroom.school_year import lifelike_term
from tests.matches import new_match, play, play_until, spelling_list

FOLDER = BUILD / "screenshots"
SIZES = {
    "phone": PHONE,
    "sideways": {"width": 640, "height": 360},
    "tablet": {"width": 768, "height": 1024},
    "desktop": DESKTOP,
    "projector": {"width": 1024, "height": 768},
    "large": {"width": 1920, "height": 1080},
}
USUAL_SIZES = ["phone", "tablet", "desktop"]
ABOVE_KEYBOARD = {"width": 360, "height": 330}
NAMES = ["Ann", "Bartholomew", "Cleo", "Dev", "Eli", "Fay", "Gus", "Hana"]


class Stored(NamedTuple):
    """Records to add to the browser's, and a link to open then."""

    texts: dict[str, str]
    link: str


def uffda(players, condition, seed=3, **options):
    seats = ",".join(["human", *["medium"] * (players - 1)])
    return play_until(new_match("uffda", seats, seed, **options), condition)


def my_turn_with(cards_laid, round_number=1):
    def condition(match):
        state = match.state
        laid = sum(len(branch.laid) for branch in state.branches)
        can_lay = any(move.verb == "lay" for move in match.rules.moves(state, 0))
        return state.round >= round_number and laid >= cards_laid and can_lay

    return condition


def caught():
    match = new_match("uffda", "human,hard", deal="0/1 4/4 | 0/2 7/8 9/9 |")
    moves = "0 lay 0/1 0, 0 next, 1 catch 0 uffda, 1 give 9/9, 1 lay 0/2 1, 1 uffda, 1 next"
    return play(match, *moves.split(", "))


def rummy(game_id, players, cards_laid, seed=3, **options):
    def condition(match):
        state = match.state
        laid = sum(len(meld.faces) for meld in state.melds)
        return laid >= cards_laid and state.turn.seat == 0 and state.turn.stage == "play"

    seats = ",".join(["human", *["medium"] * (players - 1)])
    return play_until(new_match(game_id, seats, seed, **options), condition)


def rummy_scenes():
    yield "rummy-setup", "setup=word-rummy", []
    yield "rummy-start", new_match("word-rummy", "human,easy"), []
    yield "rummy-crowded", rummy("word-rummy", 4, 21), ["#meld-0", "#hand .upper"]
    yield "rummy-siamese", rummy("siamese-rummy", 2, 16, wilds=2), ["#meld-1", "#hand .upper"]
    yield "rummy-siamese-crowded", rummy("siamese-rummy", 4, 22, seed=5), []
    yield "rummy-hebrew", rummy("siamese-rummy", 3, 14, alphabet="hebrew"), ["#meld-1"]
    deal = "rA rR w1 rE rT gQ kB | gD gO | gM rC gU rF kP rL gH bS | rS"
    row = play(new_match("siamese-rummy", 2, deal=deal, wilds=2, names=NAMES[:2]), "0 draw")
    race = ["#reveal-0", "#pick-rR", "#pick-rA", "#meld-0", "#pick-rC", "#pick-rC", "#pick-rE"]
    yield "rummy-curtain", row, []
    yield "rummy-good-play", row, race
    yield "rummy-wild", row, ["#reveal-0", "#meld-0", "#pick-w1"]
    yield "rummy-vote", row, ["#reveal-0", "#meld-0", "#pick-rT", "#pick-rE", "#submit", "#insist"]
    scored = new_match("siamese-rummy", "human,medium,easy", 2)
    yield "rummy-score", play_until(scored, lambda match: len(match.state.results) == 2), []
    yield "rummy-hint", rummy("siamese-rummy", 2, 12), ["#hint", "#hint-more", "#hint-more"]
    over = new_match("siamese-rummy", "human,easy", 2, target=1)
    yield "rummy-review", play_until(over, lambda _: False), ["#menu-review", "#step-on"]
    yield "rummy-rules", row, ["#open-rules"]
    melds = (
        "puzzle=word-rummy&hand=bE+rP+rS+gI+gW+gF+kO+kL+gE&table=rC+rH+rI+rN,gR+gU+gN+gS,bF+bI+bN"
    )
    yield "rummy-puzzle", melds, [("#typed", "knife"), "#submit", ("#typed", "sunrise")]
    rows = "puzzle=siamese-rummy&hand=bY+rN+rC+rI+rH&table=rT+rO+rE,bH+bA+bT"
    yield "rummy-puzzle-siamese", rows, [("#typed", "note"), "#submit"]


def race(players, flips, scored=0, **options):
    names = NAMES[:players] if isinstance(players, int) else ()
    match = new_match("names-or-stuff", players, 4, names=names, **options)
    play_until(match, lambda match: len(match.state.used) >= scored)
    return play(match, *["table ready", "table flip"] * flips)


def race_scenes():
    def called():
        match = new_match("names-or-stuff", 6, deal="CATDOG", names=NAMES[:6])
        return play(match, "table ready", "table flip", "1 say cot")

    yield "race-setup", "setup=names-or-stuff", ["#option-version-names"]
    yield "race-start", race("human,easy", 0), []
    yield "race-2", race("human,easy", 3, scored=5), []
    yield "race-2-keyboard", play(race("human,easy", 3, scored=5), "0 claim"), ["#typed"]
    yield "race-6", race(6, 3, scored=12, category="authors"), []
    yield "race-6-keyboard", play(race(6, 3, scored=12), "2 claim"), ["#typed"]
    yield "race-full", race(4, 12, answers="spoken"), []
    yield "race-called", called(), []
    yield "race-challenge", called(), ["#challenge", "#challenger-3"]
    yield "race-vote", play(called(), "3 challenge category"), []
    yield "race-missed", race("human,easy", 5, scoring="flips"), []
    hunt = "puzzle=names-or-stuff&hand=E+F+I+P+R+R+S&category=jobs"
    finds = [step for word in ("farmer", "pirate") for step in (("#typed", word), "#call")]
    yield "race-puzzle", hunt, finds
    yield "race-result", race("human,medium,hard", 0, scored=99), []


def puzzle_scenes():
    day = "puzzle=siamese-rummy&day=2026-12-07"
    yield "puzzle-check", day, ["#hint", "#check"]
    yield "puzzle-answer", None, ["#menu-reveal"]
    yield "puzzle-share", day, ["#open-rules", "#menu-share"]
    yield "puzzle-maker", rummy("siamese-rummy", 2, 7), ["#open-pause", "#menu-puzzle"]
    yield "puzzle-bad", "puzzle=uffda&hand=1/2+1/2", []
    yield "puzzle-archive", "puzzles", []


WEEK = """Week 12
1. because - for the reason that
2. friend - someone you like
3. island - land with water all round
4. castle - a king's home
5. through
6. library - where books live
7. zebra
8. thought
9. beekeeper
10. island
"""
ROLL = "Class 4B\nFirst name,Last name,Email\n" + "".join(
    f"{given},{family},{given}@school.example\n"
    for given, family in zip(
        [*NAMES, "Sam", "Sam"],
        ["Khan", "Ortiz", "Roy", "Patel", "Kim", "Li", "Cole", "Ito", "Fox", "Lee"],
        strict=True,
    )
)


def projector(game_id, teams, moves=(), **options):
    words = as_option(read_contents(WEEK).whole.entries)
    options = {"list": words, "list_title": "Week 12"} | options
    match = play(new_match(game_id, teams, 3, names=TEAM_NAMES[:teams], **options), *moves)
    match.role = "teacher"
    return match


def class_scenes():
    race = {"answers": "spoken", "flips": "manual", "answer_seconds": 0}
    flips = ["table ready", "table flip"] * 2
    yield (
        "class-language",
        "edit-list",
        [("#words", "perro\ngato\ncasa\nMadrid"), "#which-language"],
    )
    yield "class-editor", None, [("#words", WEEK)]
    yield "class-first-time", None, ["#save"]
    yield "class-roll", None, ["#new-class", ("#roll", ROLL)]
    yield "class-teachers", None, ["#keep-class"]
    yield "class-settings", None, ["#more-practice", "#more-game"]
    yield "class-mover", None, ["#member-0"]
    yield "class-qr", None, ["#to-1", "#hand-out"]
    yield "class-practice-link", "pupils=practice", []
    many = {word: f"It has {word[::-1]}" for n in range(12) for word in spelling_list(n).split()}
    yield "class-long-link", link_to(many, "pupils=practice"), []
    yield "class-worksheet", "worksheet", []
    yield (
        "class-codes",
        "collect",
        [("#codes", f"Ann {write_code(CodedResult(3, 7, 7, True))}\nBo ACE4ACE4")],
    )
    yield "class-race", projector("names-or-stuff", 6, flips, **race), ["#reveal"]
    yield "class-race-claim", projector("names-or-stuff", 4, [*flips, "1 claim"], **race), []
    yield "class-list", projector("names-or-stuff", 2, **race), ["#open-list"]
    rows = play_until(projector("siamese-rummy", 4, hands="open"), lambda m: len(m.moves) > 6)
    yield "class-rummy", rows, []
    yield "class-tools", rows, ["#open-pause"]
    yield "class-summary", rows, ["#open-pause", "#end-game", "#open-summary"]
    pupil = play_until(new_match("names-or-stuff", "human,easy", target=3), lambda _: False)
    pupil.role = "locked"
    yield "class-pupil", pupil, []


def practice_scenes():
    yield "practice-name", link_to(ENGLISH), []
    yield "practice-look", None, [("#pupil-name", "Amira"), "#go"]
    yield "practice-shown", None, ["#begin"]
    yield "practice-cards", None, ["#my-turn", "#letter-0", "#letter-2"]
    yield "practice-slip", None, [("#answer", "becuase"), "#check"]
    yield "practice-finish", None, ["#finish"]
    yield "practice-keys", link_to(SPANISH, cards="off"), ["#go", "#begin", "#hint"]
    misses = ({"because": "becuase", "island": "iland"}, {"because": "becos"}, {})
    slips = [
        slip_of(name, **missed) for name, missed in zip(("Ann", "Sam", "Cleo"), misses, strict=True)
    ]
    yield "practice-scanning", "collect", ["#scan", "#scan-again"]
    yield "practice-collect", "collect", [("#codes", "\n".join(slips))]
    yield "practice-report", slips[0].partition("#")[2], []
    yield "practice-row", None, ["#row-3"]
    yield "practice-reports", "teachers", []
    yield "practice-space", "space", []


def markbook_scenes():
    term = lifelike_term()
    cleo = f"markbook=4b&pupil={term.id_of('Cleo')}"
    yield "markbook", Stored(term.stored, "markbook=4b"), []
    yield "markbook-pupil", Stored(term.stored, cleo), []
    yield "markbook-own-words", None, ["#own-words"]


@cache
def scenes():
    """Each is a name, a link or a match to open, and the controls to tap."""
    return tuple(_scenes())


def _scenes():
    yield "lobby", "", []
    yield "lesson-offer", "game=uffda&seed=3&speed=slow", []
    for game_id in CATALOG:
        yield f"lesson-{game_id}", f"game={game_id}&role=learner", []
    yield "setup", "setup=uffda", ["#add-seat"]
    for players, late in ((2, 20), (4, 28), (8, 32)):
        yield f"uffda-{players}-early", uffda(players, my_turn_with(players - 1)), []
        yield f"uffda-{players}-late", uffda(players, my_turn_with(late, 2)), [".usable"]
        scored = uffda(players, lambda match: len(match.state.results) == 4)
        yield f"uffda-{players}-score", scored, []
    quick = {"rounds": 1, "calls": "auto"}
    yield "uffda-quick", uffda(2, my_turn_with(6), **quick), [".usable"]
    yield "uffda-quick-result", uffda(2, lambda _: False, **quick), []
    yield "uffda-result", uffda(4, lambda _: False), []
    yield "uffda-review", uffda(4, lambda _: False, **quick), ["#menu-review", *["#step-on"] * 6]
    for people in (3, 8):
        shared = new_match("uffda", people, names=NAMES[:people])
        yield f"uffda-curtain-{people}", play_until(shared, my_turn_with(24)), []
    forgot = new_match("uffda", "human,hard", deal="0/1 4/4 5/6 | 0/2 7/8 | 9/9")
    yield "uffda-give", play(forgot, "0 lay 0/1 0", "0 next", "1 lay 0/2 1", "0 catch 1 uffda"), []
    yield "uffda-caught", caught(), []
    yield "uffda-refusal", uffda(3, my_turn_with(9)), ["#next"]
    shed = "puzzle=uffda&table=7/7,7/9+9/0+0/8,7/8,7/1"
    shed += "&hand=1/3+1/4+1/8+3/3+3/4+3/5+3/8+3/9+4/9+6/9"
    lays = ["#held-13", "#end-2-0", "#held-33", "#end-2-0", "#held-34", "#end-2-0", "#held-35"]
    yield "uffda-puzzle", shed, lays
    yield "uffda-rules", uffda(3, my_turn_with(9)), ["#open-rules"]
    yield "menu", uffda(3, my_turn_with(9)), ["#open-pause"]
    for item in ("log", "share", "embed"):
        yield f"menu-{item}", uffda(3, my_turn_with(9)), ["#open-pause", f"#menu-{item}"]
    yield from rummy_scenes()
    yield from race_scenes()
    yield from puzzle_scenes()
    yield from class_scenes()
    yield from practice_scenes()
    yield from markbook_scenes()
    yield "lobby-with-saves", "", []
    yield "lobby-plane", "", ["#open-plane"]
    yield "saves", "saves", []
    yield "lobby-rules", "", ["#read-word-rummy"]


def show(tab, number, subject):
    if subject is None:
        return
    if isinstance(subject, str):
        tab.page.evaluate("link => { location.hash = 'elsewhere'; location.hash = link }", subject)
        return
    if not isinstance(subject, Stored):
        save = write_save(subject, {"progress": subject.rules.progress(subject.state)})
        role = f"&role={getattr(subject, 'role', '')}".removesuffix("&role=")
        link = f"game={subject.game.id}&speed=slow&match={number}{role}"
        subject = Stored({f"parlor:match:{number}": save}, link)
    tab.page.evaluate(
        """([texts, link]) => {
            for (const [key, newValue] of Object.entries(texts)) {
                localStorage.setItem(key, newValue);
                dispatchEvent(new StorageEvent("storage", {key, newValue}));
            }
            if (location.hash === `#${link}`) location.hash = "elsewhere";
            location.hash = link;
        }""",
        list(subject),
    )


def stage(tab, number, subject, taps):
    show(tab, number, subject)
    tab.next_frame()
    tab.page.wait_for_selector("main:not([data-screen=loading])", state="attached")
    for selector in taps:
        tab.tap(selector) if isinstance(selector, str) else tab.fill(*selector)
    tab.page.mouse.move(0, 0)
    tab.page.wait_for_selector("main progress:not(#plane *)", state="detached")


def main(wanted):
    FOLDER.mkdir(parents=True, exist_ok=True)
    url = serve(current_site())
    sizes = [word for word in wanted if word in SIZES] or USUAL_SIZES
    wanted = [word for word in wanted if word not in SIZES]
    chosen = [scene for scene in scenes() if not wanted or any(w in scene[0] for w in wanted)]
    with sync_playwright() as playwright:
        browser = launch(playwright)
        for size, viewport in ((size, SIZES[size]) for size in sizes):
            with new_tab(browser, url, viewport) as tab:
                tab.open().page.set_default_timeout(10_000)
                for number, (name, subject, taps) in enumerate(chosen):
                    covered = "keyboard" in name and size == "phone"
                    tab.page.set_viewport_size(ABOVE_KEYBOARD if covered else viewport)
                    stage(tab, number, subject, taps)
                    tab.page.screenshot(path=FOLDER / f"{name}-{size}.png", animations="disabled")
                print(*tab.problems, f"{len(chosen)} {size} screenshots in {FOLDER}", sep="\n")


if __name__ == "__main__":
    main(sys.argv[1:])
