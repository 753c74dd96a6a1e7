"""The bots' seven levels, three of which also have names."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any, NamedTuple, TypeVar

from game.core.bots import Bot, Situation, Thought
from game.core.chance import Chance
from game.core.messages import msg
from game.core.phrases import listing
from game.core.rules import Plan

NUMBERED = tuple(f"level{number}" for number in range(1, 8))
NAMED = {"easy": "level1", "medium": "level4", "hard": "level7"}
SEVEN = tuple({level: name for name, level in NAMED.items()}.get(n, n) for n in NUMBERED)
"""Each by its name if it has one, which every release can read."""

_NAMED_LABELS = {
    "easy": msg("Level 1, easy"),
    "medium": msg("Level 4, medium"),
    "hard": msg("Level 7, hard"),
}

Player = TypeVar("Player")


def level_of(player: str) -> int | None:
    """From 1 to 7, or None for a person or the random bot."""
    name = NAMED.get(player, player)
    return NUMBERED.index(name) + 1 if name in NUMBERED else None


def usual_name(player: str) -> str:
    """`easy` for `level1`, and so on. Any other player is left as it is."""
    return SEVEN[level - 1] if (level := level_of(player)) else player


def named_from(level: str) -> str:
    """The first named level that is at least as strong, whose words this one may play."""
    return next(name for name in SEVEN[SEVEN.index(usual_name(level)) :] if name in NAMED)


def bot_label(player: str) -> str:
    level = level_of(player)
    return msg("Level {level} bot", level=level) if level else msg("Random bot")


def level_labels() -> dict[str, str]:
    """For a menu."""
    return {
        name: _NAMED_LABELS.get(name, msg("Level {level}", level=level))
        for level, name in enumerate(SEVEN, 1)
    }


def levels_at(players: Iterable[str]) -> str:
    """Such as "level 3" or "levels 1 and 4", or "" with no such bot."""
    levels = sorted(set(filter(None, map(level_of, players))))
    numbers = listing(levels)
    return (
        msg("{count:level|levels} {numbers}", count=len(levels), numbers=numbers) if levels else ""
    )


def by_level(weakest_first: Sequence[Player]) -> dict[str, Player]:
    numbered = dict(zip(NUMBERED, weakest_first, strict=True))
    return numbered | {name: numbered[level] for name, level in NAMED.items()}


class Uneven(NamedTuple):
    """A bot that has good moments and bad ones, as people do."""

    weaker: Bot
    stronger: Bot
    good_share: float
    moment_of: Callable[[Any], tuple[int, ...]]
    """Names the turn or race that a view is in. The bot keeps its form through one."""

    def decide(self, situation: Situation[Any]) -> Plan | Thought | None:
        chance = Chance(situation.bot_seed, "form", *self.moment_of(situation.view))
        return (self.stronger if chance.happens(self.good_share) else self.weaker)(situation)


def filled_in(
    named: Sequence[Bot],
    good_shares: tuple[float, float, float, float],
    moment_of: Callable[[Any], tuple[int, ...]],
) -> dict[str, Bot]:
    """All seven, from easy, medium and hard. The shares are those of levels 2, 3, 5 and 6."""
    easy, medium, hard = named
    lower = (Uneven(easy, medium, share, moment_of).decide for share in good_shares[:2])
    upper = (Uneven(medium, hard, share, moment_of).decide for share in good_shares[2:])
    return by_level([easy, *lower, medium, *upper, hard])
