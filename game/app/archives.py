"""Which archive holds each module. The site is packed by this, and the page fetches by it."""

from game.app.downloads import CLASSROOM, CODE, LIVE, PRACTICE_CODE, PUZZLES, REVIEW, TURNS
from game.catalog import all_games
from game.core.game import Game


class NotFetched(Exception):
    """What importing a module raises in a browser until its archive has come. Data can too.

    The app then waits for the archive and tries again, so no screen can forget to ask for it.
    """

    def __init__(self, archive: str) -> None:
        super().__init__(archive)
        self.archive = archive


def package_of(game: Game) -> str:
    return game.load_rules.__module__.removeprefix("game.").partition(".")[0]


_GAME_PACKAGES = frozenset(map(package_of, all_games()))
_FOR_SLIPS = frozenset(("codes", "handing_in", "pairing", "slips"))
"""All that Practice needs of the reports."""
_STYLED = {
    **{CODE + package: f"{package}/table" for package in sorted(_GAME_PACKAGES)},
    PUZZLES: "puzzles",
    REVIEW: "review",
    PRACTICE_CODE: "classroom/practice",
    LIVE: "live",
    TURNS: "turns",
    CLASSROOM: "classroom",
}
STYLE_SHEETS = {archive: f"{folder}/style.css" for archive, folder in _STYLED.items()}
"""The one that comes in each archive, in the order of the cascade."""


def code_of(game: Game) -> str:
    """The archive of its rules, bots and table."""
    return CODE + package_of(game)


def archive_of(module: str) -> str:
    """Nothing for a module that comes with every page."""
    match module.split("."):
        case ["game", "live" | "puzzles" | "classroom"] | ["game", "classroom", "live"]:
            return ""
        case ["game", "turns"] | ["game", "turns", "records" | "listing"]:
            return ""
        case ["game", "live" | "puzzles", "records" | "friends" | "daily", *_] | [*_, "routes"]:
            return ""  # The lobby and the links need these.
        case ["game", "classroom", "practice" | "records" | "names", *_]:
            return PRACTICE_CODE
        case ["game", "classroom", "reports", *rest] if _FOR_SLIPS.issuperset(rest):
            return PRACTICE_CODE
        case ["game", "live" | "puzzles" | "classroom" | "turns" as feature, *_]:
            return CODE + feature
        case ["game", "review", *_] | ["game", _, "review"] | ["game", "core", "reviews"]:
            return REVIEW
        case ["game", package, part, *rest] if package in _GAME_PACKAGES and part != "about":
            return PUZZLES if part == "puzzles" or rest == ["puzzle"] else CODE + package
    return ""
