"""A position as a link's fields: `hand=rE bS w1` and `table=rC rA rR, gD gO w2=gG`."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from game.core.errors import BadSetup, IllegalMove, quoted
from game.core.game import Game, Option
from game.core.puzzles import Position
from game.core.rules import Options, Words
from game.word_rummy.rules import melds
from game.word_rummy.rules.cards import (
    ENDS,
    FACE_DOWN,
    WILDS,
    Card,
    Face,
    card_name,
    letters_of,
    parse_face,
)
from game.word_rummy.rules.state import Meld, Settings
from game.word_rummy.rules.views import View
from game.words.alphabets import ALPHABETS, ENGLISH, HEBREW, Alphabet
from game.words.decency import offence_in

LONGEST_FIELD = 600
LARGEST_HAND = 16
HOUSE_RULES = ("alphabet", "repeats", "straights", "words", "family")
"""The real game's options that bear on laying cards."""


class Layout(NamedTuple):
    settings: Settings
    hand: tuple[Face, ...]
    """Each card the way up that it is held."""
    melds: tuple[Meld, ...]
    allowed: tuple[str, ...]
    """Words that may stand on the table whatever the dictionary says."""


def fields_for(game: Game) -> tuple[Option, ...]:
    house_rules = (_in_any_case(each) for each in game.options if each.name in HOUSE_RULES)
    return (_text_field("hand"), _text_field("table"), *house_rules, _text_field("allowed"))


def _in_any_case(option: Option) -> Option:
    return option._replace(plain=lambda text: option.check(text.strip().lower()))


def _text_field(name: str) -> Option:
    def tidied(text: str) -> str:
        if len(text) > LONGEST_FIELD:
            raise BadSetup(f"{name} is too long: it has at most {LONGEST_FIELD} characters.")
        return " ".join(text.split())

    return Option(name, name.title(), {"": ""}, "", plain=tidied)


def with_alphabet(position: Position) -> Position:
    """The cards themselves show which deck they are from."""
    cards = position.get("hand", "") + position.get("table", "")
    is_hebrew = any(char in HEBREW.letters for char in HEBREW.fold(cards))
    return {"alphabet": HEBREW.id if is_hebrew else ENGLISH.id, **position}


def read_settings(position: Position, siamese: bool) -> Settings:
    return Settings(
        siamese=siamese,
        target=0,
        wilds=len(WILDS),
        alphabet_id=with_alphabet(position)["alphabet"],
        loose_repeats=position.get("repeats") == "loose",
        one_colour_straights=position.get("straights") == "one-colour",
        everyday_words=position.get("words") == "everyday",
        appeals=False,
        family=position.get("family") != "off",
        listed=(),
        only_listed=False,
        stacked=False,
        exact=False,
        open_hands=False,
    )


def read_layout(position: Position, siamese: bool) -> Layout:
    """Checks all that needs no dictionary. `check_words` does the rest."""
    settings = read_settings(position, siamese)
    alphabet = ALPHABETS[settings.alphabet_id]
    hand = _faces("hand", position["hand"].replace(",", " "), alphabet)
    groups = [_faces("table", text, alphabet) for text in position["table"].split(",")]
    if not hand:
        raise BadSetup("hand has no cards. Write them like rA bT gS.")
    if len(hand) > LARGEST_HAND:
        raise BadSetup(f"hand has {len(hand)} cards, and a puzzle takes at most {LARGEST_HAND}.")
    if siamese and not any(groups):
        raise BadSetup("table has no rows to build on. Write them like rC rA rR, gD.")
    _require_each_once(hand, [face for group in groups for face in group])
    laid = tuple(_meld(group, settings) for group in groups if group)
    allowed = alphabet.fold(position["allowed"]).replace(",", " ").split()
    return Layout(settings, hand, laid, tuple(allowed))


def _faces(field: str, text: str, alphabet: Alphabet) -> tuple[Face, ...]:
    return tuple(_face(field, each, alphabet) for each in text.split())


def _face(field: str, text: str, alphabet: Alphabet) -> Face:
    wild, equals, end = text.lower().rpartition("=")
    if (wild or end) in WILDS and (field == "hand" or not wild):
        if field == "table":
            raise BadSetup(f"table: a wild needs its letter, as in {end}=rA.")
        return Face(wild or end, "", "")
    try:
        return parse_face(wild + equals + end[:1] + alphabet.fold(end[1:]), alphabet)
    except IllegalMove:
        raise BadSetup(
            f"{field}: {quoted(text)} is not a card of the {alphabet.id.title()} deck. "
            f"Write its colour (r, b, g or k) and its letter, like r{alphabet.letters[0]}."
        ) from None


def _require_each_once(hand: Sequence[Face], laid: Sequence[Face]) -> None:
    card, times = Counter(face.card for face in (*hand, *laid)).most_common(1)[0]
    if times > 1:
        fields = {"hand": hand, "table": laid}
        where = (name for name, faces in fields.items() if any(f.card == card for f in faces))
        name = f"the wild {card}" if card in WILDS else card_name(card)
        raise BadSetup(f"{' and '.join(where)}: {name} is one card, and can’t be there twice.")


def _meld(faces: tuple[Face, ...], settings: Settings) -> Meld:
    if all(face.is_wild for face in faces):
        raise _no_meld(faces, "It needs at least one letter card.")
    if settings.siamese and len(faces) == 1:
        return Meld(faces)
    as_word = melds.shape_problem(faces, "word", settings)
    kind = "new" if settings.siamese else "word"
    if not settings.siamese and melds.is_set(faces):
        kind = "set"
    elif not settings.siamese and melds.is_run(faces, settings):
        is_in_order = letters_of(faces) in settings.alphabet.letters
        kind = "straight" if is_in_order or as_word else "word"
    if problem := melds.shape_problem(faces, kind, settings):
        raise _no_meld(faces, problem)
    return Meld(faces, kind)


def _no_meld(faces: Sequence[Face], why: str) -> BadSetup:
    return BadSetup(f"table: {quoted(_written(faces))} can’t lie there. {why}")


def check_words(layout: Layout, words: Words) -> None:
    settings = layout.settings
    dictionary = words[settings.dictionary_file]
    for meld in filter(lambda meld: meld.is_word, layout.melds):
        offence = offence_in(meld.letters, dictionary)
        if offence == "slur" or (offence and settings.family):
            raise BadSetup("table: one of its words isn’t allowed here.")
        is_straight = not settings.siamese and melds.is_run(meld.faces, settings)
        if not (is_straight or meld.letters in layout.allowed or dictionary.knows(meld.letters)):
            raise BadSetup(f"table: {melds.meld_name(meld, settings)} isn’t in the dictionary.")


def write_position(hand: Iterable[Face], laid: Iterable[Meld]) -> dict[str, str]:
    held = " ".join(face.card if face.is_wild else face.end for face in hand)
    table = ", ".join(_written(meld.faces) for meld in laid)
    return {"hand": held, "table": table} if table else {"hand": held}


def _written(faces: Iterable[Face]) -> str:
    return " ".join(map(str, faces))


def position_seen(view: View, options: Options, game: Game) -> Position:
    """With no seat, it takes the hand of whoever is to play, if that is face up."""
    state = view.state
    hand = state.hands[state.turn.seat if view.seat is None else view.seat]
    if FACE_DOWN in hand:
        raise BadSetup("A puzzle needs a hand, and this one is hidden.")
    if not hand:
        raise BadSetup("This hand has no cards left to make a puzzle of.")
    position = write_position(map(_as_dealt, hand), state.melds)
    for option in game.options:
        if option.name in HOUSE_RULES and options.get(option.name) not in (None, option.default):
            position[option.name] = options[option.name]
    # A meld doesn't say whether the dictionary passed it, or a vote or a class list did.
    vouched = [
        meld.letters
        for meld in state.melds
        if meld.is_word and (state.settings.appeals or meld.letters in state.settings.listed)
    ]
    position |= {"allowed": " ".join(vouched)} if vouched else {}
    read_layout(game.with_defaults(position), state.settings.siamese)
    return position


def _as_dealt(card: Card) -> Face:
    return Face(card, "", "") if card in WILDS else ENDS[card][0]
