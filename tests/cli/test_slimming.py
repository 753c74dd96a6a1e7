import html
import traceback
from pathlib import Path

import pytest

from game.sitebuild.slimming import compiled

FAILING = b"def fail(number: Unknown) -> Unknown:\n    number += 1\n    raise KeyError\n"


def run(path, source):
    exec(compiled(path, source), names := {})
    return names


def test_a_deferred_import_happens_when_it_is_called_on():
    names = run("html/__init__.py", Path(html.__file__).read_bytes())
    assert "_html5" not in names
    assert names["unescape"]("caf&eacute;") == "café"


@pytest.mark.parametrize(("path", "line"), [("game/x.py", 3), ("htpy/x.py", 1)])
def test_signatures_go_and_only_our_own_tracebacks_keep_their_lines(path, line):
    with pytest.raises(KeyError) as caught:
        run(path, FAILING)["fail"](1)
    assert traceback.extract_tb(caught.tb)[-1].lineno == line
