"""The word lists that a teacher can choose from, and what the games make of them."""

from game.app.storage.lists import WordList, WordLists
from game.catalog import all_games
from game.core.game import Game
from game.core.rules import Options
from game.teaching.offer import ClassOffer, list_options
from game.words.class_lists.beginners import BEGINNERS


def all_lists(own: WordLists) -> dict[str, WordList]:
    return own.all() | {key: WordList(*each) for key, each in BEGINNERS.items()}


def class_games() -> list[Game]:
    """Those for teams alone first, since they suit a projector best."""
    games = (game for game in all_games() if game.offer(ClassOffer))
    return sorted(games, key=lambda game: offer_of(game).class_against_bot)


def offer_of(game: Game) -> ClassOffer:
    offer = game.offer(ClassOffer)
    assert offer, f"{game.title} offers a class nothing."
    return offer


def options_for(word_list: WordList, game: Game) -> Options:
    return {**list_options(*word_list), **offer_of(game).options_for_list(word_list.entries)}


def unplayable(word_list: WordList, game: Game, chosen: Options) -> list[tuple[str, str]]:
    """The words that the game's deck can never make, each with the reason."""
    offer = offer_of(game)
    options = game.with_defaults({**chosen, **offer.options_for_list(word_list.entries)})
    reasons = ((word, offer.why_unplayable(word, options)) for word, _ in word_list.entries)
    return [(word, why) for word, why in reasons if why]
