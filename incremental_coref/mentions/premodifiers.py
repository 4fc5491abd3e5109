"""Markables inside other phrases: "p53" in "p53 levels" and in "p53-dependent".

A name that a classifying noun only labels ("the p53 gene") is left to the whole phrase.
"""

from __future__ import annotations

import re
from collections.abc import Iterator

from incremental_coref.mentions.abbreviations import glossary
from incremental_coref.mentions.finders import Notes, finder, inner_name
from incremental_coref.mentions.markable import Markable
from incremental_coref.mentions.names import is_name_shaped
from incremental_coref.mentions.spelling import spell
from incremental_coref.mentions.tree import NOUN_TAGS, Tree

_LONGEST = 4
_DASHES = "-‐‑–"
_SUFFIXED = re.compile(rf"(.{{2,}})[{_DASHES}]([a-z]{{3,}})")
_PREFIXED = re.compile(rf"([A-Za-z]+)[{_DASHES}](.{{2,}})")
_PARTS = NOUN_TAGS | {"JJ", "CD", "VBN", "VBG", "FW", "SYM"}


@finder
def premodifier_names(tree: Tree, notes: Notes) -> None:
    """A name before another noun: "cyclin D1" in "cyclin D1 levels"."""
    known = glossary(notes)
    taken = {token for term in tree.terms for token in tree.covering(term.start, term.end)}
    for phrase in tree.phrases.values():
        if phrase.first == phrase.head or phrase.term:
            continue
        token, head = _body(phrase), phrase.head
        while token < head:
            last = _name_end(tree, token, head, known.names)
            if last is not None:
                if taken.isdisjoint(range(token, last + 1)) and not _labelled(phrase, last):
                    _add(tree, token, last, "name")
                token = last
            token += 1


def _name_end(tree: Tree, first: int, head: int, names: set[str]) -> int | None:
    """Return the last token of a name that begins at ``first``, unless it runs into the head."""
    if tree.tags[first] not in NOUN_TAGS:
        return None
    last = first
    while last < head and is_suffix(tree, last + 1):
        last += 1
    if last == head or is_suffix(tree, first):
        return None
    word = tree.words[first]
    if _SUFFIXED.fullmatch(word) and _modifies(tree, word):
        return None
    if last > first or spell(word) in names or _looks_like_name(tree, word):
        return last
    return last if first and word[0].isupper() and not tree.words[last + 1].istitle() else None


def is_suffix(tree: Tree, token: int) -> bool:
    """Say whether a token only completes a name: "D1" in "cyclin D1", "alpha" in "TNF alpha"."""
    word = tree.words[token]
    if not token or tree.tags[token - 1] not in NOUN_TAGS:
        return False
    if len(word) > 2:
        return word in tree.lexicon.words["name_endings"]
    return not word.isalpha() or len(word) == 1 or word in ("II", "IV", "VI")


def _looks_like_name(tree: Tree, word: str) -> bool:
    lexicon, lower = tree.lexicon, word.lower()
    return is_name_shaped(word) or (
        lower not in lexicon.nouns
        and lexicon.type_by_suffix(lower) in lexicon.words["types_with_bare_names"]
    )


def _labelled(phrase: Markable, last: int) -> bool:
    return (
        last + 1 == phrase.last
        and phrase.tree.lower[phrase.last] in phrase.tree.lexicon.words["classifiers"]
    )


@finder
def hyphenated_names(tree: Tree, notes: Notes) -> None:
    """A name inside a word: "p53" in "p53-dependent" and "anti-p53"."""
    names = glossary(notes).names
    for token, word in enumerate(tree.words):
        if len(word) < 6 or word.isalpha():
            continue
        if (match := _SUFFIXED.fullmatch(word)) and _modifies(tree, word):
            start, end = match.span(1)
        elif (match := _PREFIXED.fullmatch(word)) and (
            match[1].lower() in tree.lexicon.words["name_prefixes"]
        ):
            start, end = match.span(2)
        else:
            continue
        name, offset = word[start:end], tree.starts[token]
        if (
            tree.ends[token] - offset == len(word)
            and (spell(name) in names or _looks_like_name(tree, name))
            and not any(term.start < offset + end and offset < term.end for term in tree.terms)
        ):
            tree.markables.append(inner_name(tree, offset + start, offset + end))


def _modifies(tree: Tree, word: str) -> bool:
    """Say whether a word ends in a participle or adjective that takes a name: "-induced"."""
    ending = re.split(f"[{_DASHES}]", word)[-1]
    return ending.endswith(("ed", "ing")) or ending in tree.lexicon.words["name_adjectives"]


@finder
def premodifier_nouns(tree: Tree, notes: Notes) -> None:
    """Any nouns before another noun: "bone" and "bone marrow" in "bone marrow cells"."""
    for phrase in tree.phrases.values():
        for first, last in _runs(tree, _body(phrase), phrase.head):
            _add(tree, first, last, "noun")


def _runs(tree: Tree, body: int, head: int) -> Iterator[tuple[int, int]]:
    """Yield each noun before the head, alone and with the modifiers before it."""
    for last in range(body, head):
        if tree.tags[last] in NOUN_TAGS or (last > body and is_suffix(tree, last)):
            for first in range(last, max(last - _LONGEST, body - 1), -1):
                if tree.tags[first] not in _PARTS:
                    break
                if not is_suffix(tree, first):
                    yield first, last


def _body(phrase: Markable) -> int:
    return max(phrase.last + 1 - len(phrase.words), phrase.head - 3 * _LONGEST)


def _add(tree: Tree, first: int, last: int, type: str) -> None:
    start, end = tree.starts[first], tree.ends[last]
    for other in tree.markables:
        if other.end == end and other.start == start:
            return
    markable = inner_name(tree, start, end)
    markable.type, markable.words = type, tree.lower[first : last + 1]
    markable.named = type == "name" or any(map(is_name_shaped, tree.words[first : last + 1]))
    markable.lemma = tree.lemma(last)
    markable.number = "plural" if tree.tags[last] in ("NNS", "NNPS") else "singular"
    tree.markables.append(markable)
