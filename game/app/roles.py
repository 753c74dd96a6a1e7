"""A role is a name for some permissions and a kind of table. Nothing else tests the name."""

from typing import NamedTuple

from game.core.permissions import Permissions, Undo
from game.core.rules import Duty


class Role(NamedTuple):
    name: str
    permissions: Permissions = Permissions()
    is_casual: bool = False
    """The game is the player's own, to share, embed, or swap for the lesson or a longer one."""
    follows_lesson: bool = False
    is_projected: bool = False
    ends_with_code: bool = False


PLAYER = Role("", is_casual=True)
LEARNER = Role("learner", Permissions(undo=Undo.NEVER, hints=False), follows_lesson=True)
TEACHER = Role(
    "teacher", Permissions(frozenset({Duty.PLAYER, Duty.REFEREE}), Undo.ANY), is_projected=True
)
PUPIL = Role("pupil", ends_with_code=True)
LOCKED = Role("locked", Permissions(undo=Undo.NEVER, settings=False), ends_with_code=True)
IN_A_ROOM = Role("")
"""No link asks for it. The room gives each device its permissions."""

ROLES = {role.name: role for role in (TEACHER, PUPIL, LOCKED, LEARNER)}
