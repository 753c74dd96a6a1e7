"""Which English words a person may play, and which of them count as everyday."""

from collections.abc import Iterator

from game.sitebuild.worddata.curated import curated_words
from game.sitebuild.worddata.forms import Form, regular_forms
from game.sitebuild.worddata.lexicon import Lexicon

EVERYDAY_LEVEL = 50
OFTEN_TYPED_LEVEL = 20

_KEY_ROWS = ("QWERTYUIOP", "ASDFGHJKL", "ZXCVBNM")
_VOWELS = "AEIOU"
_MISTAKEN_FOR = {
    key: {*row[max(place - 1, 0) : place + 2], *(_VOWELS if key in _VOWELS else "")} - {key}
    for row in _KEY_ROWS
    for place, key in enumerate(row)
}


def accepted_words(lexicon: Lexicon, game_words: set[str]) -> set[str]:
    lists = curated_words("accepted")
    # Nearly any two or three letters are in a tournament list, so short words need more support.
    words = {word for word in lexicon.levels if len(word) > 2}
    longer = {word for word in game_words if len(word) > 3}
    words |= longer - _likely_typos(longer - words, lexicon)
    words |= lists["near misses"] | lists["two letters"] | lists["three letters"] | _added_words()
    return {word for word in words - lists["refused"] if word.isascii()}


def everyday_words(words: set[str], lexicon: Lexicon, forms: list[Form]) -> set[str]:
    common = lexicon.up_to(EVERYDAY_LEVEL) | _added_words()
    common |= {
        form.word
        for form in forms
        if form.base in common and form.word in lexicon.levels and form.part != "adj"
    }
    return common & words


def _likely_typos(rare_words: set[str], lexicon: Lexicon) -> set[str]:
    """Words such as THRID, one typo from a common word, for which no other source vouches."""
    common = lexicon.up_to(OFTEN_TYPED_LEVEL)
    suspects = {typo for word in common for typo in _typos_of(word) if typo in rare_words}
    defined = ((word, part) for word in lexicon.senses for part in lexicon.parts(word))
    for base, part in {*lexicon.inflections, *defined}:
        suspects.discard(base)
        if part in ("noun", "verb") and len(base) > 2 and base in lexicon.levels:
            suspects.difference_update(form.word for form in regular_forms(base, part))
    return suspects


def _typos_of(word: str) -> Iterator[str]:
    """The word with a letter dropped, doubled, swapped with the next, or mistaken."""
    for place, letter in enumerate(word):
        before, after = word[:place], word[place + 1 :]
        yield before + after
        yield before + letter * 2 + after
        yield before + after[:1] + letter + after[1:]
        for other in _MISTAKEN_FOR.get(letter, ()):
            yield before + other + after


def _added_words() -> set[str]:
    lists = curated_words("accepted")
    added = set(lists["everyday others"])
    for part in ("noun", "verb"):
        for base in lists[f"everyday {part}s"]:
            # Only the first spelling of each form is sure: TACOS, but not TACOES.
            first_spellings: dict[str, str] = {}
            for form in regular_forms(base, part):
                first_spellings.setdefault(form.kind, form.word)
            added |= {base, *first_spellings.values()}
    return added
