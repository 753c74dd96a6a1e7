"""What typing, entering and pointing do: a claim, a question, or a call."""

from game.core.errors import IllegalMove, quoted
from game.core.messages import msg
from game.core.moves import Move
from game.names_or_stuff.rules import calls, judging
from game.names_or_stuff.table.draft import CallCheck, Draft, RaceScene, caller, has_claim
from game.widgets.scene import Reply


def type_answer(scene: RaceScene, text: str) -> Reply[Draft]:
    """A lone player's first letter claims the call."""
    seat, state = scene.view
    draft = scene.draft._replace(typed=text[: judging.LONGEST_ANSWER], question=None)
    if seat is None or has_claim(scene) or not text.strip():
        return Reply(draft)
    if calls.why_not_call(state, seat):
        return Reply(draft.rewritten())  # The rest of a word that came too late.
    return Reply(draft, Move(seat, "claim"))


def is_claim_on_its_way(scene: RaceScene) -> bool:
    """Across devices, a flip can arrive between a first letter and the claim that it made."""
    seat, state = scene.view
    is_open = seat is not None and not calls.why_not_call(state, seat)
    return scene.has_guests and is_open and not scene.draft.had_claim


def enter(scene: RaceScene) -> Reply[Draft]:
    state, draft = scene.view.state, scene.draft
    if draft.question:
        return reply(scene, "suggestion") if draft.question.suggestion else Reply(draft)
    seat = _able_caller(scene)
    answer = judging.judge_call(draft.typed, state, scene.words)
    if answer.verdict in ("listed", "plural"):
        return _say(scene, draft.typed)
    category = judging.category_of(state.settings, scene.words)
    if state.settings.exact:
        if not scene.is_alone or calls.fault(state, answer):
            return _say(scene, draft.typed)  # A misspelling is answered with the right spelling.
        word = quoted(answer.word)
        raise IllegalMove(msg("{word} isn’t on the list. Check your spelling.", word=word))
    near = category.near(draft.typed, state.is_open) if category else None
    may_count = scene.is_alone and not calls.fault(state, answer)
    if not (near or may_count):
        return _say(scene, draft.typed)
    asking = draft._replace(question=CallCheck(near.word if near else "", may_count))
    return Reply(asking, None if has_claim(scene) else Move(seat, "claim"))


def reply(scene: RaceScene, choice: str) -> Reply[Draft]:
    draft, settings = scene.draft, scene.view.state.settings
    if not draft.question or choice == "back":
        return Reply(draft._replace(question=None))
    if choice == "suggestion":
        return _say(scene, draft.question.suggestion)
    said = _say(scene, draft.typed)
    if not draft.question.may_count or settings.class_list:
        return said
    identity = judging.judge_text(draft.typed, settings, scene.words).identity
    return said._replace(counted=(settings.category, identity))


def point_at(scene: RaceScene, place: int) -> Reply[Draft]:
    showing, draft = scene.view.state.showing, scene.draft
    seat = _able_caller(scene)
    if draft.pointed is None or draft.pointed == place:
        return Reply(draft._replace(pointed=place if draft.pointed is None else None))
    move = Move(seat, "point", (showing[draft.pointed], showing[place]))
    return Reply(draft._replace(pointed=None), move)


def _able_caller(scene: RaceScene) -> int:
    seat = caller(scene)
    if seat is None:
        raise IllegalMove(msg("Press your buzzer first."))
    if reason := calls.why_not_call(scene.view.state, seat):
        raise IllegalMove(reason)
    return seat


def _say(scene: RaceScene, text: str) -> Reply[Draft]:
    move = judging.say_move(_able_caller(scene), text)
    return Reply(scene.draft.rewritten()._replace(question=None), move)
