"""Which flips a class race asks, and what it makes of an answer (C10)."""

from collections.abc import Sequence
from enum import StrEnum
from functools import cache, cached_property
from typing import NamedTuple

from game.classroom.live.work import FILTER, Work
from game.classroom.practice import sayings
from game.classroom.practice.letters import spelt
from game.classroom.practice.questions import Prompt
from game.classroom.practice.schedule import MOST_WORDS
from game.classroom.records.live_classes import ClassRoom, Flip
from game.classroom.reports.slips import BETWEEN_ENDS
from game.core.chance import Chance
from game.core.rules import Words
from game.words import answers
from game.words.category import Category, look_alikes
from game.words.data import category_file
from game.words.decency import is_offensive
from game.words.lists.entries import ListEntry
from game.words.lists.giveaways import safe_clue
from game.words.lists.marking import MarkingRules, spelling_of

COMMON_FIRSTS, COMMON_LASTS = "BCDFGHLMPRST", "DELNRTY"
"""For a category of the teacher's own, of whose answers nothing is known."""
MOST_EXAMPLES = 3


class Outcome(StrEnum):
    RIGHT = "r"
    OTHER = "o"
    """Another of the list's words that fits just as well. It scores, but says nothing of this."""
    WRONG = "w"
    SILENT = "s"
    ABSENT = "-"
    UNLISTED = "?"


GOOD = Outcome.RIGHT + Outcome.OTHER


class Judgement(NamedTuple):
    outcome: Outcome
    spelling: str = ""
    """What was meant, as it should be written."""
    why: str = ""


class Asker:
    has_returns = False
    rules = MarkingRules()

    def plan(self) -> Sequence[Flip]:
        raise NotImplementedError

    def task(self, flip: Flip) -> str:
        raise NotImplementedError

    def prompt(self, flip: Flip) -> str:
        raise NotImplementedError

    def heading(self, flip: Flip) -> str:
        """Of its column in the report."""
        raise NotImplementedError

    def examples(self, flip: Flip) -> list[str]:
        raise NotImplementedError

    def judge(self, flip: Flip, typed: str, room: ClassRoom) -> Judgement:
        raise NotImplementedError


class ListAsker(Asker):
    has_returns = True

    def __init__(self, work: Work, seed: int) -> None:
        self._exercise, self._seed = work.exercise, seed
        self._wanted = work.options["prompt"] or "clue"
        self._marking, self.rules = work.exercise.marking, work.exercise.rules
        self._clue = cache(self._safe_clue)  # It is slow, and every pad's view has it.

    def plan(self) -> Sequence[Flip]:
        words = Chance(self._seed).shuffled(list(self._exercise.clues))[:MOST_WORDS]
        return [Flip(word, *self._ends(word)) for word in words]

    def task(self, flip: Flip) -> str:
        if self._wanted == "sound":
            return sayings.TASKS[Prompt.SOUND]
        return sayings.TASKS[Prompt.CLUE] if self._clue(flip.word) else "Which word of the list?"

    def prompt(self, flip: Flip) -> str:
        return self._clue(flip.word) or f"Starts with {flip.first}, ends with {flip.last}"

    def heading(self, flip: Flip) -> str:
        return flip.word

    def examples(self, flip: Flip) -> list[str]:
        return [flip.word]

    def judge(self, flip: Flip, typed: str, room: ClassRoom) -> Judgement:
        if self._marking.accepts(typed, flip.word):
            return Judgement(Outcome.RIGHT, flip.word)
        meant = self._marking.entry_meant(typed)
        if meant and self._wanted != "sound" and self._looks(meant) == self._looks(flip.word):
            return Judgement(Outcome.OTHER, meant)
        return Judgement(Outcome.WRONG, flip.word)

    def _safe_clue(self, word: str) -> str:
        if self._wanted == "letters":
            return ""
        return safe_clue(ListEntry(word, self._exercise.clues[word]), self._exercise.language)

    def _ends(self, word: str) -> tuple[str, str]:
        word = self.rules.noun(self.rules.forms(word)[0])
        letters = [each for each in spelt(word) if each[0].isalnum()] or [word[0]]
        return letters[0], letters[-1]

    def _looks(self, word: str) -> list[str]:
        return [spelling_of(each) for each in (*self._ends(word), self._clue(word))]


class CategoryAsker(Asker):
    def __init__(self, work: Work, seed: int, words: Words) -> None:
        self._work, self._seed = work, seed
        self._dictionary = words[FILTER]
        self._category: Category | None = words[category_file(work.topic)] if work.topic else None

    def plan(self) -> Sequence[Flip]:
        lasts = COMMON_FIRSTS if self._work.is_names else COMMON_LASTS
        known = self._well_known or {a + b: [""] for a in COMMON_FIRSTS for b in lasts}
        pairs = Chance(self._seed).shuffled(sorted(known))
        # Those with a choice of answers come first.
        pairs.sort(key=lambda pair: len(known[pair]) < 2)
        chosen = pairs[: int(self._work.options["flips"])]
        return [Flip(known[pair][0], pair[0], pair[1]) for pair in chosen]

    def task(self, flip: Flip) -> str:
        return self._work.title

    def prompt(self, flip: Flip) -> str:
        if self._work.is_names:
            return f"Someone with the initials {flip.first} and {flip.last}"
        return f"Starts with {flip.first}, ends with {flip.last}"

    def heading(self, flip: Flip) -> str:
        return f"{flip.first}{BETWEEN_ENDS}{flip.last}"

    def examples(self, flip: Flip) -> list[str]:
        return self._well_known.get(flip.first + flip.last, [])[:MOST_EXAMPLES]

    def judge(self, flip: Flip, typed: str, room: ClassRoom) -> Judgement:
        category, pair, is_names = self._category, flip.first + flip.last, self._work.is_names
        entry = category.find(typed) if category else None
        if entry and pair in entry.pairs:
            return Judgement(Outcome.RIGHT, entry.word)
        if not entry and is_offensive(typed, self._dictionary, is_names):
            return Judgement(Outcome.WRONG, why="That word isn’t allowed here.")
        if category and not entry and (meant := self._misspelt(category, typed, pair)):
            return Judgement(Outcome.WRONG, meant)
        if pair not in (answers.name_pairs if is_names else answers.item_pairs)(typed):
            return Judgement(Outcome.WRONG, why="That doesn’t fit the cards.")
        if category and not is_names and category.lists_singular_of(typed):
            return Judgement(Outcome.WRONG, why="A plural can’t be used just for its S.")
        if (key := answers.item_key(typed)) in room.refused:
            return Judgement(Outcome.WRONG, why="That one didn’t count.")
        return Judgement(Outcome.RIGHT if key in room.counted else Outcome.UNLISTED, typed)

    def _misspelt(self, category: Category, typed: str, pair: str) -> str:
        """A real word, or a name, is the teacher's to rule on, however like a listed one."""
        if self._work.is_names or all(map(self._dictionary.knows, answers.name_words(typed))):
            return ""
        fitting = {answers.item_key(each.word): each.word for each in category.core_for(pair)}
        return next((fitting[key] for key in look_alikes(answers.item_key(typed), fitting)), "")

    @cached_property
    def _well_known(self) -> dict[str, list[str]]:
        by_pair: dict[str, list[str]] = {}
        for entry in self._category.entries(0) if self._category else ():
            for pair in entry.pairs[:1]:
                by_pair.setdefault(pair, []).append(entry.word)
        return {pair: words for pair, words in by_pair.items() if pair.isalpha()}
