"""Words a view of the class race, as a pad's display."""

from functools import lru_cache

from game.classroom.live.askers import GOOD, AnswerFault, Asker, Cue, CueKind, Judgement, Merit
from game.classroom.live.race_rules import View
from game.classroom.practice.dealer import Prompt
from game.classroom.practice.display import Button, CardRow, Display, beside, spelt_out
from game.classroom.practice.presenter import TASKS
from game.classroom.records.live_classes import Phase
from game.core.messages import msg, sentences
from game.core.phrases import listing
from game.words.lists.languages import is_right_to_left
from game.words.lists.marking import MarkingRules

_TASKS = {
    CueKind.SOUND: TASKS[Prompt.SOUND],
    CueKind.CLUE: TASKS[Prompt.CLUE],
    CueKind.ENTRY: msg("Which word of the list?"),
}
_FAULTS = {
    AnswerFault.RUDE: msg("That word isn’t allowed here."),
    AnswerFault.LETTERS: msg("That doesn’t fit the cards."),
    AnswerFault.PLURAL: msg("A plural can’t be used just for its S."),
    AnswerFault.REFUSED: msg("That one didn’t count."),
}


@lru_cache(maxsize=1)
def asked(cue: Cue, asker: Asker) -> Display:
    """It is the same for the whole class, and the board shows it too."""
    first, last = cue.first, cue.last
    task = _TASKS.get(cue.kind) or msg("{category}", category=cue.category)
    prompt = cue.clue or msg("Starts with {first}, ends with {last}", first=first, last=last)
    if cue.kind is CueKind.NAME:
        prompt = msg("Someone with the initials {first} and {last}", first=first, last=last)
    ends = msg("{first} to {last}", first=first, last=last)
    return Display(
        "class",
        task=task,
        prompt=prompt,
        cards=(CardRow((first, "…", last), ends, "ends", is_right_to_left(first)),),
        field="answer",
        keys=asker.keys,
        buttons=(Button(msg("Send")),),
        announce=msg("{task}. {prompt}. {ends}.", task=task, prompt=prompt, ends=ends),
    )


@lru_cache(maxsize=128)
def present(view: View, asker: Asker, status: str) -> Display:
    """With no seat, it is the same for all who have as many chips and gave one answer."""
    if not view.cue:
        shown = Display("class", task=msg("You’re in! You’ll join at the next word."))
    else:
        shown = (
            asked(view.cue, asker) if view.window else _held(asked(view.cue, asker), view, asker)
        )
    return shown._replace(
        step=view.window, status=status, chips=view.chips, language=asker.language
    )


def _held(asking: Display, view: View, asker: Asker) -> Display:
    display = Display("class", task=msg("{prompt}", prompt=asking.prompt), field="held")
    if view.phase is Phase.SHOWING:
        return _judged(display, view, asker.marking_rules)
    if not view.typed:
        return display._replace(remark=msg("Time is up. Look at the board."))
    cards = spelt_out(view.typed)._replace(kind="yours")
    return display._replace(cards=(cards,), remark=msg("Received. Wait for the others."))


def _judged(display: Display, view: View, rules: MarkingRules) -> Display:
    merit, spelling, fault = view.judgement or Judgement(Merit.SILENT)
    if merit in GOOD:
        said: str = msg("Right! +1 chip")
        return display._replace(cards=(spelt_out(spelling),), tone="right", remark=said)
    if merit is Merit.WRONG and spelling:
        cards = beside(view.typed, rules.forms(spelling)[0], rules)
        said = msg("Not quite. It is “{word}”.", word=spelling)
        return display._replace(cards=cards, tone="slip", remark=said)
    said = sentences(
        _FAULTS[fault] if fault else not view.typed and msg("No answer this time."),
        bool(view.examples) and msg("You could have had {words}.", words=listing(view.examples)),
    )
    return display._replace(
        cards=tuple(map(spelt_out, view.examples[:1])), tone="slip", remark=said
    )
