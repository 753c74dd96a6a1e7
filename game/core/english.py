"""Small pieces of English for logs and prompts."""

from game.core.names import Grammar, grammar_of, is_reader


def count(number: int, noun: str, plural: str = "") -> str:
    return f"{signed(number)} {noun_for(number, noun, plural)}"


def noun_for(number: int, noun: str, plural: str = "") -> str:
    """For a number that is shown apart from its noun. `plural` is for one that adds no plain s."""
    return noun if abs(number) == 1 else plural or f"{noun}s"


def signed(number: int) -> str:
    """With a true minus sign, which screen readers speak."""
    return str(number).replace("-", "−")


def whose(name: str) -> str:
    return "your" if is_reader(name) else f"{name}’s"


def whom(name: str) -> str:
    return "you" if is_reader(name) else name


def their(name: str) -> str:
    return "your" if is_reader(name) else "their"


def verb_for(name: str, singular: str, other: str) -> str:
    return singular if grammar_of(name) is Grammar.SINGULAR else other
