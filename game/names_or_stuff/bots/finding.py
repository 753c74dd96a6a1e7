from game.names_or_stuff.rules.judging import findable

__all__ = ["findable"]
