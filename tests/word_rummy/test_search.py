"""The search against brute force: every order of every end of every choice of cards."""

import random
from itertools import combinations, permutations, product

import pytest

from game.core.errors import IllegalMove
from game.word_rummy.bots.search import find_plays, indexes_for
from game.word_rummy.rules import melds
from game.word_rummy.rules.cards import ENDS, WILDS, Face, deck, letters_of
from game.word_rummy.rules.state import Meld, Play
from tests.matches import finish, new_match


def is_legal(state, play):
    try:
        melds.check_cards(state, 0, play)
    except IllegalMove:
        return False
    return not melds.shape_problem(play.faces, play.kind, state.settings)


def brute_force(state, vocabulary):
    settings, hand = state.settings, state.hands[0]
    kinds = ["word"] if settings.siamese else ["word", "set", "straight"]

    def ends(card):
        letters = settings.alphabet.letters
        return ENDS.get(card) or [Face(card, *end) for end in product("rbgk", letters)]

    anagrams = {"".join(sorted(word)) for word in vocabulary}
    for target, count in product([None, 0], range(1, len(hand))):
        old = [face.card for face in state.faces_at(target)]
        for added in combinations(hand, count):
            for faces in product(*map(ends, (*old, *added))):
                letters = "".join(sorted(letters_of(faces)))
                for kind in kinds:
                    orders = [faces] if kind != "word" else permutations(faces)
                    if kind == "word" and letters not in anagrams:
                        continue
                    for order in orders:
                        spelt = letters_of(order) if kind == "word" else letters
                        known = kind != "word" or spelt in vocabulary
                        if known and is_legal(state, Play(target, order, kind)):
                            yield target, kind, spelt


@pytest.mark.parametrize("seed", range(24))
def test_the_search_finds_just_what_brute_force_does(seed):
    rng = random.Random(seed)
    options = {"repeats": ("strict", "loose")[seed % 2], "wilds": 2}
    options["alphabet"] = "hebrew" if seed % 8 == 7 else "english"
    if seed % 3:
        options["straights"] = rng.choice(["any", "one-colour"])
    match = new_match("word-rummy" if seed % 3 else "siamese-rummy", 2, **options)
    settings = match.state.settings
    vocabulary = set(match.words[settings.dictionary_file].vocabulary("hard"))
    indexes, _ = finish(indexes_for(settings, "hard", match.words))
    expected = set()
    while len(expected) < 3:
        cards = rng.sample(deck(settings.alphabet, 0), 7)
        if seed % 4 == 0:
            cards = [*cards[:5]]
            cards[rng.randrange(1, 5)] = WILDS[0]
        old = tuple(ENDS.get(card, [Face(card, "r", "A")])[0] for card in cards[: 1 + seed % 2])
        state = match.state._replace(hands=(tuple(cards[2:]), ()), melds=(Meld(old),))
        plays, _ = finish(find_plays(state, state.hands[0], indexes))
        expected = set(brute_force(state, vocabulary))
        assert {(play.target, play.kind, letters_of(play.faces)) for play in plays} == expected
        assert all(is_legal(state, play) for play in plays)


def test_two_wilds_and_seven_rows_are_searched_in_slices():
    deal = "w1 w2 rE rS rT rA rR rI | gJ | gM rC rD rN rO rL rP rG |"
    match = new_match("siamese-rummy", 2, deal=deal, wilds=2)
    indexes, _ = finish(indexes_for(match.state.settings, "hard", match.words))
    plays, slices = finish(find_plays(match.state, match.state.hands[0], indexes))
    assert len(plays) > 5000
    assert len(plays) / slices <= 60
