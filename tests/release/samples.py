"""What release 01e0361 wrote, stored and printed. The files are never made again."""

import json
from pathlib import Path

FOLDER = Path(__file__).with_name("01e0361")


def text_of(name):
    return (FOLDER / name).read_text(encoding="utf-8")


def json_of(name):
    return json.loads(text_of(name))
