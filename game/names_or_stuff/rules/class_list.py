"""A class list as a category, and which of its entries the deck can make (C9)."""

from collections.abc import Callable, Iterator
from functools import lru_cache

from game.core.messages import msg
from game.words import answers
from game.words.alphabets import ENGLISH
from game.words.answers import listed_pairs
from game.words.category import ACCEPTED_ONLY, Category, Entry
from game.words.lists.entries import ListEntry
from game.words.lists.giveaways import likeliest_meant
from game.words.lists.marking import Marking, MarkingRules, entry_key
from game.words.lists.options import list_entries

ONE_NAME = msg("it needs a first and a last name")
ONE_LETTER = msg("it needs a first and a last letter")


def as_called(text: str) -> str:
    """With spaces for whatever a move can't hold."""
    return " ".join("".join(c if c.isprintable() and c != "|" else " " for c in text).split())


def why_unplayable(word: str, names: bool) -> str:
    pairs = listed_pairs(word, names)
    if not (pairs and listed_pairs(as_called(word), names)):
        return ENGLISH.why_no_card(answers.plain(word)[:1]) or (ONE_NAME if names else ONE_LETTER)
    return ENGLISH.why_no_card(pairs[0])


class FirstReading(Category):
    """As the first rules read a list: accents, apostrophes and spaces make no difference."""

    def __init__(self, text: str, names: bool) -> None:
        key_of = answers.plain if names else answers.item_key
        words = [word for word, _ in list_entries(text) if not why_unplayable(word, names)]
        shown = {key_of(word): word.replace("|", " ") for word in words}
        lines = [f"{key}\t0\t{word}\t" for key, word in shown.items()]
        # An entry must also be found in the form in which it is called.
        lines += [
            f"{called}\t{ACCEPTED_ONLY}\t{word}\t{key}"
            for key, word in shown.items()
            if (called := key_of(as_called(word))) not in shown
        ]
        super().__init__("\n".join(["names" if names else "stuff", *lines]))
        self.pairs = tuple((entry.identity, entry.pairs[0]) for entry in self.entries(0))


class ClassList(Category):
    """Entries keep their accents, apostrophes and spaces, and each is known by its line's number.

    Even the easiest bot knows them all.
    """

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
    return tuple(dict.fromkeys(pair for form in usable for pair in listed_pairs(form, names)))


first_reading = lru_cache(maxsize=4)(FirstReading)
read_class_list = lru_cache(maxsize=4)(ClassList)
