"""What the lists make of a typed word, which is stamped on its move (N5–N8)."""

from game.core.errors import IllegalMove
from game.core.messages import msg
from game.core.moves import Move
from game.core.rules import Words
from game.names_or_stuff.rules.class_list import as_called, first_reading
from game.names_or_stuff.rules.state import MISSPELT, Answer, Settings, State, fitting_pair
from game.words import answers
from game.words.category import Category, Entry, look_alikes
from game.words.data import COUNTED, DOUBTS, SINGULARS, dictionary_file
from game.words.decency import is_offensive

DICTIONARY = dictionary_file("english")
VERDICTS = ("listed", "spelt", "plural", MISSPELT, "unknown")
LONGEST_ANSWER = 60
STAMP = "|"
NEAR_MISS = "~"
"""Before an entry's identity, it makes that of a misspelling, so the entry stays to be found."""


def needs(settings: Settings) -> tuple[str, ...]:
    typed = (DICTIONARY,) if settings.names else (DICTIONARY, SINGULARS)
    spelling = () if settings.spoken else typed
    return (settings.list_file, *spelling) if settings.list_file else spelling


def category_of(settings: Settings, words: Words) -> Category | None:
    if settings.class_list:
        return settings.entries or first_reading(settings.class_list, settings.names)
    return words.get(settings.list_file)


def findable(state: State, letters: str, words: Words, hardest: int = 2) -> list[Entry]:
    """The unused entries of the category's core that fit, the easiest first."""
    category = category_of(state.settings, words)
    if not category:
        return []
    distinct, is_used = sorted(set(letters)), state.used_test()
    pairs = (a + b for a in distinct for b in distinct if a != b or letters.count(a) > 1)
    found = dict.fromkeys(entry for pair in pairs for entry in category.core_for(pair))
    usable = (entry for entry in found if entry.tier <= hardest and not is_used(entry.identity))
    return sorted(usable, key=lambda entry: entry.tier)


def judge_text(text: str, settings: Settings, words: Words) -> Answer:
    return _if_counted(_looked_up(text, settings, words), settings, words)


def judge_call(text: str, state: State, words: Words) -> Answer:
    """As `judge_text`, but a misspelling is the same word as the one that it stands for (N8)."""
    found = _looked_up(text, state.settings, words)
    if misspelling := _as_misspelling(found, state):
        return misspelling
    identity = _meant(found, state, words) or found.identity
    return _if_counted(found, state.settings, words)._replace(identity=identity)


def _as_misspelling(answer: Answer, state: State) -> Answer | None:
    """A near miss of a class list's entry that fits. Forgiving spelling lets a real word be."""
    settings = state.settings
    is_doubtful = answer.verdict == "unknown" or (settings.exact and answer.verdict != "listed")
    if not (is_doubtful and (entries := settings.entries)):
        return None
    entry = entries.near(answer.word, lambda each: bool(fitting_pair(each.pairs, state.showing)))
    return entry and Answer(answer.word, MISSPELT, entry.pairs, NEAR_MISS + entry.identity)


def right_spelling(answer: Answer, settings: Settings) -> str:
    """The class list's entry that the answer is or misspells, as it is written. Or ""."""
    entries = settings.entries
    entry = entries.as_written.get(answer.identity.removeprefix(NEAR_MISS)) if entries else None
    return entry.word if entry else ""


def as_written(answer: Answer, settings: Settings) -> Answer:
    """A move can't hold every character that an entry can."""
    word = right_spelling(answer, settings) if answer.verdict == "listed" else ""
    return answer._replace(word=word or answer.word)


def _meant(answer: Answer, state: State, words: Words) -> str:
    """Two real words are never one, nor are two that need different cards."""
    doubtful, settings = answer.verdict == "unknown", state.settings
    if answer.verdict == "listed":
        return ""
    used = {
        each.identity
        for _, each, _ in state.used
        if set(each.pairs) & set(answer.pairs)
        # Names that no list has may well differ by one letter.
        and (each.verdict == "listed" or not settings.names)
        and (doubtful or each.verdict == "unknown")
    }
    if alike := look_alikes(answer.identity, used):
        return alike[0]
    if settings.entries or not (doubtful and (category := category_of(settings, words))):
        return ""
    entry = category.near(answer.word, lambda entry: bool(set(entry.pairs) & set(answer.pairs)))
    return entry.identity if entry else ""


def _looked_up(text: str, settings: Settings, words: Words) -> Answer:
    word = as_called(text.partition(STAMP)[0])
    if len(word) > LONGEST_ANSWER:
        raise IllegalMove(msg("An answer can be at most {n} characters long.", n=LONGEST_ANSWER))
    if not answers.item_key(word):
        raise IllegalMove(msg("Type your answer first."))
    category = category_of(settings, words)
    if category and (entry := category.find(word)):
        return Answer(entry.word, "listed", entry.pairs, entry.identity)
    offends = DICTIONARY in words and is_offensive(word, words[DICTIONARY], settings.names)
    if offends or (DOUBTS in words and words[DOUBTS](word, settings.names)):
        raise IllegalMove(msg("That word isn’t allowed here."))
    if settings.names:
        return Answer(word, "unknown", answers.name_pairs(word), answers.name_keys(word)[-1])
    verdict = _unlisted_verdict(word, category, words)
    return Answer(word, verdict, answers.item_pairs(word), answers.item_key(word))


def _if_counted(answer: Answer, settings: Settings, words: Words) -> Answer:
    counted = COUNTED in words and answer.identity in words[COUNTED].get(settings.category, ())
    counted = counted and not (settings.exact or settings.class_list)
    return answer._replace(verdict="listed") if counted else answer


def _unlisted_verdict(word: str, category: Category | None, words: Words) -> str:
    parts = answers.name_words(word.replace("-", " "))
    if DICTIONARY not in words or SINGULARS not in words:
        return "unknown"
    dictionary, last = words[DICTIONARY], parts[-1]
    has_singular = any(dictionary.knows(each, everyday=True) for each in answers.singulars(last))
    named_so = words[SINGULARS] & {last, answers.item_key(word)}
    if not named_so and (has_singular or (category and category.lists_singular_of(word))):
        return "plural"
    return "spelt" if all(len(part) == 1 or dictionary.knows(part) for part in parts) else "unknown"


def say_move(seat: int, text: str) -> Move:
    return Move(seat, "say", tuple(text.split()))


def stamp(answer: Answer) -> tuple[str, ...]:
    """As a move's arguments."""
    pairs = ",".join(answer.pairs) or "-"
    return tuple(f"{answer.word} {STAMP} {answer.verdict} {pairs} {answer.identity}".split())


def read_stamped(args: tuple[str, ...]) -> Answer:
    if len(args) < 5 or args[-4] != STAMP or args[-3] not in VERDICTS:
        raise IllegalMove(msg("The call doesn’t say how its word was judged."))
    pairs = tuple(pair for pair in args[-2].split(",") if len(pair) == 2)
    return Answer(" ".join(args[:-4]), args[-3], pairs, args[-1])
