"""One recorded game for each in the catalog: its save, and its story.

The saves are also the samples of the save format, so they are never recorded again. After a
change of wording, `python -m tests.contract.playthroughs` retells them.
"""

from pathlib import Path

from game.catalog import CATALOG, find_game
from game.core.saves import open_save, read_save

FOLDER = Path(__file__).with_name("recorded")


def recorded_match(game_id):
    return open_save(read_save((FOLDER / f"{game_id}.json").read_bytes()), find_game)


def recorded_story(game_id):
    return (FOLDER / f"{game_id}.txt").read_text(encoding="utf-8").splitlines()


if __name__ == "__main__":
    for game_id in CATALOG:
        story = "\n".join(recorded_match(game_id).story(0))
        (FOLDER / f"{game_id}.txt").write_bytes(f"{story}\n".encode())
