import re
from collections import Counter

import pytest

from game.sitebuild.worddata.curated import curated_lines, curated_words
from game.words.meanings import meanings_file


@pytest.fixture
def meaning(word_data):
    return lambda word: word_data(meanings_file(word)).meaning(word)


@pytest.mark.parametrize(
    ("word", "part"),
    [
        ("HE", "male"),
        ("AT", "place"),
        ("THE", "particular"),
        ("CAT", "purrs"),
        ("CATS", "plural of cat: a small, furry animal"),
        ("WENT", "past tense of go: to move"),
    ],
)
def test_the_meaning_is_the_expected_one(meaning, word, part):
    assert part in meaning(word)


@pytest.mark.parametrize(
    ("word", "part"),
    [
        # Written.
        ("KIDS", "plural of kid: a child"),
        ("TABLE", "furniture"),
        ("TABLES", "plural of table: a piece of furniture"),
        ("CHESS", "board game"),
        ("DONKEY", "animal"),
        ("QUEEN", "rules a country"),
        ("WHALE", "sea mammal"),
        # Picked from WordNet.
        ("CANISTER", "container"),
        ("CLOWN", "amuses"),
        ("PLATE", "food is served"),
        ("HOSE", "flexible pipe"),
        ("DELICIOUS", "taste"),
        # Ranked.
        ("ATLAS", "maps"),
        ("BRITTLE", "easily cracked"),
        ("MONARCHS", "ruler"),
        ("KEG", "barrel"),
        ("TURBOT", "a large brownish"),
    ],
)
def test_the_sense_is_the_everyday_one(meaning, word, part):
    assert part in meaning(word)


@pytest.mark.parametrize(
    ("word", "start"),
    [
        ("PARKS", "plural of park: an open green place"),
        ("PARKED", "past tense of park: to leave a vehicle"),
        ("KIDDING", "-ing form of kid: to tease"),
        ("CRUISING", "-ing form of cruise: to sail"),
        ("WORDS", "plural of word"),
        ("DIVERS", "plural of diver"),
        ("BAFFLED", "past tense of baffle"),
        ("BUILDING", "a structure"),
        ("GLASSES", "lenses"),
    ],
)
def test_a_form_takes_the_sense_that_fits_it_unless_it_is_a_word_of_its_own(meaning, word, start):
    assert meaning(word).startswith(start)


def test_no_word_is_given_a_meaning_twice():
    lines = curated_lines("meanings") + curated_lines("small-meanings")
    chosen = curated_words("senses")
    words = [word for line in lines for word in line.partition(": ")[0].upper().split()]
    words += [entry.partition(".")[0] for entry in chosen["senses"] | chosen["forms"]]
    assert not [word for word, count in Counter(words).items() if count > 1]


@pytest.mark.parametrize("word", ["SHIT", "KIKES", "QXZ", "CA", "A", "", "C4T", "ילד"])
def test_offensive_and_unknown_words_have_no_meaning(meaning, word):
    assert meaning(word) is None


def test_every_medium_and_two_letter_word_has_a_whole_meaning(word_data, meaning):
    dictionary = word_data("dictionary-english")
    two_letters = [word for word in dictionary.words() if len(word) == 2]
    words = (*two_letters, *dictionary.vocabulary("medium"))
    assert not [word for word in words if not meaning(word) or meaning(word).endswith("…")]


def test_meanings_of_bot_words_are_short_and_clean(word_data, meaning):
    dictionary = word_data("dictionary-english")
    meanings = list(filter(None, map(meaning, dictionary.vocabulary("hard"))))
    assert len(meanings) > 25_000
    assert max(map(len, meanings)) <= 120
    used = set(re.findall("[A-Z]+", " ".join(meanings).upper()))
    assert not [word for word in used if dictionary.offence(word)]
