"""A move as advice: first a nudge, then the move itself."""

from game.core.english import whom, whose
from game.core.moves import Move
from game.uffda.rules.branches import parse_lay
from game.uffda.rules.cards import is_double, parse_card
from game.uffda.table.draft import Draft, UffdaScene
from game.widgets.scene import Advice

_PLAIN = {
    "draw": ("The stock may be your best friend.", "Draw a card."),
    "pass": ("You need not lay anything.", "Pass."),
    "keep": ("You need not lay it.", "Keep the card."),
    "coin on": ("Look at your coin.", "Put your coin on."),
    "coin off": ("Look at your coin.", "Take your coin off."),
    "next": ("There is one word left to say.", "Say NEXT."),
    "uffda": ("Count your cards.", "Say UFF-DA!"),
}


def advice(scene: UffdaScene, move: Move) -> Advice[Draft]:
    return _advice(scene, move, move.seat)


def _advice(scene: UffdaScene, move: Move, reader: int | None) -> Advice[Draft]:
    draft = scene.draft
    match move.verb:
        case "lay":
            card, branch, _ = parse_lay(scene.view.state, move.args)
            where = _branch(scene, branch, reader)
            nudge = "You have a double to lay." if is_double(card) else f"Look at {where}."
            return Advice(nudge, f"Lay {move.args[0]} on {where}.", draft._replace(chosen=card))
        case "give":
            chosen = draft._replace(chosen=parse_card(move.args[0]))
            return Advice("Which card would cost you most?", f"Give {move.args[0]}.", chosen)
        case "catch":
            offender = whom(scene.name(int(move.args[0])))
            return Advice("Someone has forgotten something.", f"Catch {offender}!", draft)
    return Advice(*_PLAIN[" ".join((move.verb, *move.args))], draft)


def missed(scene: UffdaScene, advised: Move, made: Move) -> str:
    choices = ("lay", "draw", "pass", "keep")
    same = (advised.verb, advised.args[:2]) == (made.verb, made.args[:2])
    if same or made.verb not in choices or advised.verb not in choices:
        return ""
    # A review is read by anyone, so no branch is "your own".
    return f"The hard bot’s choice: {_advice(scene, advised, None).move}"


def _branch(scene: UffdaScene, branch: int, reader: int | None) -> str:
    if branch == scene.view.state.community:
        return "the Community branch"
    return "your own branch" if branch == reader else f"{whose(scene.name(branch))} branch"
