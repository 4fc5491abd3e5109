"""Lemmas from suffix rules, and from a table of the words that the rules get wrong.

A word keeps its case if it is a proper noun or has a capital after its first letter (``IL-2``;
``mRNAs`` gives ``mRNA``). Other lemmas are in lower case.
"""

from __future__ import annotations

import json
import re
from functools import cache
from pathlib import Path

TABLE = Path(__file__).with_name("model") / "lemmas.json"
LONGEST_WORD = 100

_S = [(r"(?<=\w[^aeiou])ies", "y"), (r"(ss|sh|ch|zz|x|virus)es", r"\1"), (r"(?<=\w[^su])s", "")]


def _verb_rules(suffix: str) -> list[tuple[str, str]]:
    silent_e = r"[^aeo]at|[iy][sz]|[^aeiou][aiou][dkmr]|[^aeiou]in|[bcdgkpt]l|[^sn]s|ns|[^n]g|[cuv]"
    return [
        (rf"([bdgmnprt])\1{suffix}", r"\1"),
        (rf"({silent_e}){suffix}", r"\1e"),
        (rf"(?<=\w\w){suffix}", ""),
    ]


_ED = [(r"(?<=\w\w)ied", "y"), *_verb_rules("ed")]
_RULES = {
    tag: [(re.compile(pattern + "$"), ending) for pattern, ending in rules]
    for tag, rules in {
        "NNS": _S,
        "NNPS": _S,
        "VBZ": _S,
        "VBD": _ED,
        "VBN": _ED,
        "VBG": _verb_rules("ing"),
    }.items()
}


def lemma(form: str, xpos: str) -> str:
    """Return the lemma of a word with the Penn Treebank tag ``xpos``."""
    form = fold(form, xpos)
    return _table().get(xpos, {}).get(form) or by_rule(form, xpos)


@cache
def _table() -> dict[str, dict[str, str]]:
    table: dict[str, dict[str, str]] = json.loads(TABLE.read_text(encoding="utf-8"))
    return table


def by_rule(form: str, xpos: str) -> str:
    """Take the regular ending off a folded word."""
    if len(form) <= LONGEST_WORD:
        for pattern, ending in _RULES.get(xpos, ()):
            stem, found = pattern.subn(ending, form)
            if found:
                return stem
    return form


def fold(form: str, xpos: str) -> str:
    """Lower the case of a word unless it may be part of a name."""
    rest = form[1:]
    keeps_case = xpos.startswith("NNP") or (xpos.startswith(("NN", "JJ")) and rest != rest.lower())
    return form if keeps_case else form.lower()
