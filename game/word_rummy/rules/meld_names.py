from game.word_rummy.rules.cards import worded

__all__ = ["worded"]
