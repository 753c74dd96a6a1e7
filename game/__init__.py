"""Card Parlor: the rules, bots and screens of its games."""

from game.compat import adapters, paths

paths.install()
adapters.install()
