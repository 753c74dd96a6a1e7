from game.word_rummy.rules.story import WHY_ROUND_ENDED

__all__ = ["WHY_ROUND_ENDED"]
