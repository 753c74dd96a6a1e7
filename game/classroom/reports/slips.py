"""A pupil's slip as a link, and finding slips again among whatever a teacher pastes."""

import json
import re
from collections.abc import Collection, Iterable
from functools import lru_cache
from typing import Any, NamedTuple
from zlib import crc32

from game.app.links import write_link
from game.app.storage.records import plain_json
from game.classroom.records.marks import LATEST_TIME, Mark, Slip, Task
from game.classroom.reports.pairing import has_code
from game.core.codec import decode_or_none, received
from game.core.messages import msg
from game.core.packing import pack, unpack
from game.core.rules import Options
from game.core.seats import tidy_name
from game.words.lists.entries import LONGEST_WORD
from game.words.lists.options import list_language

FORMAT = 1
LARGEST_SLIP = 100_000
"""In bytes, unpacked."""
MOST_MARKS = 300
LONGEST_LIST_NAMED = 60
"""A slip names the words that didn't come up only for a list up to this long."""
LONGEST_TEXT = 2 * LONGEST_WORD
MOST_WRAPPED_LINES = 60
BETWEEN_ENDS = "…"
"""A category has no one word for a flip, so its mark is headed by the two cards: “P…Y”."""
DAMAGED = msg("This slip is damaged, or was cut short. Ask the pupil to send it again.")
NEWER = msg("This slip comes from a newer Card Parlor. Update to read it.")
# Mail filters wrap a link in one of their own, with its marks escaped.
_SLIP = re.compile(r"(?:[a-z]+://[^\s,;\"'<>#]{0,300}?)?(?:#|%23)?slip(?:=|%3D)([\w-]*)", re.ASCII)
_WRAPPED = re.compile(r"=?[ \t]*\r?\n[> \t]*([\w-]+)", re.ASCII)


class Found(NamedTuple):
    slips: tuple[Slip, ...]
    problems: tuple[tuple[str, str], ...]
    """For each that can't be read, the start of its line and the reason."""
    rest: str
    """The text that is left, in which there may be codes."""


def task_for(activity: str, options: Options, *apart: object) -> Task:
    """Whatever is in `apart` also tells one task from another."""
    title = options.get("list-title", "")
    key = json.dumps([activity, title, options.get("list", ""), *apart])
    return Task(f"{crc32(key.encode()):08x}", title, activity, list_language(options))


def game_assignment(task: Task, seed: int) -> str:
    """The id of the assignment that set that deal."""
    return f"{task.id}{seed:x}"


def in_list_order(words: Collection[str], marks: Iterable[Mark]) -> tuple[Mark, ...]:
    by_word, names_all = {mark.word: mark for mark in marks}, len(words) <= LONGEST_LIST_NAMED
    listed = [by_word.pop(word, Mark(word)) for word in words if names_all or word in by_word]
    return (*listed, *by_word.values())[:MOST_MARKS]


@lru_cache(maxsize=2)
def slip_link(slip: Slip) -> str:
    return write_link({"slip": pack(plain_json([FORMAT, slip]))})


@lru_cache(maxsize=256)
def read_slip(packed: str) -> Slip | str:
    """The slip, or why it can't be read. Whatever was glued on after it is ignored."""
    padded = f"{packed}AA" if len(packed) % 4 == 1 else packed  # Or base64 would refuse it all.
    text = unpack(padded, LARGEST_SLIP) or ""
    version, fields = received(tuple[int, Any], text, LARGEST_SLIP) or (0, None)
    if version != FORMAT:
        return NEWER if version > FORMAT else DAMAGED
    slip = decode_or_none(Slip, fields)
    return slip._replace(name=tidy_name(slip.name)) if slip and _is_sound(slip) else DAMAGED


@lru_cache(maxsize=2)
def find_slips(text: str) -> Found:
    slips, problems, rest, at = [], [], [], 0
    for link in _SLIP.finditer(text):
        slip, end = _unwrapped(text, link)
        start = max(text.rfind("\n", 0, link.start()) + 1, at)
        if isinstance(slip, Slip):
            slips.append(slip)
        else:
            problems.append((text[start : link.end()][:60], slip))
        rest.append(text[at : link.start()])
        at = end
    # The name beside a slip must not go to a code on the next line.
    lines = "\0".join([*rest, text[at:]]).split("\n")
    kept = (line.replace("\0", ",") for line in lines if "\0" not in line or has_code(line))
    return Found(tuple(slips), tuple(problems), "\n".join(kept))


def _unwrapped(text: str, link: re.Match[str]) -> tuple[Slip | str, int]:
    """Mail programs break a long link over lines."""
    packed, end = link[1], link.end()
    for _ in range(MOST_WRAPPED_LINES):
        if (slip := read_slip(packed)) is not DAMAGED:
            return slip, end
        if not (more := _WRAPPED.match(text, end)):
            break
        packed, end = packed + more[1], more.end()
    return DAMAGED, link.end()


def _is_sound(slip: Slip) -> bool:
    texts = [*slip.task, slip.id, slip.device]
    texts += [
        text for m in slip.marks for text in (m.word, m.typed, m.again.typed if m.again else "")
    ]
    counts = [slip.earlier_goes, *(number for m in slip.marks for number in (m.tries, m.hints))]
    return (
        len({mark.word for mark in slip.marks}) == len(slip.marks) <= MOST_MARKS
        and max(map(len, texts)) <= LONGEST_TEXT
        and min(counts) >= 0
        and 0 <= slip.time < LATEST_TIME
    )
