"""Fit the first letter of a name to its new place.

Case tells genes from proteins and names from words, so a letter changes only on evidence: "The
drug" and "Samples" lose their capital inside a sentence, "Calpain" and "p53" stay as they are.
"""

from __future__ import annotations

import re
from functools import cached_property

from incremental_coref.render.words import Word, Words

_STEM = re.compile(r"[^\W_]+")
_ORDINARY_START = re.compile(r"(?:a(?= )|[a-zà-ÿ]{2,}(?![^\W_]|-\d))")
_NO_NAME_TAGS = frozenset({"DET", "PRON", "NUM", "ADJ", "ADV", "VERB", "ADP", "CCONJ"})
_FROM_A_NAME = re.compile(r".*(?:ese|ish|ian|[ce]an)|German|French|Dutch|Greek|Swiss|\w+[ht]ern")
_ADJECTIVE = re.compile(
    r"\w{3,}(?:al|ar|[ae]nt|ive|ic|ed|ous|ble|[ao]ry)|human|murine|its|their|our"
)
_COMMON = re.compile(
    r"\w{3,}(?:[st]ion|ment|ity|sis|[ae]nce|ing|ness|ism|ure|ogy|apy)"
    r"|anti|non|wild|full|long|short|high|low|well|blood|serum|plasma|cell|tissue|tumou?r|cancer"
    r"|gene|protein|drug|patient|mouse|control|water|bone|brain|heart|liver|lung|muscle|skin"
)


def with_capital(name: str) -> str:
    """Capitalise an ordinary first word, but not "p53", "mRNA", "c-Myc" or "β-catenin"."""
    return name[0].upper() + name[1:] if _ORDINARY_START.match(name) else name


class Capitals:
    """Judges from a whole document which capitals are due to their position alone."""

    def __init__(self, words: Words) -> None:
        self._words = words

    @cached_property
    def _inside_sentences(self) -> frozenset[str]:
        return frozenset(word.token.text for word in self._words.all if not word.opens_sentence)

    def is_positional(self, word: Word, *, in_name: bool) -> bool:
        """Say whether a word would start with a small letter anywhere else."""
        token = word.token
        stem = match[0] if (match := _STEM.match(token.text)) else ""
        if not (word.opens_sentence and stem.isalpha() and stem.istitle()):
            return False
        if token.upos == "DET":
            return True
        if len(stem) == 1 or token.xpos.startswith("NNP") or token.text in self._inside_sentences:
            return False
        if token.text[0].lower() + token.text[1:] in self._inside_sentences:
            return token.upos != "PROPN"
        if stem != token.text:  # "Wild-type", but "Tax-mediated"
            return bool(_COMMON.fullmatch(stem.lower()))
        if token.upos in _NO_NAME_TAGS:  # a tagger takes many an unknown name for an adjective
            is_word = _ADJECTIVE.fullmatch(stem.lower()) or not (in_name or _before_name(word))
            return bool(is_word) and not _FROM_A_NAME.fullmatch(stem)
        is_common = is_plural(word) or bool(_COMMON.fullmatch(stem.lower()))
        return is_common and token.upos != "PROPN" and not in_name


def is_plural(word: Word) -> bool:
    """Say whether a word is tagged as a plural."""
    return word.token.xpos in ("NNS", "NNPS") or "Number=Plur" in word.token.feats


def _before_name(word: Word) -> bool:
    following = word.sentence.tokens[word.position + 1 : word.position + 2]
    return word.token.upos == "ADJ" and any(token.upos == "PROPN" for token in following)
