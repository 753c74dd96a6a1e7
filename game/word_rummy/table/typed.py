"""Typing a word picks its cards, their ends and, unless one was chosen, its meld or row."""

from game.core.errors import IllegalMove, quoted
from game.core.messages import msg
from game.core.phrases import listing
from game.word_rummy.rules import judging, melds
from game.word_rummy.rules.cards import COLOURS, WILDS, Card, Face, cards_of
from game.word_rummy.rules.spelling import colourings, fill_slots, mixing_for, spell, take_any
from game.word_rummy.rules.state import Play
from game.word_rummy.table import list_words
from game.word_rummy.table.draft import Draft, RummyScene

LONGEST_TYPED = 60
"""With vowel points, a Hebrew word takes about three characters a letter."""


def type_word(scene: RummyScene, text: str) -> Draft:
    draft, state = scene.draft, scene.view.state
    alphabet = state.settings.alphabet
    letters = "".join(alphabet.fold(text[:LONGEST_TYPED]).split())
    if state.settings.listed:
        # An entry's apostrophes and hyphens have no cards.
        letters = list_words.letters_meant(scene, text) or "".join(filter(str.isalnum, letters))
    chosen = None if draft.target_is_guess else draft.target
    draft = draft._replace(typed=text[:LONGEST_TYPED], typing_problem="", naming=None, asking=False)
    if strange := [char for char in letters if char not in alphabet.letters]:
        letter, deck = quoted(strange[0]), alphabet.name
        no_such = msg("No card has {letter}: this deck is {deck}.", letter=letter, deck=deck)
        return draft._replace(typing_problem=no_such)
    if not letters:
        return draft._replace(bench=state.faces_at(chosen), target=chosen)
    if len(letters) == 1 and chosen is None and (face := _held_with(scene, letters)):
        return draft._replace(bench=(face,), target=None)
    targets: list[int | None] = [chosen] if chosen is not None else state.targets
    play, lacking = _best_spelling(scene, letters, targets), ""
    if play is None:
        attempts = [_nearest(scene, letters, target) for target in targets]
        _, play, lacking = min(attempts, key=lambda attempt: attempt[0])
    no_card = lacking and msg("You have no card for the {letters}.", letters=listing(lacking))
    problem = no_card and (list_words.spelling_help(scene, letters) or no_card)
    return draft._replace(
        bench=play.faces, target=play.target, target_is_guess=chosen is None, typing_problem=problem
    )


def _held_with(scene: RummyScene, letter: str) -> Face | None:
    """One letter is a card to discard: one that shows it, or else one that has it below."""
    showing = (scene.draft.held_face(card) for card in scene.view.hand)
    upright = next((face for face in showing if face.letter == letter), None)
    return upright or take_any(letter, list(scene.view.hand))


def _best_spelling(scene: RummyScene, letters: str, targets: list[int | None]) -> Play | None:
    """Of the ways to spell it exactly, a legal one that scores most and saves the wilds."""
    state, plays = scene.view.state, []
    kinds = ["word"]
    as_faces = [Face("", "", letter) for letter in letters]
    if not state.settings.siamese and melds.is_set(as_faces):
        kinds.append("set")
    if not state.settings.siamese and melds.is_run(as_faces, state.settings):
        kinds.append("straight")
    for target in targets:
        old = state.faces_at(target)
        for kind in kinds if len(letters) > len(old) else ():
            colours = colourings(letters, mixing_for(kind, state.settings), melds.main_colour(old))
            if faces := spell(letters, cards_of(old), scene.view.hand, colours):
                plays.append(Play(target, faces))
    return max(plays, key=lambda play: _merit(scene, play), default=None)


def _merit(scene: RummyScene, play: Play) -> tuple[bool, int, int, int]:
    seat, state = scene.view
    added = melds.added_cards(state, play)
    try:
        assert seat is not None
        points = sum(melds.play_points(state, judging.verdict(state, seat, play, scene.words)))
    except IllegalMove:
        return False, 0, 0, len(added)
    return True, points, -sum(card in WILDS for card in added), len(added)


def _nearest(scene: RummyScene, letters: str, target: int | None) -> tuple[float, Play, str]:
    """The nearest that the cards come: how far off it is, the bench, and the letters lacking."""
    old = scene.view.state.cards_at(target)
    cards: list[Card] = [*old, *scene.view.hand]
    colour = min(COLOURS, key=lambda each: fill_slots(letters, cards, each).count(None))
    slots = fill_slots(letters, cards, colour)
    free = [card for card in cards if not any(face and face.card == card for face in slots)]
    faces, lacking, off_colour = [], "", 0
    for letter, face in zip(letters, slots, strict=True):
        if face is None and (wild := next((card for card in free if card in WILDS), None)):
            free.remove(wild)
            face = Face(wild, colour, letter)
        off_colour += face is None
        if face := face or take_any(letter, free):
            faces.append(face)
        else:
            lacking += letter
    unused = sum(card in free for card in old)
    return 2 * len(lacking) + off_colour + 1.5 * unused, Play(target, tuple(faces)), lacking
