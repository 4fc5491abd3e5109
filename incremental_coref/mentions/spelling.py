"""One normal spelling for the ways of writing a phrase: "NF-κB", "NF-kappa B" and "NFkappaB".

Case, spaces, commas, "the" and joining hyphens are dropped. A sign that tells things apart ("CD4-",
"p53-/-") and a hyphen between digits ("Nkx2-5") are kept.
"""

from __future__ import annotations

import re
import unicodedata
from functools import lru_cache
from typing import NamedTuple


class Wording(NamedTuple):
    """What a markable says, in normal spelling and with abbreviations written out."""

    #: The core without its determiner: "humanmutantnotchprotein".
    core: str = ""
    #: The modifiers after the core: "ofmice".
    tail: str = ""
    #: The phrase without the words that leave a name what it is: "mutantnotch".
    stem: str = ""
    #: The words before the stem: "human".
    modifiers: frozenset[str] = frozenset()
    #: The ways to write the whole phrase: as it stands, abbreviated, "p53level" for "level of p53".
    keys: tuple[str, ...] = ()
    #: A given term's identifier, with its type where it is only a number.
    identifier: str = ""


UNWORDED = Wording()

_SILENT = frozenset({",", "the", "The", "-", "–"})
_GREEK = {
    code: unicodedata.name(chr(code)).split()[-1].lower().replace("lamda", "lambda")
    for code in range(ord("α"), ord("ω") + 1)
}
_LETTERS = {**_GREEK, **dict.fromkeys(map(ord, "‐‑‒–—−"), "-"), ord("’"): "'", ord("ß"): "beta"}
_JOINS = re.compile(r"\s|(?<=[^\W\d])-(?=\w)|(?<=\d)-(?=[^\W\d])|(?<=[^\W\d])\.$")
_BRITISH = re.compile(r"(?<=\w{3})o(u)r(?=s?$|al|ed)|(?<=h)(a)em|(?<=\w\w)(a)emi|^(o)es(?=t|o)")


@lru_cache(maxsize=1 << 13)
def spell(word: str) -> str:
    """Return the normal spelling of a word or phrase."""
    if word in _SILENT:
        return ""
    word = word.lower()
    if not word.isascii():
        word = unicodedata.normalize("NFKC", word).translate(_LETTERS)
    word = word.replace("isation", "ization")
    if "our" in word or "aem" in word or word.startswith("oes"):
        word = _BRITISH.sub(_american, word)
    return word if word.isalnum() else _JOINS.sub("", word)


def _american(match: re.Match[str]) -> str:
    return match[0].replace(match[match.lastindex or 0], "", 1)
