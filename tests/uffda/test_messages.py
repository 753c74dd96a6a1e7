"""What UFF-DA says is a message all the way down, so that none of it stays English."""

import re

import pytest

from game.core.messages import ENGLISH, Message, Writer
from game.core.names import Name
from game.uffda.table.draft import Draft
from game.uffda.table.look import LOOK
from game.widgets.scene import Scene
from tests.matches import new_match, plan_of, play_until

ONLY_DATA = Writer(ENGLISH, lambda wording: "", lambda data: "" if isinstance(data, Name) else data)


def sayings(match):
    if (seat := match.view().actor) is None:
        return
    scene = Scene(match.view(seat), Draft(), match.seats, (), match.words, match.options)
    yield from (LOOK.prompt(scene), LOOK.describe(scene))
    if plan := plan_of(match, seat, "medium"):
        yield from (plan.reason, *LOOK.advice(scene, plan.move)[:2])


@pytest.mark.parametrize("calls", ["manual", "auto"])
def test_the_story_the_prompts_and_the_hints_hold_no_loose_english(calls):
    said = []
    match = new_match("uffda", "human,easy,easy", rounds=1, calls=calls)
    play_until(match, lambda match: said.extend(sayings(match)))
    for line in {*said, *match.story(0), match.outcome.reason}:
        assert isinstance(line, Message), line
        assert not re.search("[A-Za-z]", ONLY_DATA.write(line)), line
