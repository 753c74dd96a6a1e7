from graphlib import TopologicalSorter

import grimp

from game.catalog import CATALOG
from tests.contract.probes import package_of

BELOW_A_GAME = {"core", "words", "widgets", "teaching", "printing"}


def test_a_game_imports_only_shared_parts_and_only_the_catalog_imports_it():
    graph = grimp.build_graph("game", cache_dir=None)
    imports = {
        (importer.split(".")[1], imported.split(".")[1])
        for importer in graph.modules - {"game"}
        for imported in graph.find_modules_directly_imported_by(importer) - {"game"}
    }
    for game in map(package_of, CATALOG):
        assert {imported for by, imported in imports if by == game} <= BELOW_A_GAME | {game}
        assert {by for by, imported in imports if imported == game} == {"catalog", game}


def test_no_modules_import_each_other_in_a_circle():
    """Imports inside functions and those for type checking count too."""
    graph = grimp.build_graph("game", cache_dir=None)
    imports = {
        each: graph.find_modules_directly_imported_by(each) - {each} for each in graph.modules
    }
    assert len(list(TopologicalSorter(imports).static_order())) == len(graph.modules)
