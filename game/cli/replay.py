"""`parlor replay`: checks a save and tells its story."""

import json
from typing import BinaryIO

import click

from game.catalog import find_game
from game.core.phrases import tally
from game.core.saves import LARGEST_SAVE, open_save, read_save


@click.command()
@click.argument("file", type=click.File("rb"))
@click.option("--json", "as_json", is_flag=True, help="Print a summary as JSON instead.")
def replay(file: BinaryIO, as_json: bool) -> None:
    """Check a saved game and tell its story."""
    match = open_save(read_save(file.read(LARGEST_SAVE + 1)), find_game)
    finished = match.outcome is not None
    moves = "1 move" if len(match.moves) == 1 else f"{len(match.moves)} moves"
    if as_json:
        summary = {
            "game": match.game.id,
            "moves": len(match.moves),
            "scores": match.scores,
            "finished": finished,
        }
        click.echo(json.dumps(summary))
        return
    seats = ", ".join(f"{seat.name} ({seat.player})" for seat in match.seats)
    click.echo(f"{match.game.title}, seed {match.seed}: {seats}")
    click.echo("\n".join(match.story()))
    click.echo(
        f"{'Finished' if finished else 'Unfinished'} after {moves}. "
        f"Totals: {tally(match.names, match.scores)}."
    )
