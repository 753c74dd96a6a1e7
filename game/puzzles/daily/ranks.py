"""Names and stars for a share of par."""

from typing import NamedTuple

from game.core.messages import msg
from game.widgets.html import Element, span

PAR = 100
GOOD = 50
"""Per cent of par that keeps a streak going."""
MOST_STARS = 4


class Rank(NamedTuple):
    percent: int
    name: str
    stars: int


RANKS = (
    Rank(0, msg("Just begun"), 0),
    Rank(GOOD, msg("Good"), 1),
    Rank(70, msg("Great"), 2),
    Rank(85, msg("Superb"), 3),
    Rank(PAR, msg("Par"), MOST_STARS),
    Rank(PAR + 1, msg("Beyond par"), MOST_STARS + 1),
)


def percent_of(share: float) -> int:
    """Only par itself is 100."""
    percent = int(share * PAR + 1e-9)
    return max(PAR + 1, percent) if share > 1 else percent


def rank_of(percent: int) -> Rank:
    return next((rank for rank in reversed(RANKS) if percent >= rank.percent), RANKS[0])


def star_text(rank: Rank) -> str:
    return "★" * rank.stars + "☆" * (MOST_STARS - rank.stars)


def stars(percent: int) -> Element:
    rank = rank_of(percent)
    return span(class_="rank-stars", role="img", aria_label=rank.name)[star_text(rank)]
