"""The pages of "Print and play": the teacher's guide, and whatever each game offers to print."""

from collections import defaultdict

from game.catalog import all_games
from game.core.game import Game
from game.core.messages import msg
from game.core.offers import PrintOffer
from game.printing.printable import Printable
from game.sitebuild.printables.guide import teachers_guide
from game.sitebuild.printables.pages import INDEX, index_page, print_page


def printable_pages(app_folder: str) -> dict[str, str]:
    """Each page's HTML, by its file name at the site's root. Two games may share a page."""
    kits: dict[str, list[Printable]] = {msg("For teachers"): [teachers_guide()]}
    games_of: dict[str, list[Game]] = defaultdict(list)
    for game in all_games():
        if offer := game.offer(PrintOffer):
            kits[game.title] = list(offer.load())
            for each in kits[game.title]:
                games_of[each.file].append(game)
    by_file = {each.file: each for kit in kits.values() for each in kit}
    pages = {file: print_page(each, games_of[file], app_folder) for file, each in by_file.items()}
    return {INDEX: index_page(kits, app_folder), **pages}
