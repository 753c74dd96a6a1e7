"""Prints how well "Quick game" finds a player's level: python -m benchmarks.quick_level

Every two levels play quick games. Each level then stands in for many newcomers, who win against
the bot that they are given as often as that level did.
"""

from itertools import combinations
from statistics import mean

import click

from benchmarks.ladder import share_won
from game.catalog import CATALOG, find_game
from game.core.chance import Chance
from game.core.levels import NUMBERED
from tests.newcomers import LEVELS, level_found

NEWCOMERS = 1000


def chances_of_winning(game, games, more):
    """By the player's level and the bot's."""
    chances = {(level, level): 0.5 for level in LEVELS}
    for weaker, stronger in combinations(LEVELS, 2):
        bots = NUMBERED[stronger - 1], NUMBERED[weaker - 1]
        won = share_won(game.id, *bots, games, game.quick_options, more)
        chances[stronger, weaker], chances[weaker, stronger] = won, 1 - won
    return chances


def row(game, chances):
    chance, misses, wins = Chance(1), [], []
    for own in LEVELS:
        odds = {level: chances[own, level] for level in LEVELS}
        found = [level_found(odds, chance) for _ in range(NEWCOMERS)]
        misses += [abs(level - own) for level in found]
        wins.append(mean(odds[level] for level in found))
    step = mean(chances[level + 1, level] for level in LEVELS[:-1])
    exact, near = (mean(miss <= most for miss in misses) for most in (0, 1))
    cells = f"{step:.0%} | {exact:.0%} | {near:.0%} | {min(wins):.0%}–{max(wins):.0%}"
    return f"| {game.title} | {cells} |"


@click.command(context_settings={"ignore_unknown_options": True})
@click.option("--game", "game_ids", type=click.Choice(list(CATALOG)), multiple=True)
@click.option("--games", default=100, show_default=True, help="For each two levels.")
@click.argument("more", nargs=-1, type=click.UNPROCESSED)
def main(game_ids, games, more):
    """MORE goes to `parlor simulate`, such as --jobs 1."""
    for game in map(find_game, game_ids or CATALOG):
        print(row(game, chances_of_winning(game, games, more)), flush=True)


if __name__ == "__main__":
    main()
