"""Whatever reads a table of the cold half brings that half in first, and nothing else reads one."""

import json
import subprocess
from pathlib import Path

import pytest

from game.sitebuild.webassembly import binaryen
from game.sitebuild.webassembly.exports import trimmed_script
from game.sitebuild.webassembly.splitting import halves
from game.sitebuild.webassembly.tables import COLD_TABLES

pytestmark = pytest.mark.skipif(not binaryen.is_available(), reason="Splitting needs micromamba")
CODECS = ("gbk", "big5", "big5hkscs", "shift_jis", "euc_kr", "iso2022_jp")
READERS = {
    "u.name('é')": "LATIN SMALL LETTER E WITH ACUTE",
    "u.lookup('GREEK SMALL LETTER PI')": "π",
    "eval(r'\"\\N{SNOWMAN}\"')": "☃",
    "'é'.encode('ascii', 'namereplace').decode()": "\\N{LATIN SMALL LETTER E WITH ACUTE}",
    **{f"'山水'.encode('{each}').hex()": "山水".encode(each).hex() for each in CODECS},
}
EVERY = "map(chr, [*range(0x20000), *range(0x2F800, 0x2FB00), *range(0xE0000, 0xE0200)])"
OTHERS = (
    *(
        f"str(hash(tuple(map(u.{what}, {EVERY}))))"
        for what in ("category", "bidirectional", "combining", "decomposition", "east_asian_width")
    ),
    *(f"str(hash(u.normalize('{form}', ' '.join({EVERY}))))" for form in ("NFC", "NFKD")),
    f"str(hash(u.normalize('NFC', u.normalize('NFD', ' '.join({EVERY})))))",
    f"str(hash(''.join({EVERY}).casefold().title()))",
)


@pytest.mark.usefixtures("site")
def test_every_answer_is_right_without_them(tmp_path):
    """If a reader fails, the profile has made it hot. Leave out the test that calls it."""
    for name, half in zip(("hot", "cold"), halves(), strict=True):
        (tmp_path / f"{name}.wasm").write_bytes(half)
    (tmp_path / "script.mjs").write_text(trimmed_script().text, encoding="utf-8")
    tables = [(each.start, each.stop) for each in COLD_TABLES]
    asked = json.dumps({"tables": tables, "readers": [*READERS], "others": OTHERS})
    command = ["node", Path(__file__).with_name("cold_tables.mjs"), tmp_path]
    without, whole = zip(
        *json.loads(subprocess.check_output(command, input=asked.encode())), strict=True
    )
    assert without[: len(READERS)] == tuple(READERS.values())
    assert without == whole
