"""Abbreviations that a document defines: "tumour necrosis factor (TNF)".

A long form is found as Schwartz and Hearst (2003) do: the short form's letters stand in it in
order, and the first begins a word. A definition holds from its own sentence until the next one.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from incremental_coref.mentions.finders import Notes, finder
from incremental_coref.mentions.markable import Markable
from incremental_coref.mentions.names import is_symbol
from incremental_coref.mentions.naming import add_name, by_span
from incremental_coref.mentions.spelling import spell
from incremental_coref.mentions.tree import CLOSING, OPENING, Tree

_LONGEST = 12
_SMALL = frozenset({"DET", "ADP", "CCONJ", "PUNCT"})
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
    #: The tokens of this sentence's bracketed definitions, brackets included.
    asides: set[int] = field(default_factory=set)
    #: The last words of the short and long forms, in lower case.
    endings: set[str] = field(default_factory=set)

    def spellings(self, tree: Tree, tokens: range) -> tuple[str, str]:
        """Spell some tokens as they are and with long forms, without a definition among them."""
        words: Sequence[str] = tree.words[tokens.start : tokens.stop]
        if self.asides and "(" in words:
            words = [tree.words[t] for t in tokens if t not in self.asides]
        spelt = list(map(spell, words))
        long: Callable[[str, str], str] = self.long.get
        return "".join(spelt), "".join(map(long, words, spelt))


def glossary(notes: Notes) -> Glossary:
    """Return the document's glossary."""
    found: Glossary = notes.get("glossary") or notes.setdefault("glossary", Glossary())
    return found


@finder
def abbreviations(tree: Tree, notes: Notes) -> None:
    """A short form stands for its long form: "nitric oxide (NO)", "NO (nitric oxide)"."""
    known, words = glossary(notes), tree.words
    known.asides.clear()
    if "(" not in words:
        return
    for bracket in [token for token, word in enumerate(words[1:-2], 1) if word == "("]:
        if words[bracket + 2] in _ENDS:
            short, first, last = (
                bracket + 1,
                _long_form(tree, bracket + 1, bracket - 1),
                bracket - 1,
            )
        elif ")" in words[bracket : bracket + _LONGEST] and is_symbol(words[bracket - 1]):
            short, last = bracket - 1, words.index(")", bracket) - 1
            first = bracket + 1 if _long_form(tree, short, last) == bracket + 1 else None
        else:
            continue
        if first is None:
            continue
        long = "".join([known.long.get(word) or spell(word) for word in words[first : last + 1]])
        _define(known, words[short], long[:200], tree.tags[last] in ("NNS", "NNPS"))
        if words[max(short, last) + 1] == ")":
            known.asides.update(range(bracket, max(short, last) + 2))
        for word in tree.lower[short], tree.lower[last]:
            known.endings.update((word, f"{word}s", word.removesuffix("s")))
        pair = _markable(tree, short, short), _markable(tree, first, last)
        pair[0].type, pair[0].named, pair[0].number = "name", True, pair[1].number
        pair[short < first].describes = pair[short > first]


def _define(known: Glossary, short: str, long: str, plural: bool) -> None:
    other = (short.removesuffix("s"), long.removesuffix("s"))
    for form, meaning in (other if plural else (f"{short}s", f"{long}s"), (short, long)):
        known.long[form] = meaning
        known.short[meaning] = spell(form)


def _long_form(tree: Tree, token: int, last: int) -> int | None:
    """Return the first of the words up to ``last`` that a token abbreviates."""
    short = tree.words[token]
    letters = [letter for letter in spell(short) if letter.isalnum()]
    if not 2 <= len(short) <= _LONGEST or not any(map(str.isalpha, letters)):
        return None
    if short.endswith("s") and not short.islower() and len(letters) > 2:
        letters.pop()
    reach = min(len(letters) + 5, 2 * len(letters))
    for first in range(last, max(last - reach, -1), -1):
        word = tree.lower[first]
        if word in _BARRIERS or word == tree.lower[token] or tree.upos[first] == "AUX":
            break
        if tree.upos[first : first + 2] == ("VERB", "DET"):
            break
        if tree.upos[first] not in _SMALL and _spells(letters, tree, first, last):
            return first
    return None


def _spells(letters: list[str], tree: Tree, first: int, last: int) -> bool:
    """Say whether the words hold the letters in order, and most of the words begin with one."""
    parts = tree.lower[first].split("-")
    start = next((i for i, part in enumerate(parts) if spell(part)[:1] == letters[0]), None)
    if start is None:
        return False
    long = "".join(map(spell, (*parts[start:], *tree.lower[first + 1 : last + 1])))
    rest = iter(long)
    if len(long) <= len(letters) + 1 or not all(letter in rest for letter in letters):
        return False
    initials = [
        spell(tree.lower[t])[:1] for t in range(first + 1, last + 1) if tree.upos[t] not in _SMALL
    ]
    return 2 * sum(initial in letters for initial in initials) + 1 >= len(initials)


def _markable(tree: Tree, first: int, last: int) -> Markable:
    """Return the phrase that these tokens end, or else a new name for just them."""
    contrasts = tree.lexicon.words["contrasts"]
    for token in range(first, last + 1):
        phrase = tree.phrases.get(token)
        if phrase and phrase.first <= first and phrase.last == last and not phrase.is_pronoun:
            before = tree.lower[phrase.first : first]
            if contrasts.isdisjoint(before) and "(" not in before:
                return phrase
    return by_span(tree).get((tree.starts[first], tree.ends[last])) or add_name(tree, first, last)
