"""What a script could use at the release still imports, and behaves as it did."""

import doctest

import pytest

from tests.release.samples import FOLDER


@pytest.mark.parametrize("name", ["bots-example.txt", "command-line-example.txt"])
def test_the_manual_s_examples_run(name):
    results = doctest.testfile(str(FOLDER / name), False, encoding="utf-8")
    assert (results.attempted > 0, results.failed) == (True, 0)
