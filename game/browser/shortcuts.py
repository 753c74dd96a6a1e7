"""Which shortcut a key stands for, on any keyboard layout."""

from enum import Enum, auto

NEVER_IN_A_WORD = tuple("0123456789?/=[")
"""So these stay shortcuts while one is being typed."""
_SIGNS = {"BracketLeft": "[", "Comma": ",", "Period": "."}  # not a message


class Typing(Enum):
    NO = auto()
    AWAITED = auto()
    BEGUN = auto()


def meant(key: str, code: str, shifted: bool, typing: Typing) -> list[str]:
    """What the key types and then, where that is no use, what is in its place on a US keyboard.

    A Latin letter is always itself, wherever the layout puts it.
    """
    is_for_the_word = typing is Typing.BEGUN or (typing is Typing.AWAITED and key.isalpha())
    if len(key) != 1 or is_for_the_word or (key.isascii() and key.isalnum()):
        return [key]
    if code.startswith("Digit") and not shifted:  # not a message
        return [key, code.removeprefix("Digit")]
    if not key.isascii() and code.startswith("Key"):  # not a message
        return [key, code.removeprefix("Key").lower()]
    return [key, _SIGNS[code]] if key.isalpha() and code in _SIGNS else [key]


def while_typing(keys: list[str], in_word_field: bool) -> list[str]:
    """Those that are still shortcuts in a field."""
    return [key for key in keys if key == "Escape" or (in_word_field and key in NEVER_IN_A_WORD)]
