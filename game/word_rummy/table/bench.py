"""What taps and drags do to the workbench and the hand."""

from game.word_rummy.rules.cards import COLOURS, Card, Face, turned_over
from game.word_rummy.table.draft import Draft, RummyScene, held_in_order


def set_aside(scene: RummyScene) -> list[Face]:
    """Cards of the meld being reworked that are off the bench for the moment."""
    old = scene.view.state.faces_at(scene.draft.target)
    return [face for face in old if face.card not in scene.draft.on_bench]


def is_within_reach(scene: RummyScene, card: Card) -> bool:
    return card in scene.view.hand or card in scene.view.state.cards_at(scene.draft.target)


def must_discard(scene: RummyScene) -> bool:
    turn = scene.view.state.turn
    return turn.seat == scene.view.seat and turn.stage == "discard"


def lone_card(scene: RummyScene) -> Card | None:
    """The one card on the bench, which can only be meant as a discard."""
    draft = scene.draft
    return draft.bench[0].card if len(draft.bench) == 1 and draft.target is None else None


def put_on(scene: RummyScene, card: Card, at: Card | None = None) -> Draft:
    """At the end of the bench, or in the place of the card `at`."""
    draft = scene.draft
    face = next((f for f in (*draft.bench, *set_aside(scene)) if f.card == card), None)
    face = face or draft.held_face(card)
    if must_discard(scene):
        return draft.with_bench((face,), None)
    bench = [each for each in draft.bench if each.card != card]
    bench.insert(draft.on_bench.index(at) if at in draft.on_bench else len(bench), face)
    draft = _laid_out(draft, bench, draft.target)
    return draft if face.letter else draft._replace(naming=card)


def take_off(scene: RummyScene, card: Card, at: Card | None = None) -> Draft:
    """Back to the hand: to where it was, or to the place of the card `at`."""
    draft, order = scene.draft, held_in_order(scene)
    if card in order and at in order:
        place = order.index(at)
        order.remove(card)
        order.insert(place, card)
    bench = [face for face in draft.bench if face.card != card]
    return _laid_out(draft, bench, draft.target)._replace(order=tuple(order))


def turn(scene: RummyScene, card: Card) -> Draft:
    draft = scene.draft
    face = next((each for each in draft.bench if each.card == card), None)
    if face is None and card in scene.view.hand and not draft.held_face(card).is_wild:
        return draft._replace(turned=draft.turned ^ {card})
    if face is None:
        draft = put_on(scene, card)
        face = next(each for each in draft.bench if each.card == card)
    if face.is_wild:
        return draft._replace(naming=card)
    other = turned_over(face)
    turned = draft.turned | {card} if other.end != card else draft.turned - {card}
    return _with_face(draft, other)._replace(turned=turned)


def name_wild(scene: RummyScene, letter: str) -> Draft:
    draft = scene.draft
    if draft.naming is None or letter not in scene.view.state.settings.alphabet.letters:
        return draft._replace(naming=None)
    return _with_face(draft, Face(draft.naming, "", letter))


def take_meld(scene: RummyScene, target: int) -> Draft:
    """Brings the meld onto the bench, ahead of the cards from the hand, or puts it back."""
    draft = scene.draft
    own = [face for face in draft.bench if face.card in scene.view.hand]
    if target == draft.target:
        return _laid_out(draft, own, None)
    return _laid_out(draft, [*scene.view.state.faces_at(target), *own], target)


def turn_hand(scene: RummyScene) -> Draft:
    held = set(scene.view.hand).difference(scene.draft.on_bench)
    return scene.draft._replace(turned=scene.draft.turned ^ held)


def sort_hand(scene: RummyScene, by: str) -> Draft:
    def key(card: Card) -> tuple[object, ...]:
        face = scene.draft.held_face(card)
        colour = [*COLOURS, ""].index(face.colour)
        return (colour, face.letter) if by == "colour" else (face.is_wild, face.letter, colour)

    others = (card for card in scene.draft.order if card not in scene.view.hand)
    return scene.draft._replace(order=(*others, *sorted(scene.view.hand, key=key)))


def _with_face(draft: Draft, changed: Face) -> Draft:
    bench = [changed if face.card == changed.card else face for face in draft.bench]
    return _laid_out(draft, bench, draft.target)


def _laid_out(draft: Draft, bench: list[Face], target: int | None) -> Draft:
    """A wild may be any colour, so it takes the one in which the most letters are then covered."""
    wild = {face.letter for face in bench if face.is_wild}
    colours = [face.colour for face in bench if not face.is_wild] or ["r"]
    colour = max(colours, key=lambda c: len(wild | {f.letter for f in bench if f.colour == c}))
    faces = (f._replace(colour=colour) if f.is_wild and f.letter else f for f in bench)
    return draft.with_bench(tuple(faces), target)
