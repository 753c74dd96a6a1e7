"""Errors whose message is meant for the player."""

from game.core.messages import Message, msg


class ParlorError(Exception):
    """Something was refused. `str(error)` says why, in one sentence."""

    @property
    def message(self) -> str:
        """Not yet worded, so that it can be part of another, or go to another device."""
        return self.args[0] if self.args and isinstance(self.args[0], str) else str(self)


class IllegalMove(ParlorError):
    """The move breaks a rule, or can't be read. Nothing changed."""


class NotAllowed(IllegalMove):
    """Whoever asked has no permission to. Nothing changed."""


class BadSetup(ParlorError):
    """The game can't be played with these seats, options, seed or deal."""


class BadSave(ParlorError):
    """The text is not a save that this version can open."""


def quoted(text: object, limit: int = 40) -> Message:
    """Outside text, made short and printable enough to stand in a one-line message."""
    whole = str(text)
    shown = "".join(char if char.isprintable() else " " for char in whole[:limit])
    return msg("“{text}”", text=f"{shown}…" if len(whole) > limit else shown)
