"""What can be wrong with an answer that needs no judgement, and how each place says so."""

from enum import StrEnum
from typing import NamedTuple

from game.core.messages import Message, template


class Flaw(StrEnum):
    MISSPELT = "misspelt"
    ONE_NAME = "one-name"
    TOO_SHORT = "too-short"
    NEEDS_DOUBLE = "needs-double"
    NEEDS_CARDS = "needs-cards"
    USED = "used"
    PLURAL = "plural"


class Fault(NamedTuple):
    flaw: Flaw
    wanted: str = ""
    """The right spelling, or the two letters that it needs."""

    def worded(self, wordings: dict[Flaw, str], **arguments: object) -> Message:
        wanted = {"right": self.wanted, "first": self.wanted[:1], "last": self.wanted[-1:]}
        return Message(wordings[self.flaw], wanted | arguments)


IN_THE_LOG = {
    Flaw.MISSPELT: template("{who} tried “{word}”, which is spelt “{right}”."),
    Flaw.ONE_NAME: template("{who} tried “{word}”, which needs a first and a last name."),
    Flaw.TOO_SHORT: template("{who} tried “{word}”, which is too short."),
    Flaw.NEEDS_DOUBLE: template("{who} tried “{word}”, which needs both {first}s."),
    Flaw.NEEDS_CARDS: template("{who} tried “{word}”, which needs {first} and {last}."),
    Flaw.USED: template("{who} tried “{word}”, which has been used."),
    Flaw.PLURAL: template("{who} tried “{word}”, which is a plural made to use an S."),
}
AS_A_REASON = {
    Flaw.MISSPELT: template("it is spelt “{right}”"),
    Flaw.ONE_NAME: template("it needs a first and a last name"),
    Flaw.TOO_SHORT: template("it is too short"),
    Flaw.NEEDS_DOUBLE: template("it needs both {first}s"),
    Flaw.NEEDS_CARDS: template("it needs {first} and {last}"),
    Flaw.USED: template("it has been used"),
    Flaw.PLURAL: template("it is a plural made to use an S"),
}
UNDER_THE_WORD = {
    Flaw.MISSPELT: template("Check your spelling: it isn’t “{word}”"),
    Flaw.ONE_NAME: template("needs a first and a last name"),
    Flaw.TOO_SHORT: template("is too short"),
    Flaw.NEEDS_DOUBLE: template("needs both {first}s"),
    Flaw.NEEDS_CARDS: template("needs {first} and {last}"),
    Flaw.USED: template("has been used"),
    Flaw.PLURAL: template("is a plural made to use an S"),
}
IN_A_PUZZLE = {
    Flaw.MISSPELT: template("“{word}” is spelt “{right}”."),
    Flaw.ONE_NAME: template("“{word}” needs a first and a last name."),
    Flaw.TOO_SHORT: template("“{word}” is too short."),
    Flaw.NEEDS_DOUBLE: template("“{word}” needs both {first}s."),
    Flaw.NEEDS_CARDS: template("“{word}” needs {first} and {last}."),
    Flaw.USED: template("You already have “{word}”."),
    Flaw.PLURAL: template("“{word}” is a plural made to use an S."),
}
