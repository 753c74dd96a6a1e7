"""What differs between versions of the rules. Old saves replay by these, so no row may change."""

from typing import NamedTuple


class Edition(NamedTuple):
    keeps_accents: bool = False
    """Entries that differ in accents, apostrophes or spaces are different words, and a near miss
    is refused with the right spelling (C9)."""
    has_prompts: bool = False
    """A flip may come with a clue or a spoken word (C8)."""
    varies_stacking: bool = False
    """Letters that won a chip for an unnamed word are the last to be stacked again."""
    winner_must_score: bool = False
    """A class's game in which nobody scored has no winner, rather than being a shared win (C7)."""
    any_form: bool = False
    """One form of an entry such as “bueno, buena” will do (C12)."""


SECOND = Edition(keeps_accents=True, has_prompts=True, varies_stacking=True, winner_must_score=True)
LATEST = SECOND._replace(any_form=True)
EDITIONS = {1: Edition(), 2: SECOND, 3: LATEST}
