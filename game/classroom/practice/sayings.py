"""What Practice says to a pupil, on the page and to a screen reader."""

from game.classroom.practice import drill as rules
from game.classroom.practice.letters import letters_of, spelt
from game.classroom.practice.progress import Drill
from game.classroom.practice.questions import Prompt, Question
from game.core.english import count
from game.words.lists.languages import UNLISTED, language_of
from game.words.lists.marking import bare_spelling, spells

SPELL_FIRST = "Spell the word first."
FITS_TOO = "That fits too! This card wants another word."
COPY = "Copy this one"
TASKS = {
    Prompt.CLUE: "Spell the word for",
    Prompt.WORD: "Translate",
    Prompt.SOUND: "Listen, then spell it",
    Prompt.LOOK: "Now spell it",
}
LOOK = "Look closely"
SECONDS_TO_READ_A_SLIP = 1.0
"""A pupil who goes on sooner is told the spelling again."""
_NAMES = {" ": "space", "'": "apostrophe", "’": "apostrophe", "-": "hyphen"}


def seconds_to_look(word: str) -> float:
    return 4 + 0.5 * len(spelt(word))


def letter_name(letter: str) -> str:
    return _NAMES.get(letter, letter)


def spelling(text: str) -> str:
    return ", ".join(map(letter_name, letters_of(text)))


def no_voice(language: str) -> str:
    name = "suitable" if language == UNLISTED else language_of(language).name
    return f"This device has no {name} voice, so you’ll get a clue or a look at each word."


def asked(question: Question, is_copying: bool) -> str:
    if is_copying or question.prompt is Prompt.LOOK:
        return f"{COPY if is_copying else LOOK}: {question.answer}. {spelling(question.answer)}."
    return f"{TASKS[question.prompt]}: {question.cue}"


def cheer(drill: Drill, question: Question) -> str:
    """On a verdict, in a few words."""
    verdict = drill.verdict
    assert verdict
    mark = rules.mark_of(drill, verdict.word)
    if not verdict.right:
        after = "Copy it next." if mark.tries >= rules.MOST_MISSES else "It will come back."
        if spells(verdict.typed, question.answer, question.rules._replace(capitals_count=False)):
            return f"It needs its capital. {after}"
        return f"{'Not quite.' if verdict.typed else 'Here it is.'} {after}"
    if not spells(verdict.typed, question.answer, question.rules._replace(strict=True)):
        is_part = bare_spelling(verdict.typed) in bare_spelling(question.answer)
        is_other = not (is_part or spells(verdict.typed, question.answer, question.rules))
        return "Yes! This is right too." if is_other else "Yes! We write it like this."
    if rules.was_copied(mark):
        return "Good. You’ll meet it again tomorrow."
    if rules.ends_a_run(drill.run):
        return f"{drill.run} in a row!"
    return "Yes!" if mark.right else "Won back!"


def judged(drill: Drill, question: Question) -> str:
    verdict, answer = drill.verdict, question.answer
    assert verdict
    if verdict.right:
        return f"{cheer(drill, question)} {answer}. {count(verdict.chips, 'chip')}."
    yours = f" You put {spelling(verdict.typed)}." if verdict.typed else ""
    return f"{cheer(drill, question)}{yours} It is {answer}: {spelling(answer)}."
