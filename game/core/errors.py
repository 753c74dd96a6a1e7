"""Errors whose message is meant for the player."""


class ParlorError(Exception):
    """Something was refused. `str(error)` says why, in one sentence."""


class IllegalMove(ParlorError):
    """The move breaks a rule, or can't be read. Nothing changed."""


class NotAllowed(IllegalMove):
    """Whoever asked has no permission to. Nothing changed."""


class BadSetup(ParlorError):
    """The game can't be played with these seats, options, seed or deal."""


class BadSave(ParlorError):
    """The text is not a save that this version can open."""


def quoted(text: object, limit: int = 40) -> str:
    """Outside text, made short and printable enough to stand in a one-line message."""
    whole = str(text)
    shown = "".join(char if char.isprintable() else " " for char in whole[:limit])
    return f"“{shown}{'…' if len(whole) > limit else ''}”"
