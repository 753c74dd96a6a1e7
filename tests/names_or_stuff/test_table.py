import pytest

from tests.names_or_stuff.positions import FLIP, showing
from tests.screens.visitor import Visitor


def alone(letters="CTEA", **options):
    return Visitor.at(showing(letters, "human,easy", **options).match)


def answer(visitor, text):
    return visitor.fill("typed", text).wait(0.4).tap("call")


def scores(visitor):
    return visitor.match.scores


def test_a_lone_player_s_first_letter_claims_and_a_listed_word_scores_at_once():
    visitor = alone().fill("typed", "c").wait(0.3)
    assert visitor.save["moves"][-1] == "0 claim"
    assert scores(visitor.fill("typed", "CAT").tap("call", pause=0)) == (1, 0)


def test_an_answer_entered_before_the_claim_has_settled_still_counts():
    assert scores(alone().fill("typed", "cat").tap("call")) == (1, 0)


def test_a_near_miss_is_offered_only_if_it_fits_the_cards_and_stops_the_clock():
    visitor = answer(alone(), "elephnat").wait(60)
    assert "Did you mean “elephant”?" in visitor.text
    assert scores(visitor.tap("reply-suggestion")) == (1, 0)
    assert "Did you mean" not in answer(alone(), "girafe").text


def test_n17_a_lone_player_counts_their_own_word_and_it_is_remembered():
    visitor = answer(alone(), "clefairyt")
    assert "That isn’t on my list. Count it?" in visitor.text
    assert scores(visitor.tap("reply-mine")) == (1, 0)
    for category, expected in (("animals", (1, 0)), ("tools", (0, 0))):
        later = alone(category=category)
        later.stored["parlor:counted"] = visitor.stored["parlor:counted"]
        assert scores(answer(later.reload(), "Clefairyt")) == expected


def test_a_challenge_shows_its_cost_first_and_holds_the_clock():
    visitor = Visitor.at(showing("CTA", 3).play("0 say cat").match).tap("challenge").wait(60)
    assert "Loser pays 1 chip" in visitor.tap("challenger-2").text
    assert scores(visitor.tap("withdraw").wait(5)) == (1, 0, 0)


def test_a_hidden_tab_pauses_until_the_player_goes_on():
    visitor = alone().send("visibility hidden").wait(60).send("visibility visible").wait(60)
    assert visitor.has("unpause")
    assert len(visitor.save["moves"]) == 4
    assert len(visitor.tap("unpause").wait(6).save["moves"]) == 6


def test_a_table_that_clears_with_no_call_shows_what_was_there():
    match = showing("CTQUQUVV", scoring="flips").play(FLIP).match
    assert "You could have said cat" in Visitor.at(match).text


def test_set_up_follows_the_version_and_warns_of_two_player_votes_and_unlisted_categories():
    visitor = Visitor("setup=names-or-stuff").tap("option-version-names")
    assert "Authors" in visitor.text
    assert "Animals" not in visitor.text
    assert "tied or conceded" in visitor.text
    assert "only categories that have a list" in visitor.fill("own-category", "<b>Our class").text
    visitor.fill("player-1", "human").tap("deal")
    assert visitor.save["options"]["version"] == "names"
    assert "<b>Our class" in visitor.text
    assert "<b>Our" not in visitor.html


def test_the_result_shows_words_that_were_there_to_be_found():
    text = Visitor.at(showing("CTDG", target=1).play("0 say cat; 1 accept").match).text
    assert "dog" in text.partition("You could have said")[2]


def test_a_category_typed_past_its_limit_is_cut():
    visitor = Visitor("setup=names-or-stuff").fill("own-category", "x" * 61)
    assert visitor.page.by_id["own-category"]["value"] == "x" * 60


@pytest.mark.parametrize("miss", ["time-out", "give-up"])
def test_the_rest_of_a_word_that_came_too_late_does_not_spoil_the_next(miss):
    visitor = alone("CTHS", flip_seconds=3).fill("typed", "hippo").wait(0.4)
    visitor.wait(10) if miss == "time-out" else visitor.tap("give-up")
    rewrites = visitor.page.by_id["typed"]["data-rewrite"]
    field = visitor.fill("typed", "potamus").page.by_id["typed"]
    assert field["data-text"] == ""
    assert field["data-rewrite"] != rewrites
    assert scores(answer(visitor.wait(3.5), "cat")) == (1, 0)


def test_a_misspelling_of_a_used_word_is_refused_with_no_offer_to_count_it():
    position = showing("BD", "human,easy", then="DB").play("0 say blackbird; 1 accept", FLIP)
    visitor = answer(Visitor.at(position.match), "blakbird")
    assert "has been used" in visitor.text
    assert not visitor.has("question")


@pytest.mark.parametrize("word", ["peas", "Brussels sprouts", "scrambled eggs"])
def test_n7_things_named_in_the_plural_score_in_a_listed_or_a_typed_in_category(word):
    letters = f"{word[0]}S".upper()
    assert scores(answer(alone(letters, category="foods"), word)) == (1, 0)
    shared = Visitor.at(showing(letters, category="On my plate").match).tap("buzz-0")
    assert scores(answer(shared, word).tap("accept")) == (1, 0)
