"""What a made puzzle neither shows nor needs. The lists are model-labelled."""

from collections.abc import Sequence
from itertools import combinations

from game.word_rummy.bots.search import UNKIND_SETS
from game.word_rummy.rules.cards import Face, letters_of, turned_over
from game.words.dictionary import Dictionary

_CLIPPED_OR_NOISES = """
    AD ADS AH AMP AMPS APP APPS CAM CON EH HA HUH INTER MOD PER PI PRO PROS UGH VIA WHOOPS YAY
    YUM"""
_DATED_OR_ODD = """
    AKIN BETA BITMAP BOBS CHAR DEBUGS DEEM DEEMS DESTINE DON DONS GOODY IMPEND IMPENDS LEST LIVEST
    NAY ONUS OPUS REND ROMAN SCOTCH THEE THOU THY TRIPOS UNTO VEND VENDS WEE WHENCE"""
_SPELT_TWO_WAYS = """
    APPALL AX DIALLING HUMOR HUMOUR LABOR LABOUR LITRE METRES MODELED MOLD MOULD RUMOR RUMOUR
    TYRE"""
_GRIM_OR_TOUCHY = """
    ABORT ABUSE ATHEIST BOMB BOMBS CANCER CORPSE DEATHS DRUG DRUGS ETHNIC GIN GUN GUNS HANGED KIDNAP
    KILL KILLS LIQUOR LOVERS MURDER ORAL SLAVE SLAVES WHISKEY WHISKY"""
UNWELCOME = frozenset(
    (_CLIPPED_OR_NOISES + _DATED_OR_ODD + _SPELT_TWO_WAYS + _GRIM_OR_TOUCHY).split()
)


def reads_rudely(hand: Sequence[Face], dictionary: Dictionary) -> bool:
    """Whether neighbouring cards happen to spell something, along either edge."""
    edges = (letters_of(hand), letters_of(map(turned_over, hand)))
    runs = (edge[a:b] for edge in edges for a, b in combinations(range(len(edge) + 1), 2))
    return any(run in UNKIND_SETS or dictionary.offence(run) for run in runs)
