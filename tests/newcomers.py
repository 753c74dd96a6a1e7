"""Players of fixed strength, who play quick games against the levels that they are given."""

from game.app.quick_level import HIGHEST, LOWEST, level_for
from game.app.storage.results import Result

LEVELS = range(LOWEST, HIGHEST + 1)


def play_on(results, odds, chance, games):
    """`odds` has their chance of beating each level."""
    results = list(results)
    for _ in range(games):
        level = level_for(results)
        results.append(Result("any", chance.happens(odds[level]), len(results), level, False))
    return results


def level_found(odds, chance):
    return level_for(play_on([], odds, chance, games=10))
