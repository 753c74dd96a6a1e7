"""What every game's puzzles must do."""

from itertools import chain, takewhile

import pytest

from game.core.chance import Chance
from game.core.director import Director
from game.core.errors import BadSetup
from game.core.match import Match
from game.core.puzzles import finished
from game.core.seats import seat_players
from game.puzzles.daily.days import DAYS_SHIPPED
from game.puzzles.daily.today import puzzle_games
from game.puzzles.links import PuzzleLink, read_puzzle_link
from game.puzzles.puzzle import needs_of, puzzles_of, read_line, solved
from game.sitebuild.days import lines_of, new_puzzle
from game.sitebuild.words import load_words

pytestmark = pytest.mark.parametrize("game", puzzle_games(), ids=lambda game: game.id)


def words_for(puzzle):
    return load_words(needs_of(puzzle.kind, puzzle.position))


def check_answer(puzzle):
    kind, match = puzzle.kind, puzzle.match(words_for(puzzle))
    assert kind.mark(match.view(0), puzzle.par).share == 0
    for move in puzzle.solution:
        match.play(move)
    assert kind.mark(match.view(0), puzzle.par).share == 1, puzzle.line


def test_every_shipped_answer_is_judged_and_played_to_par(game):
    lines = lines_of(game)
    assert len({line.partition("\t")[0] for line in lines}) == len(lines) == DAYS_SHIPPED
    for line in lines:
        check_answer(read_line(puzzles_of(game), line))


def test_a_new_puzzle_follows_from_its_seed_and_survives_its_link(game):
    puzzle = new_puzzle(game, Chance(5), 0)
    assert puzzle == new_puzzle(game, Chance(5), 0) == read_line(puzzle.kind, puzzle.line)
    link = PuzzleLink(game, position=puzzle.position, caption="Is it 5? Yes & no.")
    assert read_puzzle_link(f"#{link}") == link
    check_answer(puzzle)
    assert len(puzzle.answer_lines(words_for(puzzle))) >= len(puzzle.solution)


def test_any_moment_of_a_real_game_makes_a_puzzle_or_says_why_not(game):
    played = Match(game, seat_players(["easy"] * 3), game.quick_options, seed=3)
    played.words = load_words(played.rules.needs(played.options))
    Director(played).run()
    match, kind, made = Match(game, played.seats, played.options, 3), puzzles_of(game), []
    for move in played.moves:
        match.replay([move])
        for seat in (None, 0):
            try:
                position = kind.position_at(match.view(seat), match.options)
            except BadSetup:
                continue
            assert not any(name in str(position) for name in match.names)
            made.append((position, needs_of(kind, position)))
    answered, refusals = [], []
    sample = made[:: max(1, len(made) // 6)]
    # Where few hands have an answer, it looks on until one does.
    for position, needs in chain(sample, takewhile(lambda _: not answered, made)):
        try:
            check_answer(finished(solved(kind, position, load_words(needs))))
            answered.append(position)
        except BadSetup as error:
            refusals.append(str(error))
    assert all("no answer" in each or "too large" in each for each in refusals)
    assert answered


@pytest.mark.parametrize("hand", ["", "<b>", "? ?", "A " * 30_000])
def test_a_bad_hand_is_refused_by_name(game, hand):
    position = read_line(puzzles_of(game), lines_of(game)[0]).position
    with pytest.raises(BadSetup, match="hand"):
        needs_of(puzzles_of(game), {**position, "hand": hand})
