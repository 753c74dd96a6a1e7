"""Prints the ladder of docs/bots.md, with `parlor simulate`: python -m benchmarks.ladder"""

import json
import math
import subprocess
import sys
from itertools import pairwise

import click

from game.catalog import CATALOG, find_game
from game.core.levels import NUMBERED

Z_95 = 1.96


def share_won(game_id, stronger, weaker, games, options, more):
    command = [sys.executable, "-c", "from game.cli.main import main; main()", "simulate", game_id]
    command += ["--bots", f"{stronger},{weaker}", "--games", str(games), "--json", *more]
    command += [f"--option={name}={value}" for name, value in options.items()]
    return json.loads(subprocess.check_output(command))["wins"][0] / games


def with_interval(won, games):
    """Wilson's, which holds near 100%."""
    spread = Z_95**2 / games
    middle = (won + spread / 2) / (1 + spread)
    half = math.sqrt(won * (1 - won) * spread + spread**2 / 4) / (1 + spread)
    return f"{won:.0%} ({100 * (middle - half):.0f}–{100 * (middle + half):.0f})"


@click.command(context_settings={"ignore_unknown_options": True})
@click.option("--game", "game_ids", type=click.Choice(list(CATALOG)), multiple=True)
@click.option("--games", default=300, show_default=True, help="For each step.")
@click.argument("more", nargs=-1, type=click.UNPROCESSED)
def main(game_ids, games, more):
    """MORE goes to `parlor simulate`, such as --jobs 1."""
    for game_id in game_ids or CATALOG:
        options = {"calls": "auto"} if game_id == "uffda" else {}
        cells = [
            with_interval(share_won(game_id, stronger, weaker, games, options, more), games)
            for weaker, stronger in pairwise(NUMBERED)
        ]
        print(f"| {find_game(game_id).title} | {games} | {' | '.join(cells)} |", flush=True)


if __name__ == "__main__":
    main()
