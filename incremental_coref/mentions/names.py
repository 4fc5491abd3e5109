"""What the shape of a word says about it."""

from __future__ import annotations

import re
from functools import lru_cache

_SYMBOL = re.compile(r"[^\W\d_].*\d|\d.*[A-Z]|.[A-Z]|[a-zA-Z].*[α-ω]|[α-ω].*[a-zA-Z]")
_MEASURE = re.compile(r"[\d.,/-]+-?(?:[kmnµμ]?(?:Da?|M|L|bp?)|fold|[a-z]{1,4})")


@lru_cache(maxsize=1 << 13)
def is_symbol(word: str) -> bool:
    """Say whether a word looks like the symbol of a molecule: "p53", "c-Myb", "TNF"."""
    if word.isascii() and word.isalpha():
        return not word[1:].islower() and len(word) > 1
    return _SYMBOL.search(word) is not None and not _MEASURE.fullmatch(word)


@lru_cache(maxsize=1 << 13)
def is_name_shaped(word: str) -> bool:
    """Say whether a word is a name wherever it stands: a symbol, or one like "c-fos"."""
    return is_symbol(word) or (len(word) > 3 and word[1] == "-" and word[0] in "cvpN")
