"""What differs between the versions of the rules. A save replays by its own, so none may change."""

from typing import NamedTuple


class Edition(NamedTuple):
    any_form: bool = True
    """One form of an entry such as “tener (ie)” is played, and not the whole of it (C12)."""
    as_written: bool = True
    """An entry is named as it is written, and is its own word even if another has its cards.

    Its article may be optional (C9).
    """
    list_words_score: bool = True
    """In the Simple game, a word of the list scores its ranks."""
    evens_turns: bool = True
    """A stacked round frees cards for more words, and ends once all have had as many turns (C2).

    Otherwise it ends when a player’s draw fails twice running, or at the last of “only the list”.
    """
    deals_unshared_first: bool = True
    """A stacked deal gives words that no other seat has to those who went without."""
    shuffles_draws: bool = True
    """The cards of a stacked draw don’t come in the order of their word."""
    bots_hold_back: bool = True
    """Against one pupil, bots leave the list’s words alone (C2)."""
    win_needs_score: bool = True
    """A class’s game in which nobody has scored is won by nobody, and not by all (C7)."""


LATEST = Edition()
FIRST = Edition(**dict.fromkeys(Edition._fields, False))
EDITIONS = {1: FIRST, 2: Edition(any_form=False), 3: LATEST}
