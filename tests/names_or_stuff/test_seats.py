from game.widgets.scene import Animation
from tests.matches import new_match, play
from tests.names_or_stuff.positions import showing
from tests.screens.visitor import Visitor

FLIP = ("table ready", "table flip")


def styles(visitor, seat):
    return set(visitor.page.by_id[f"seat-{seat}"]["class"].split()) - {"seat", "racer"}


def flights(visitor):
    return {each[:2] for each in visitor.effects if isinstance(each, Animation)}


def say(visitor, seat, word):
    return visitor.tap(f"buzz-{seat}").fill("typed", word).tap("call")


def test_a_seat_shows_who_has_buzzed_who_is_out_and_who_is_thinking():
    visitor = Visitor.at(showing("QUV", "human,human,easy").match)
    assert [styles(visitor, seat) for seat in range(3)] == [set(), set(), {"thinking"}]
    visitor.tap("buzz-1")
    assert [styles(visitor, seat) for seat in range(3)] == [set(), {"acting"}, set()]
    assert "Buzzed" in visitor.text
    assert "Got one!" in visitor.text
    visitor.tap("give-up")
    assert styles(visitor, 1) == {"resting"}
    assert "Out until the next flip" in visitor.html
    assert styles(visitor.tap("flip").wait(2), 1) == set()


def test_cards_fly_from_each_stack_and_chips_to_the_winner():
    visitor = say(Visitor.at(showing("CTDG").match), 1, "cat")
    assert "cat!" in visitor.text
    assert flights(visitor.tap("accept")) == {("chip-1-0", "pot")}
    visitor.tap("flip").wait(2)
    assert {("letter-1-0", "stack-0"), ("letter-1-1", "stack-1")} < flights(visitor)


def test_a_chip_lost_in_a_challenge_flies_back_to_the_middle():
    match = play(new_match("names-or-stuff", 2, deal="CT DG"), *FLIP, "1 say cat", "0 accept")
    visitor = Visitor.at(play(match, *FLIP, "0 say dog")).tap("challenge", "ground-spelling")
    (lost,) = (chip for chip, source in flights(visitor) if source == "chips-1")
    assert visitor.has(lost)
    assert not visitor.has("chip-1-0")


def test_the_best_play_is_the_longest_word_or_the_longest_run_of_spoken_answers():
    typed = new_match("names-or-stuff", 2, deal="ET DG CT", names=["Ann", "Bo"], target=2)
    for call in ("1 say elephant", "0 say dog", "0 say cat"):
        play(typed, *FLIP, call, "table accept")
    assert "Bo called “elephant”: 8 letters." in Visitor.at(typed).text
    spoken = new_match(
        "names-or-stuff", 2, deal="CT DG", names=["Ann", "Bo"], target=2, answers="spoken"
    )
    for call in ("0 point C T", "0 point D G"):
        play(spoken, *FLIP, call, "table accept")
    assert "Ann had 2 answers in a row." in Visitor.at(spoken).text
