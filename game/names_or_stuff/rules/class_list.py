"""A class list as a category whose entries keep their accents, apostrophes and spaces (C9)."""

from collections.abc import Callable, Iterator
from functools import lru_cache

from game.names_or_stuff.rules.listed import as_called, pairs_of, why_unplayable
from game.words import answers
from game.words.category import Category, Entry
from game.words.lists.entries import ListEntry
from game.words.lists.giveaways import likeliest_meant
from game.words.lists.marking import Marking, MarkingRules, entry_key
from game.words.lists.options import list_entries


class ClassList(Category):
    """Every entry is one that the easiest bot knows, and its identity is its line's number."""

    def __init__(self, text: str, names: bool, rules: MarkingRules) -> None:
        super().__init__("names" if names else "stuff")
        self.as_written: dict[str, ListEntry] = {}
        """By identity."""
        self._by_spelling: dict[str, Entry] = {}
        for number, each in enumerate(list_entries(text), 1):
            called = as_called(each.word)
            asked = rules.forms(each.word)[0]
            if not (why_unplayable(asked, names) or entry_key(called) in self._by_spelling):
                entry = Entry(called, f"#{number}", 0, _pairs(called, names, rules))
                self._by_spelling[entry_key(called)] = entry
                self.as_written[entry.identity] = each
        self._marking = Marking((entry.word for entry in self.entries()), rules)
        self.pairs = tuple((entry.identity, entry.pairs[0]) for entry in self.entries())

    def find(self, text: str) -> Entry | None:
        word = self._marking.entry_meant(text) or self._marking.entry_meant(self._bare(text))
        return self._by_spelling[entry_key(word)] if word else None

    def lists_singular_of(self, text: str) -> bool:
        return any(map(self.find, answers.singulars(answers.item_key(text))))

    def near(self, text: str, usable: Callable[[Entry], bool]) -> Entry | None:
        entries = {entry.word: entry for entry in self.entries() if usable(entry)}
        return entries.get(likeliest_meant(text, entries))

    def entries(self, hardest: int = 0) -> Iterator[Entry]:
        return iter(self._by_spelling.values())

    def _bare(self, text: str) -> str:
        """Without the titles or the English article that any answer may have (N5, N6)."""
        if self.is_names:
            words = answers.bare_name(text)
            return text if words == answers.name_words(text) else " ".join(words)
        first, _, rest = text.partition(" ")
        return rest if rest and first.upper() in answers.ARTICLES else text


def _pairs(word: str, names: bool, rules: MarkingRules) -> tuple[str, ...]:
    """First those of the form that is asked for, and of the noun if its article is optional."""
    forms = [each for form in (*rules.forms(word), word) for each in (rules.noun(form), form)]
    usable = (form for form in forms if form == word or not why_unplayable(form, names))
    return tuple(dict.fromkeys(pair for form in usable for pair in pairs_of(form, names)))


read_class_list = lru_cache(maxsize=4)(ClassList)
