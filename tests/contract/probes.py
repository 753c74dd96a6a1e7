"""Each game in the catalog has a probe: the little that these tests must know of its state."""

from importlib import import_module

from game.catalog import find_game


def package_of(game_id):
    return type(find_game(game_id).rules).__module__.split(".")[1]


def probe_for(game_id):
    return import_module(f"tests.{package_of(game_id)}.probe")
