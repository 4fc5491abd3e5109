"""Markables inside other phrases: "p53" in "p53 levels" and in "p53-dependent".

A name that a classifying noun only labels ("the p53 gene") is left to the whole phrase.
"""

from __future__ import annotations

import re

from incremental_coref.mentions.abbreviations import glossary
from incremental_coref.mentions.finders import Notes, finder, inner_name
from incremental_coref.mentions.markable import Markable
from incremental_coref.mentions.names import is_name_shaped
from incremental_coref.mentions.naming import in_title_case, is_suffix
from incremental_coref.mentions.spelling import spell
from incremental_coref.mentions.tree import NOUN_TAGS, Tree

_LONGEST = 12
_DASHES = "-‐‑–"
_SUFFIXED = re.compile(rf"(.{{2,}})[{_DASHES}]([a-z]{{3,}})")
_CODONS = re.compile(r"[ACGT]{3} [ACGT]{1,3}(?:-3.?)?")
_PREFIXED = re.compile(rf"([A-Za-z]+)[{_DASHES}](.{{2,}})")


@finder
def premodifier_names(tree: Tree, notes: Notes) -> None:
    """A name before another noun: "cyclin D1" in "cyclin D1 levels"."""
    known = glossary(notes)
    taken = {token for term in tree.terms for token in tree.covering(term.start, term.end)}
    for phrase in tree.phrases.values():
        if phrase.first == phrase.head or phrase.term or phrase.ignored:
            continue
        token, head = body(phrase), phrase.head
        while token < head:
            last = _name_end(tree, token, head, known.names)
            if last is not None:
                if taken.isdisjoint(range(token, last + 1)) and not labelled(phrase, last):
                    add_part(tree, token, last, "name")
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
    capital = first and word.isalpha() and word.istitle() and not tree.words[last + 1].istitle()
    return last if capital and not in_title_case(tree) else None


def _looks_like_name(tree: Tree, word: str) -> bool:
    lexicon, lower = tree.lexicon, word.lower()
    return is_name_shaped(word) or (
        lower not in lexicon.nouns
        and lexicon.type_by_suffix(lower) in lexicon.words["types_with_bare_names"]
    )


def labelled(phrase: Markable, last: int) -> bool:
    """Say whether only a classifying noun follows a premodifier: "the p53| gene"."""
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


def body(phrase: Markable) -> int:
    """Return the first token after a phrase's determiner, within reach of its head."""
    return max(phrase.last + 1 - len(phrase.words), phrase.head - _LONGEST)


def add_part(tree: Tree, first: int, last: int, type: str) -> None:
    """Add a markable for some tokens inside a phrase, unless there is one or they spell DNA."""
    if _CODONS.fullmatch(" ".join(tree.words[last : last + 2])):
        return
    start, end = tree.starts[first], tree.ends[last]
    for other in tree.markables:
        if other.end == end and other.start == start and not other.ignored:
            return
    markable = inner_name(tree, start, end)
    markable.type, markable.words = type, tree.lower[first : last + 1]
    markable.named = type == "name" or any(map(is_name_shaped, tree.words[first : last + 1]))
    markable.lemma = tree.lemma(last)
    markable.number = "plural" if tree.tags[last] in ("NNS", "NNPS") else "singular"
    tree.markables.append(markable)
