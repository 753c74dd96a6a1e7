"""Which words a pupil gets today: missed ones first, and those that stick less often."""

from collections.abc import Mapping, Sequence

from game.classroom.practice.progress import WordMemory
from game.classroom.records.marks import Mark
from game.core.chance import Chance

DAYS_OF_REST = (1, 2, 4, 8, 16)
"""By a word's strength."""
FEWEST_WORDS, MOST_WORDS = 6, 240
"""In one go."""


def todays_words(
    words: Sequence[str],
    memories: Mapping[str, WordMemory],
    today: int,
    chance: Chance,
    may_rest: bool,
) -> list[str]:
    """With none due, the pupil has asked for more, and gets them all."""

    def urgency(word: str) -> tuple[int, int]:
        memory = memories.get(word)
        return (1, 0) if memory is None else (2 if memory.strength else 0, memory.due)

    ordered = sorted(chance.shuffled(words), key=urgency)
    due = [word for word in ordered if word not in memories or _is_due(memories[word], today)]
    if not (due and may_rest):
        return ordered[:MOST_WORDS]
    wanted = {*due, *(w for w in ordered if w in memories and not memories[w].strength)}
    return ordered[: min(max(len(wanted), FEWEST_WORDS), MOST_WORDS)]


def remembered(memory: WordMemory | None, first_try: Mark, today: int) -> WordMemory:
    if not first_try.right or first_try.hints:
        return WordMemory(0, today + DAYS_OF_REST[0])
    if memory and not _is_due(memory, today):
        return memory  # Straight after seeing it, getting it right proves little.
    strength = min(max(memory.strength, 0) + 1 if memory else 1, len(DAYS_OF_REST) - 1)
    return WordMemory(strength, today + DAYS_OF_REST[strength])


def _is_due(memory: WordMemory, today: int) -> bool:
    """A rest that is longer than any that we give was set by a clock that was ahead."""
    return not today < memory.due <= today + DAYS_OF_REST[-1]
