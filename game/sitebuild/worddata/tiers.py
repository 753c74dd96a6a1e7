"""The English words that bots and hints may use, at each level."""

from game.sitebuild.worddata.curated import curated_words
from game.sitebuild.worddata.forms import PLURAL, Form
from game.sitebuild.worddata.lexicon import Lexicon

LONGEST_EASY_FORM = 5
LONGEST_MEDIUM_WORD = 9
LONGEST_HARD_WORD = 11
MEDIUM_LEVEL = 20
HARD_LEVEL = 35
# A longer word at the hard level must also occur in WordNet's tagged texts.
LONGEST_UNTAGGED_WORD = 8
# Only adjectives in steady use sound right with -ER and -EST.
FEWEST_USES_TO_COMPARE = 5


def bot_vocabularies(
    words: set[str], lexicon: Lexicon, forms: list[Form], unsuitable: set[str]
) -> tuple[set[str], set[str], set[str]]:
    """The easy, medium and hard words, each set including the one before."""
    obscure = curated_words("obscure")["obscure"]
    obscure |= {form.word for form in forms if form.base in obscure}
    common = lexicon.up_to(HARD_LEVEL) - obscure
    commoner = lexicon.up_to(MEDIUM_LEVEL)
    easy = _easy_words(forms, common)

    inflected = {form.word for form in forms}
    bases = easy | {
        word
        for word in common
        if lexicon.uses(word)
        or (word not in inflected and word in commoner)
        or (word not in inflected and word in lexicon.senses and len(word) <= LONGEST_UNTAGGED_WORD)
    }
    natural = {form.word for form in forms if form.base in bases and _is_natural(form, lexicon)}
    familiar = common & (bases | natural)
    medium = easy | {word for word in familiar & commoner if len(word) <= LONGEST_MEDIUM_WORD}
    hard = medium | {word for word in familiar if len(word) <= LONGEST_HARD_WORD}
    allowed = words - unsuitable
    return easy & allowed, medium & allowed, hard & allowed


def _easy_words(forms: list[Form], common: set[str]) -> set[str]:
    lists = curated_words("easy")
    bases_by_part = {"noun": lists["nouns"], "verb": lists["verbs"], "adj": set()}
    their_forms = {form.word for form in forms if form.base in bases_by_part[form.part]}
    short_forms = {word for word in their_forms if len(word) <= LONGEST_EASY_FORM}
    listed = lists["nouns"] | lists["verbs"] | lists["others"]
    return listed | ((short_forms & common) - lists["not easy"])


def _is_natural(form: Form, lexicon: Lexicon) -> bool:
    """SCOWL ranks a form with its base, so it counts HUMANER and GARLANDING as common."""
    part, parts = form.part, lexicon.parts(form.base)
    part_uses = lexicon.uses(form.base, part)
    if part == "adj":
        return len(form.base) <= 5 and part_uses >= FEWEST_USES_TO_COMPARE
    if form.kind == PLURAL and form.base.endswith(("ING", "NESS")):
        return False
    is_mainly_noun = part == "noun" and "noun" in parts and "adj" not in parts
    return part_uses > 0 or parts == {part} or is_mainly_noun
