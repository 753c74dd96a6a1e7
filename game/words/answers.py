"""An answer's spelling with all that doesn't matter left out, and its two letters (N5, N6, N8)."""

from game.words.alphabets import ENGLISH

ARTICLES = ("A", "AN", "THE")
_TITLES = """
    DR DOCTOR SIR DAME MR MRS MS MISS MX LORD LADY KING QUEEN PRINCE PRINCESS EMPEROR EMPRESS POPE
    SAINT ST PRESIDENT SENATOR GOVERNOR CHANCELLOR GENERAL ADMIRAL CAPTAIN COLONEL PROFESSOR PROF
    REV REVEREND THE"""
_SUFFIXES = "JR JNR JUNIOR SR SNR SENIOR II III IV VI VII VIII XIV XVI PHD MD ESQ OBE MBE"
_PARTICLES = "VAN VON DER DEN DE DEL DELLA DI DA DU DOS LA LE EL AL BIN IBN BEN TER TEN OF THE ST"
TITLES, SUFFIXES, PARTICLES = (frozenset(text.split()) for text in (_TITLES, _SUFFIXES, _PARTICLES))


def plain(text: str) -> str:
    return "".join(filter(str.isalnum, ENGLISH.fold(text).replace("&", "AND")))


def item_key(text: str) -> str:
    first, _, rest = text.strip().partition(" ")
    return plain(rest if rest and first.upper() in ARTICLES else text)


def item_pairs(text: str) -> tuple[str, ...]:
    key = item_key(text)
    return (key[0] + key[-1],) if len(key) > 1 else ()


def name_words(text: str) -> list[str]:
    return [word for word in map(plain, text.replace(".", " ").split()) if word]


def bare_name(text: str) -> list[str]:
    """Without its titles and suffixes."""
    words = name_words(text)
    while words and words[0] in TITLES:
        del words[0]
    while words and words[-1] in SUFFIXES:
        del words[-1]
    return words


def name_keys(text: str) -> list[str]:
    """The whole name first, and last the one with no middle names."""
    bare = bare_name(text)
    return [plain(text), *(["".join(bare), bare[0] + bare[-1]] if len(bare) > 1 else [])]


def name_pairs(text: str, listed: bool = False) -> tuple[str, ...]:
    """A listed name is known to be a whole one, even if it looks like a title: King Kong."""
    words = bare_name(text)
    if len(words) < 2 and listed:
        words = name_words(text)
    if len(words) < 2:
        return ()
    first = len(words) - 1
    while first > 1 and words[first - 1] in PARTICLES:
        first -= 1
    last_names = [words[-1], words[first]]
    particle, hyphen, rest = text.split()[-1].partition("-")
    if hyphen and plain(particle) in PARTICLES and plain(rest):
        last_names.append(plain(rest))
    return tuple(dict.fromkeys(words[0][0] + name[0] for name in last_names))


def keys_of(text: str, is_name: bool) -> list[str]:
    return name_keys(text) if is_name else [item_key(text)]


def listed_pairs(text: str, is_name: bool) -> tuple[str, ...]:
    return name_pairs(text, listed=True) if is_name else item_pairs(text)


def singulars(key: str) -> list[str]:
    """What the word would be without an S that made it plural."""
    if not key.endswith("S") or key.endswith("SS"):
        return []
    endings = (("S", ""), ("ES", ""), ("IES", "Y"), ("VES", "F"), ("VES", "FE"))
    return [key.removesuffix(old) + new for old, new in endings if key.endswith(old)]
