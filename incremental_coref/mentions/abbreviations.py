"""Abbreviations that a document defines: "tumour necrosis factor (TNF)".

A long form is found as Schwartz and Hearst (2003) do: the short form's letters stand in it in
order, and the first begins a word. A definition holds from its own sentence until the next one.
"""

from __future__ import annotations

from dataclasses import dataclass, field

from incremental_coref.mentions.finders import Notes, finder, inner_name
from incremental_coref.mentions.markable import Markable
from incremental_coref.mentions.spelling import spell
from incremental_coref.mentions.tree import CLOSING, OPENING, Tree

_LONGEST = 12
_ENDS = frozenset({")", ",", ";"})
_BARRIERS = OPENING | CLOSING | {";", ":"}


@dataclass(slots=True)
class Glossary:
    """What the document has said of its names so far."""

    #: The spelling of each short form's long form, by the short form as it is written.
    long: dict[str, str] = field(default_factory=dict)
    #: The spelling of each long form's short form.
    short: dict[str, str] = field(default_factory=dict)
    #: The stems of the names that have stood as phrases.
    names: set[str] = field(default_factory=set)
    #: The tokens of this sentence's bracketed short forms, brackets included.
    asides: list[int] = field(default_factory=list)


def glossary(notes: Notes) -> Glossary:
    """Return the document's glossary."""
    found: Glossary = notes.get("glossary") or notes.setdefault("glossary", Glossary())
    return found


@finder
def abbreviations(tree: Tree, notes: Notes) -> None:
    """A short form in brackets stands for the words before it: "nitric oxide (NO)"."""
    known, words = glossary(notes), tree.words
    known.asides.clear()
    if "(" not in words:
        return
    for bracket in range(1, len(words) - 2):
        if words[bracket] != "(" or words[bracket + 2] not in _ENDS:
            continue
        token = bracket + 1
        first = _long_form(tree, token)
        if first is None:
            continue
        long = "".join([known.long.get(word) or spell(word) for word in words[first:bracket]])
        _define(known, words[token], long[:200], tree.tags[bracket - 1] in ("NNS", "NNPS"))
        if words[bracket + 2] == ")":
            known.asides += range(bracket, bracket + 3)
        short = _markable(tree, token, token)
        short.type, short.named = "name", True
        short.describes = _markable(tree, first, bracket - 1)
        short.number = short.describes.number


def _define(known: Glossary, short: str, long: str, plural: bool) -> None:
    other = (short.removesuffix("s"), long.removesuffix("s"))
    for form, meaning in (other if plural else (f"{short}s", f"{long}s"), (short, long)):
        known.long[form] = meaning
        known.short[meaning] = spell(form)


def _long_form(tree: Tree, token: int) -> int | None:
    """Return the first token of the words that a bracketed token abbreviates."""
    short = tree.words[token]
    letters = [letter for letter in spell(short) if letter.isalnum()]
    if not 2 <= len(short) <= _LONGEST or len(letters) < 2 or not any(map(str.isalpha, letters)):
        return None
    if short.endswith("s") and not short.islower() and len(letters) > 2:
        letters.pop()
    reach = min(len(letters) + 5, 2 * len(letters))
    for first in range(token - 2, max(token - 2 - reach, -1), -1):
        word = tree.lower[first]
        if word in _BARRIERS:
            break
        if tree.upos[first] in ("DET", "ADP", "CCONJ", "AUX", "PUNCT"):
            continue
        long = spell("".join(tree.lower[first : token - 1]))
        for part in word.split("-"):
            if spell(part)[:1] == letters[0] and len(long) > len(letters) + 1:
                rest = iter(long[max(long.find(spell(part)), 0) :])
                if all(letter in rest for letter in letters):
                    return first
    return None


def _markable(tree: Tree, first: int, last: int) -> Markable:
    """Return the phrase that these tokens end, or else a new name for just them."""
    contrasts = tree.lexicon.words["contrasts"]
    for markable in tree.markables:
        if markable.last == last and markable.first <= first and not markable.conjuncts:
            before = tree.lower[markable.first : first]
            if not markable.is_pronoun and contrasts.isdisjoint(before) and "(" not in before:
                return markable
    markable = inner_name(tree, tree.starts[first], tree.ends[last])
    markable.words = tree.lower[first : last + 1]
    markable.number = "plural" if tree.tags[last] in ("NNS", "NNPS") else "singular"
    tree.markables.append(markable)
    return markable
