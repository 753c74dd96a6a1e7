import json
import os
import subprocess
import sys

import pytest

from tests.cli.command import assert_refused, parlor

SHORT = ("simulate", "uffda", "--option", "rounds=2", "--option", "calls=auto")


def test_simulate_gives_the_same_games_on_any_number_of_cores():
    runs = [
        json.loads(
            parlor(*SHORT, "--bots", "random,medium", "--games", 12, "--jobs", n, "--json").stdout
        )
        for n in (1, 2)
    ]
    assert [run.pop("seconds") > 0 for run in runs] == [True, True]
    assert runs[0] == runs[1]
    assert runs[0]["games"] == 12
    assert sum(runs[0]["wins"]) == 12
    assert runs[0]["wins"][1] >= 10


def test_simulate_rotates_seats_and_its_saves_replay(tmp_path):
    totals = parlor(*SHORT, "--bots", "easy,medium", "--games", 2, "--save", tmp_path, "--json")
    files = sorted(tmp_path.iterdir())
    first_seats = [json.loads(file.read_bytes())["seats"][0]["player"] for file in files]
    assert first_seats == ["easy", "medium"]
    replays = [json.loads(parlor("replay", file, "--json").stdout) for file in files]
    assert sum(replay["moves"] for replay in replays) == json.loads(totals.stdout)["moves"]
    assert [(r["game"], r["finished"], len(r["scores"])) for r in replays] == [
        ("uffda", True, 2)
    ] * 2
    assert "Round 2 was dealt" in parlor("replay", files[0]).stdout


def test_simulate_never_overwrites_another_game(tmp_path):
    for bots in ("easy,easy", "medium,easy", "medium,easy"):
        parlor(*SHORT, "--bots", bots, "--games", 1, "--save", tmp_path)
    assert len(list(tmp_path.iterdir())) == 2


@pytest.mark.skipif(os.name == "nt", reason="needs a pseudo-terminal")
def test_simulate_shows_a_progress_bar_on_a_terminal():
    reader, terminal = os.openpty()
    command = [sys.executable, "-c", "from game.cli.main import main; main()", *SHORT]
    subprocess.run([*command, "--bots", "easy,easy", "--games", "2"], stderr=terminal, check=True)
    os.close(terminal)
    assert b"100%" in os.read(reader, 4000)
    os.close(reader)


@pytest.mark.parametrize(
    ("args", "cause"),
    [
        ("simulate poker --bots easy,easy", "no game “poker”"),
        ("simulate uffda --bots easy", "2–8 players, not 1"),
        ("simulate uffda --bots easy,human", "no bot “human”"),
        ("simulate uffda --bots easy,easy --option rounds", "NAME=VALUE"),
        ("simulate uffda --bots easy,easy --option rounds=0", "rounds can't be “0”"),
        ("simulate uffda --bots easy,easy --games 0", "--games"),
        ("simulate uffda", "--bots"),
        ("replay nowhere.json", "nowhere.json"),
        ("replay README.md", "not a save"),
        ("replay tests", "tests"),
        ("shuffle", "shuffle"),
    ],
)
def test_bad_input_gets_one_line(args, cause):
    assert_refused(parlor(*args.split()), cause)
