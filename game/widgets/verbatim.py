"""Letters, played words, names and codes, which a browser's translation must leave alone."""

import re
from functools import lru_cache

from markupsafe import Markup, escape

from game.core.names import is_reader
from game.widgets.tags import bdi

verbatim = bdi(translate="no")
"""bdi also keeps right-to-left text from reordering what is around it."""

_QUOTED = r"(?<=“)[^”]+(?=”)"
_CAPITALS = r"\b(?!(?:A|I) [a-z])[A-Z]+\b(?:-[A-Z]+\b)*"
"""But not the article, nor the pronoun."""
_HEBREW = r"[\u05d0-\u05ea][\u0590-\u05ff ]*(?<! )"


@lru_cache(maxsize=128)
def sentence(text: str, *names: str) -> Markup:
    """Open to translation, but for what was played and who played it."""
    parts = [str(escape(part)) for part in _kept(names).split(text)]
    # Plain strings, since a long log has hundreds of these.
    parts[1::2] = [f'<bdi translate="no">{part}</bdi>' for part in parts[1::2]]
    return Markup(f"<span>{''.join(parts)}</span>")


@lru_cache(maxsize=8)
def _kept(names: tuple[str, ...]) -> re.Pattern[str]:
    people = sorted((name for name in names if not is_reader(name)), key=len, reverse=True)
    either = "".join(rf"(?<!\w){re.escape(name)}(?!\w)|" for name in people)
    return re.compile(f"({either}{_QUOTED}|{_CAPITALS}|{_HEBREW})")
