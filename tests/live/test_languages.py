"""A guest's device words the host's news itself."""

import json
import re
from contextlib import contextmanager

import pytest

from game.catalog import CATALOG
from game.core.codec import decode, from_json
from game.core.messages import ENGLISH, Message, use_language
from game.live.table_cargo import Snapshot
from game.live.wire import Dispatch
from tests.classroom.live import Pad, started
from tests.language.pseudo import pseudo_language
from tests.live.network import NAMES, World

PROSE = re.compile(r"[A-Z][a-z]+ [a-z]|[a-z][.!?]$")


@contextmanager
def in_another_language():
    use_language(pseudo_language())
    try:
        yield
    finally:
        use_language(ENGLISH)


def texts_in(plain):
    """All of them, apart from messages' templates."""
    if isinstance(plain, dict):
        plain = [each for name, each in plain.items() if name != "msg"]
    if isinstance(plain, list):
        return [text for each in plain for text in texts_in(each)]
    return [plain] if isinstance(plain, str) else []


def english_in(text):
    return set(re.findall(r"[A-Za-z][a-z]+", text)) - {*NAMES, "Host"}


@pytest.mark.parametrize("game_id", CATALOG)
def test_a_whole_game_crosses_the_wire_with_no_prose_and_is_told_in_the_guests_language(game_id):
    world = World.playing(game_id, "human,guest,guest").finish()
    guest = world.guest_at(1)
    news = [each for text in guest.received if (each := from_json(Dispatch, text).news)]
    save = guest.visit.finished.save
    assert [text for text in texts_in(news) if text != save and PROSE.search(text)] == []
    table = guest.table
    with in_another_language():
        told = [str(table.rules.tell(event, table.names)) for event in table.events(1)]
        progress = [str(part.update.progress) for n in news if (part := decode(Snapshot, n).table)]
    assert len(told) > 5
    assert english_in(" ".join(told + progress)) == set()


@pytest.mark.parametrize("is_paused", [False, True])
def test_a_refusal_is_worded_by_the_guest(is_paused):
    world = World.playing("uffda", "guest,guest", level=None)
    world.room.is_paused = is_paused
    actor = world.match.view(None).actor
    guest = world.guest_at(1 - actor)
    guest.player.send(world.match.rules.moves(world.match.state, actor)[0])
    refusal = world.run(until=lambda: guest.table.latest.refusal) and guest.table.latest.refusal
    assert english_in(refusal)
    with in_another_language():
        assert not english_in(str(refusal))


def test_a_pad_is_sent_its_words_as_messages():
    teacher, ann = started("Ann")
    ann.press(ann.word)
    late = Pad(teacher.press("finish-class"))
    shown = [json.loads(text)["dispatch"][3] or {} for text in ann.heard + late.heard]
    said = [each[field] for each in shown for field in ("task", "remark") if field in each]
    assert len(said) > 4
    with in_another_language():
        worded = " ".join(str(decode(Message, each)) for each in said)
    assert english_in(re.sub("\u2068.*?\u2069", "", worded)) == set()
