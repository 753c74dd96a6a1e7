"""A move as advice: first a nudge, then the move itself."""

from game.core.messages import msg
from game.core.moves import Move
from game.uffda.rules.branches import parse_lay
from game.uffda.rules.cards import is_double, parse_card
from game.uffda.table.board import branch_title
from game.uffda.table.draft import Draft, UffdaScene
from game.widgets.scene import Advice

_PLAIN = {
    "draw": (msg("The stock may be your best friend."), msg("Draw a card.")),
    "pass": (msg("You need not lay anything."), msg("Pass.")),
    "keep": (msg("You need not lay it."), msg("Keep the card.")),
    "coin on": (msg("Look at your coin."), msg("Put your coin on.")),
    "coin off": (msg("Look at your coin."), msg("Take your coin off.")),
    "next": (msg("There is one word left to say."), msg("Say NEXT.")),
    "uffda": (msg("Count your cards."), msg("Say UFF-DA!")),
}


def advice(scene: UffdaScene, move: Move, in_review: bool = False) -> Advice[Draft]:
    draft = scene.draft
    match move.verb:
        case "lay":
            card, branch, _ = parse_lay(scene.view.state, move.args)
            where = branch_title(None if branch == len(scene.seats) else scene.name(branch))
            # A review is read by anyone, so there no branch is "your own".
            if branch == move.seat and not in_review:
                where = msg("your own branch")
            look = msg("Look at {branch}.", branch=where)
            nudge = msg("You have a double to lay.") if is_double(card) else look
            lay = msg("Lay {card} on {branch}.", card=move.args[0], branch=where)
            return Advice(nudge, lay, draft._replace(chosen=card))
        case "give":
            chosen = draft._replace(chosen=parse_card(move.args[0]))
            give = msg("Give {card}.", card=move.args[0])
            return Advice(msg("Which card would cost you most?"), give, chosen)
        case "catch":
            catch = msg("Catch {who:whom}!", who=scene.name(int(move.args[0])))
            return Advice(msg("Someone has forgotten something."), catch, draft)
    return Advice(*_PLAIN[" ".join((move.verb, *move.args))], draft)


def missed(scene: UffdaScene, advised: Move, made: Move) -> str:
    choices = ("lay", "draw", "pass", "keep")
    same = (advised.verb, advised.args[:2]) == (made.verb, made.args[:2])
    if same or made.verb not in choices or advised.verb not in choices:
        return ""
    return msg("The hard bot’s choice: {move}", move=advice(scene, advised, in_review=True).move)
