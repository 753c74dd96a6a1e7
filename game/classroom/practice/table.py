"""Draws the practice table: the cards still to clear, the clue, the mat and the letters."""

from collections.abc import Sequence

from game.classroom.practice import drill as rules
from game.classroom.practice import sayings
from game.classroom.practice.letters import Fit, compared, letters_of
from game.classroom.practice.progress import Drill, Verdict
from game.classroom.practice.questions import Prompt
from game.classroom.practice.turn import Turn
from game.core.english import count
from game.widgets.controls import control, icon_control, play_control, speaker
from game.widgets.html import (
    Element,
    Node,
    b,
    bdi,
    div,
    h1,
    header,
    input,
    p,
    section,
    span,
    strong,
)
from game.widgets.icons import icon
from game.widgets.verbatim import verbatim
from game.words.lists.languages import is_right_to_left

MOST_CHIPS_DRAWN = 8


def not_me(name: str) -> Element:
    return control("not-me", "not-me", "door not-me")[span["Not ", verbatim[name], "?"]]


def start_button(id: str) -> Element:
    return play_control(id, "begin", "primary", focus=True, data_insists=True, data_start=True)


def practice_table(turn: Turn, name: str, note: str) -> Element:
    bar = header(class_="drill-bar")[
        icon_control("finish", "finish", "close", "Stop, and get my slip"),
        div[h1[bdi[turn.exercise.title]], span[note]],
        not_me(name),
    ]
    return div(id="practice", class_="drill", data_cards=turn.exercise.has_cards)[
        bar, _standing(turn.drill), _cue(turn), _mat(turn), _hand(turn), _buttons(turn)
    ]


def letter_card(letter: str) -> Element:
    return b(translate="no", class_=letter == " " and "blank")["␣" if letter == " " else letter]


def row_of(cards: Sequence[Node], text: str, *classes: str, **marks: str) -> Element:
    """Its cards shrink to fit, and wrap before they are too small to read."""
    direction = "rtl" if is_right_to_left(text) else "ltr"
    size = f"--cards:{max(len(cards), 1)}"
    return div(class_=["spread", *classes], dir=direction, style=size, **marks)[cards]


def shown(word: str, *classes: str) -> Element:
    cards = [span(class_="letter")[letter_card(letter)] for letter in letters_of(word)]
    return row_of(cards, word, *classes, role="img", aria_label=word)


def chips(number: int, id: str = "chips") -> Element:
    drawn = min(-(-number // 3), MOST_CHIPS_DRAWN)
    older = [span(class_="chip") for _ in range(drawn - 1)]
    pile = span[older, span(id=f"newest-{id}", class_=["chip", not drawn and "none"])]
    return span(id=id, class_="winnings", role="img", aria_label=count(number, "chip"))[
        pile, strong[number]
    ]


def _standing(drill: Drill) -> Element:
    cards = (
        span(
            id=f"dealt-{n}",
            class_=word not in drill.hand and "cleared",
            data_again=rules.mark_of(drill, word).is_miss,
        )
        for n, word in enumerate(drill.dealt)
    )
    left = f"{count(len(drill.hand), 'word')} to clear"
    return div(class_="standing")[
        span(id="to-clear", class_="to-clear", role="img", aria_label=left)[cards],
        drill.run > 1 and span(id="run", class_="run")[f"Run of {drill.run}"],
        chips(drill.chips),
    ]


def _cue(turn: Turn) -> Element:
    drill, question, language = turn.drill, turn.question, turn.exercise.language
    copying = rules.is_copying(drill)
    task = sayings.LOOK if turn.cover_time else sayings.TASKS[question.prompt]
    word = rules.word_in_play(drill)
    may_hear = question.prompt in (Prompt.SOUND, Prompt.WORD) or drill.verdict or copying
    is_word = question.prompt is Prompt.WORD
    in_sight = bool(turn.cover_time or copying)
    return section(id="cue", class_="cue", aria_label="The card")[
        p(class_="task")[sayings.COPY if copying else task],
        p(
            id="prompt",
            class_=["asked", len(question.cue) > 60 and "long"],
            dir="auto",
            data_prompt=True,
            translate="no" if is_word or in_sight else None,
            lang=language if is_word else None,
        )[strong(lang=question.language)[question.answer] if in_sight else question.cue],
        in_sight and question.cue and p(class_="aside", dir="auto")[question.cue],
        turn.has_voice and may_hear and speaker("hear", word, language, "Hear the word"),
    ]


def _mat(turn: Turn) -> Element:
    verdict, mat, has_cards = turn.drill.verdict, turn.mat, turn.exercise.has_cards
    field = input(
        id="answer",
        type="text",
        value=mat.text,
        aria_label="Your answer",
        aria_describedby="prompt",
        lang=turn.question.language,
        dir="auto",
        style=f"--typed:{len(mat.text)}",
        maxlength=rules.LONGEST_TRY,
        autocomplete="off",
        autocorrect="off",
        autocapitalize="none",
        spellcheck="false",
        writingsuggestions="false",
        enterkeyhint="go",
        data_answer=True,
        data_field="answer",
        data_enter="check",
        data_repeats=True,
        data_rewrite=str(mat.rewrites),
        data_text=mat.text,
        data_focus=True,
        data_insists=not has_cards,
    )
    laid = [
        play_control(
            f"laid-{place}",
            f"lift-letter {place}",
            "letter",
            card is None and "written",
            label=f"Take back {sayings.letter_name(letter)}",
            tabindex="-1",
            data_keeps_focus=True,
        )[letter_card(letter if card is None else mat.hand[card])]
        for place, (letter, card) in enumerate(zip(mat.letters, mat.cards, strict=True))
    ]
    content: Node = _verdict(turn, verdict) if verdict else None
    if has_cards and not verdict:
        invitation = "" if turn.cover_time else "Tap the cards, or type"
        content = row_of(laid, turn.question.answer) if laid else p[invitation]
    outcome = verdict and ("right" if verdict.right else "slip")
    return div(class_="mat-place")[
        div(id="mat", class_=["mat", outcome])[field, content], _remark(turn)
    ]


def _verdict(turn: Turn, verdict: Verdict) -> Node:
    answer = turn.question.answer
    if verdict.right or not verdict.typed:
        return shown(answer, "answer")
    pairs = compared(verdict.typed, answer, turn.question.rules)

    def row(letters: Sequence[str], kind: str, label: str) -> Element:
        cards = [
            span(class_="letter", data_fit=pair.fit, data_gap=not letter)[letter_card(letter)]
            for letter, pair in zip(letters, pairs, strict=True)
        ]
        return row_of(cards, answer, kind, role="img", aria_label=label)

    faults = count(sum(pair.fit is not Fit.RIGHT for pair in pairs), "fault")
    return [
        row([pair.typed for pair in pairs], "yours", f"You put {verdict.typed}, with {faults}"),
        row([pair.wanted for pair in pairs], "answer", f"It is {answer}"),
    ]


def _remark(turn: Turn) -> Element:
    verdict, text = turn.drill.verdict, turn.remark
    said: Node = text
    if verdict:
        won = verdict.right and strong(class_="gain")[f" +{verdict.chips}"]
        said = [sayings.cheer(turn.drill, turn.question), won]
    elif turn.unread and not text:
        said = ["The last one was ", strong[verbatim[turn.unread[1]]], "."]
    return p(id="remark", class_="remark")[said]


def _hand(turn: Turn) -> Element:
    mat, waits = turn.mat, bool(turn.drill.verdict or turn.cover_time)
    cards = [
        play_control(
            f"letter-{n}",
            f"lay-letter {n}",
            "letter",
            (n in mat.cards and "gone") or (bool(turn.cover_time) and "face-down"),
            label=sayings.letter_name(letter),
            aria_disabled="true" if waits or n in mat.cards else None,
            data_keeps_focus=True,
        )[letter_card(letter)]
        for n, letter in enumerate(mat.hand)
    ]
    keys = [
        control(f"key-{n}", f"letter-key {letter}", translate="no", data_keeps_focus=True)[letter]
        for n, letter in enumerate(turn.dealer.keys)
    ]
    if not cards:
        return div(class_="letter-keys", role="group", aria_label="Letters", data_row=True)[keys]
    kinds = ["in-hand", "spent"] if turn.drill.verdict else ["in-hand"]
    return row_of(cards, "", *kinds, role="group", aria_label="Your cards", data_row="")


def _buttons(turn: Turn) -> Element:
    drill = turn.drill
    label = "Next" if drill.verdict else "Cover it" if turn.cover_time else "Check"
    may_pass = not (drill.verdict or turn.cover_time or rules.is_copying(drill))
    return div(class_="drill-buttons")[
        turn.exercise.has_hints
        and _side_button("hint", "letter-hint", turn.may_hint)[icon("hint"), "Hint"],
        _side_button("dont-know", "dont-know", may_pass)["Show me"],
        play_control("check", "check", "primary", data_keeps_focus=True)[label],
    ]


def _side_button(id: str, action: str, usable: bool) -> Element:
    return control(id, action, "door", disabled=not usable, data_keeps_focus=True)
