"""What the lists make of a typed word, which is stamped on its move (N5–N8)."""

from game.core.errors import IllegalMove
from game.core.moves import Move
from game.core.rules import Words
from game.names_or_stuff.rules.listed import class_category
from game.names_or_stuff.rules.state import Answer, Settings
from game.words import answers
from game.words.category import Category
from game.words.data import COUNTED, SINGULARS, dictionary_file

DICTIONARY = dictionary_file("english")
VERDICTS = ("listed", "spelt", "plural", "unknown")
LONGEST_ANSWER = 60
STAMP = "|"


def needs(settings: Settings) -> tuple[str, ...]:
    spelling = () if settings.names or settings.spoken else (DICTIONARY, SINGULARS)
    return (settings.list_file, *spelling) if settings.list_file else spelling


def category_of(settings: Settings, words: Words) -> Category | None:
    if settings.class_list:
        return class_category(settings.class_list, settings.names)
    return words.get(settings.list_file)


def judge_text(text: str, settings: Settings, words: Words) -> Answer:
    word = " ".join(
        "".join(c if c.isprintable() else " " for c in text.partition(STAMP)[0]).split()
    )
    if len(word) > LONGEST_ANSWER:
        raise IllegalMove(f"An answer can be at most {LONGEST_ANSWER} characters long.")
    if not answers.item_key(word):
        raise IllegalMove("Type your answer first.")
    category = category_of(settings, words)
    if category and (entry := category.find(word)):
        return Answer(entry.word, "listed", entry.pairs, entry.identity)
    if settings.names:
        answer = Answer(word, "unknown", answers.name_pairs(word), answers.name_keys(word)[-1])
    else:
        verdict = _unlisted_verdict(word, category, words)
        answer = Answer(word, verdict, answers.item_pairs(word), answers.item_key(word))
    counted = COUNTED in words and answer.identity in words[COUNTED].get(settings.category, ())
    counted = counted and not (settings.exact or settings.class_list)
    return answer._replace(verdict="listed") if counted else answer


def _unlisted_verdict(word: str, category: Category | None, words: Words) -> str:
    parts = answers.name_words(word.replace("-", " "))
    if DICTIONARY not in words:
        return "unknown"
    dictionary, last = words[DICTIONARY], parts[-1]
    if any(map(dictionary.offence, (*parts, "".join(parts)))):
        raise IllegalMove("That word isn’t allowed here.")
    has_singular = any(dictionary.knows(each, everyday=True) for each in answers.singulars(last))
    named_so = words[SINGULARS] & {last, answers.item_key(word)}
    if not named_so and (has_singular or (category and category.lists_singular_of(word))):
        return "plural"
    return "spelt" if all(len(part) == 1 or dictionary.knows(part) for part in parts) else "unknown"


def say_move(seat: int, text: str) -> Move:
    return Move(seat, "say", tuple(text.split()))


def stamped(seat: int, answer: Answer) -> Move:
    pairs = ",".join(answer.pairs) or "-"
    return say_move(seat, f"{answer.word} {STAMP} {answer.verdict} {pairs} {answer.identity}")


def read_stamped(args: tuple[str, ...]) -> Answer:
    if len(args) < 5 or args[-4] != STAMP or args[-3] not in VERDICTS:
        raise IllegalMove("The call doesn’t say how its word was judged.")
    pairs = tuple(pair for pair in args[-2].split(",") if len(pair) == 2)
    return Answer(" ".join(args[:-4]), args[-3], pairs, args[-1])
