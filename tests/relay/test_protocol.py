"""Runs the sealing's own tests, which are JavaScript."""

import re
import subprocess
from pathlib import Path


def test_the_protocol_holds_in_virtual_time(site):
    command = ["node", "--test-reporter=tap", Path(__file__).with_name("protocol.test.mjs")]
    done = subprocess.run(command, capture_output=True, encoding="utf-8", timeout=300)
    assert done.returncode == 0, done.stdout + done.stderr
    assert re.search(r"^# pass [1-9]", done.stdout, re.MULTILINE)
