import pytest

from game.words.class_lists.entries import ListEntry
from game.words.class_lists.giveaways import likeliest_meant, safe_clue


@pytest.mark.parametrize(
    ("word", "clue", "shown"),
    [
        ("cat", "Cats scatter when a cat is cross", "___s scatter when a ___ is cross"),
        ("an", "an ant and an egg", "___ ant and ___ egg"),
        ("el año", "Un ano tiene doce meses", "Un ___ tiene doce meses"),
        ("it's", "It’s short for it is", "___ short for it is"),
        ("hotel", "Hotel!", ""),
        ("sol", "the sun", "the sun"),
    ],
)
def test_a_clue_never_spells_its_own_word(word, clue, shown):
    assert safe_clue(ListEntry(word, clue), "es") == shown


@pytest.mark.parametrize(("typed", "meant"), [("sed", "said"), ("nino", "niño"), ("zebra", "")])
def test_a_near_miss_is_matched_to_its_entry(typed, meant):
    assert likeliest_meant(typed, ["said", "niño", "because"]) == meant
