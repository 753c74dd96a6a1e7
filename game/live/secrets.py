"""Numbers that nobody can work out, unlike those of `Chance`."""

import os

from game.core.match import SEED_LIMIT


def secret_number() -> int:
    """Any that a seed can be, other than nought."""
    return int.from_bytes(os.urandom(16)) % (SEED_LIMIT - 1) + 1
