"""Matches for tests to start from."""

import random

from game.catalog import find_game
from game.core.bots import think
from game.core.director import Director
from game.core.match import Match
from game.core.seats import seat_players
from game.sitebuild.words import load_words, word_data


def new_match(game_id, players, seed=1, deal="", names=(), **options):
    """`players` is a list such as "human,easy", or a number of people."""
    players = ["human"] * players if isinstance(players, int) else players.split(",")
    options = {name.replace("_", "-"): str(value) for name, value in options.items()}
    if deal in ("shuffled", "stacked"):  # The option of that name, and not a set deal.
        deal, options["deal"] = "", deal
    match = Match(find_game(game_id), seat_players(players, names), options, seed, deal)
    match.words = load_words(match.rules.needs(match.options))
    return match


def play(match, *moves):
    for move in moves:
        match.play(move)
    return match


def play_until(match, condition, level="medium"):
    """Bots play the people's seats too, and the table's moves are made at once."""
    stand_ins = {n: match.game.bots[level] for n, seat in enumerate(match.seats) if seat.is_person}
    director = Director(match, bots=stand_ins)
    while not condition(match) and not match.outcome:
        if (wake := director.wake_time()) is None:
            director.submit(match.rules.moves(match.state, -1)[0])
        else:
            director.tell_time(wake)
            director.step()
    return match


def finish(thought):
    """A thought's result, and how many slices it took."""
    slices = 1
    try:
        while True:
            next(thought)
            slices += 1
    except StopIteration as done:
        return done.value, slices


def plan_of(match, seat, level):
    return finish(think(match.game.bot(level), Director(match).situation(seat)))[0]


def next_move(match, seat, level):
    """The move that a bot would make in the seat, or else the table's."""
    plan = plan_of(match, seat, level)
    return plan.move if plan else match.rules.moves(match.state, -1)[0]


def spelling_list(seed):
    """Twenty everyday words of five to nine letters."""
    vocabulary = word_data("dictionary-english").vocabulary("medium")
    words = [word.lower() for word in vocabulary if 5 <= len(word) <= 9]
    return "\n".join(random.Random(seed).sample(words, 20))
