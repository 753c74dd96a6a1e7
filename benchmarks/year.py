"""A teacher's browser after five classes' year, taken in turn with one after their first week."""

from statistics import median

from benchmarks.saved_games import TAP, WATCH, storage_of
from tests.browser.harness import new_tab
from tests.classroom.school_year import ALPHABETS, stored_year
from tests.screens.visitor import size_of

RUNS = 7
MOST_CHARACTERS = 1_500_000
STARTS = {
    "the lobby": "",
    "a game's link": "#game=uffda&seats=human,easy&seed=7",
    "the teachers' page": "#teachers",
}
MARKBOOK = {"Start at the markbook": 2, "The markbook by a tap": 2}


def _starts(browser, url, stored):
    with new_tab(browser, url, storage_state=storage_of(url, stored)) as tab:
        page = tab.page
        page.add_init_script(WATCH)

        def start(link):
            page.goto("about:blank")
            page.goto(url + link, wait_until="commit")
            return page.wait_for_function("() => window.readyAt", polling=200).json_value()

        start("#teachers")  # So that downloading is no part of any figure.
        starts = [start(link) for link in STARTS.values()]
        tap = page.evaluate(TAP, ["#open-markbook", "#weeks"])
        return *starts, start("#markbook"), tap


def with_a_year(browser, url):
    for alphabet in ALPHABETS:
        size, target = size_of(stored_year(alphabet)), 1 if alphabet == "English" else 1.1
        yield f"Five classes' year of {alphabet} words", size, MOST_CHARACTERS, "characters", target
    cases = stored_year(), stored_year(weeks=1)
    taken = [[_starts(browser, url, stored) for stored in cases] for _ in range(RUNS)]
    year, week = (map(median, zip(*each, strict=True)) for each in zip(*taken, strict=True))
    targets = {f"Start at {title}": 1.1 for title in STARTS} | MARKBOOK
    for (title, target), ours, theirs in zip(targets.items(), year, week, strict=True):
        yield f"{title}, with that year against one week", ours, theirs, "ms", target
