import os
import shutil
import subprocess
import sys

import pytest

import tasks


def test_a_missing_node_is_named(tmp_path):
    done = subprocess.run(
        [sys.executable, tasks.__file__, "run"],
        env=os.environ | {"PATH": str(tmp_path)},
        capture_output=True,
        text=True,
    )
    assert done.returncode == 1
    assert done.stderr.startswith("Card Parlor needs Node 20 or newer")


@pytest.mark.skipif(not shutil.which("make"), reason="make is not installed")
def test_make_passes_on_a_host_only_when_it_is_given_one():
    def planned(*settings):
        command = ["make", "--dry-run", "run", *settings]
        environment = os.environ | {"HOST": "my-laptop", "MAKEFLAGS": ""}
        return subprocess.check_output(command, cwd=tasks.ROOT, env=environment, text=True)

    assert '--host "0.0.0.0"' in planned("HOST=0.0.0.0")
    assert "--host" not in planned()


def test_an_old_node_is_named(monkeypatch):
    monkeypatch.setattr(subprocess, "check_output", lambda *_, **__: "v18.19.0\n")
    with pytest.raises(SystemExit, match=r"Node 20 or newer.*this is v18\.19\.0"):
        tasks.check_machine()


def test_an_old_python_is_named(monkeypatch):
    monkeypatch.setattr(sys, "version_info", (3, 9, 0))
    with pytest.raises(SystemExit, match=r"Python 3\.11 or newer"):
        tasks.check_machine()
