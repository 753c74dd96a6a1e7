"""Finds which of Python's WebAssembly functions play calls: python -m tests.browser.hot_functions

It runs the tests that play each game and visit every screen, on a Python that notes its calls.
"""

import sys
import tempfile
import textwrap
from pathlib import Path

import pytest
from playwright.sync_api import Browser

from game.sitebuild import runtime, site
from game.sitebuild.webassembly import binaryen, exports, splitting

PLAY = (
    *("every_screen", "uffda", "word_rummy", "names_or_stuff", "puzzles", "classroom"),
    *("live", "live_class", "handing_in", "saves", "turns", "languages", "cold_half"),
)
LEFT_OUT = "not workbook and not cold_call"
"""Reading a spreadsheet can wait for the cold half."""
KEEP_PYTHON = """{
  const { instantiate } = WebAssembly;
  WebAssembly.instantiate = async (...given) => {
    const made = await instantiate(...given);
    if (made.exports?.__write_profile) window.noting = made.exports;
    return made;
  };
}"""
# A profile is a hash of eight bytes, and four for each function, which are 0 if it wasn't called.
CALLED = """() => {
  if (!window.noting) return [];
  const size = noting.__write_profile(0, 0), at = noting.malloc(size);
  noting.__write_profile(at, size);
  const calls = [...new Uint32Array(noting.memory.buffer, at + 8, size / 4 - 2)];
  return calls.flatMap((order, number) => (order ? [number] : []));
}"""


def noting_calls(new_context, called):
    def new_noting_context(*given, **options):
        context = new_context(*given, **options)
        context.add_init_script(KEEP_PYTHON)
        close = context.close

        def note_and_close():
            for page in context.pages:
                called.update(page.evaluate(CALLED))
            close()

        context.close = note_and_close
        return context

    return new_noting_context


def write_profile(checksum, numbers):
    lines = textwrap.fill(" ".join(map(str, sorted(numbers))), 100)
    splitting.PROFILE.write_text(f"{checksum}\n{lines}\n", encoding="utf-8")


def site_that_notes_calls(scratch, trimmed):
    binaryen.run("wasm-split", trimmed, "--instrument", "-o", noting := scratch / "noting.wasm")
    runtime.halves = lambda: (noting.read_bytes(), splitting.EMPTY_MODULE)
    return site._build(scratch)


def main():
    called = set()
    Browser.new_context = noting_calls(Browser.new_context, called)
    with tempfile.TemporaryDirectory() as scratch:
        exports.write_trimmed(trimmed := Path(scratch, "trimmed.wasm"))
        site.INSTALLED_SITE = site_that_notes_calls(Path(scratch), trimmed)
        if pytest.main([*(f"tests/browser/test_{name}.py" for name in PLAY), "-k", LEFT_OUT]):
            sys.exit("The tests failed, so the profile is unchanged.")
        write_profile(splitting.checksum(trimmed), called)
    print(f"{len(called)} functions are hot.")


if __name__ == "__main__":
    main()
