"""Markables inside other phrases: "p53" in "p53 levels" and in "p53-dependent".

A name that a classifying noun only labels ("the p53 gene") is left to the whole phrase.
"""

from __future__ import annotations

import re
from functools import lru_cache
from itertools import accumulate

from incremental_coref.mentions.abbreviations import glossary
from incremental_coref.mentions.finders import Notes, finder, inner_name
from incremental_coref.mentions.markable import Markable
from incremental_coref.mentions.names import is_name_shaped
from incremental_coref.mentions.naming import add_name, by_span, in_title_case, is_suffix
from incremental_coref.mentions.spelling import spell
from incremental_coref.mentions.tree import NOUN_TAGS, Tree
from incremental_coref.profiles.lexicon import Lexicon

_LONGEST = 12
_SUFFIXED = re.compile(r"(.{2,})-([a-z]{3,})")
_CODONS = re.compile(r"[ACGT]{3} [ACGT]{1,3}(?:-3.?)?")
_PREFIXED = re.compile(r"([A-Za-z]+)-(.{2,})")


@finder
def premodifier_names(tree: Tree, notes: Notes) -> None:
    """A name before another noun: "cyclin D1" in "cyclin D1 levels"."""
    known = glossary(notes)
    taken = _in_terms(tree)
    for phrase in tree.phrases.values():
        if len(phrase.words) == 1 or phrase.term or phrase.ignored:
            continue
        head, last = phrase.head, -1
        for first in range(body(phrase), head):
            if first > last and tree.tags[first] in NOUN_TAGS:
                last = first
                while last < head and is_suffix(tree, last + 1):
                    last += 1
                if (
                    last < head
                    and (last > first or _is_name(tree, first, known.names))
                    and taken.isdisjoint(range(first, last + 1))
                    and not labelled(phrase, last)
                ):
                    add_part(tree, first, last, "name")


def _in_terms(tree: Tree) -> set[int]:
    return {token for term in tree.terms for token in tree.covering(term.start, term.end)}


def _is_name(tree: Tree, token: int, names: set[str]) -> bool:
    word = tree.words[token]
    if "-" in word and _modifies(tree.lexicon, word):
        return False
    if _looks_like_name(tree.lexicon, word) or spell(word) in names:
        return not is_suffix(tree, token)
    capital = token > 0 and len(word) > 2 and word.istitle() and word.isalpha()
    return capital and not tree.words[token + 1].istitle() and not in_title_case(tree)


@lru_cache(maxsize=1 << 13)
def _looks_like_name(lexicon: Lexicon, word: str) -> bool:
    lower = word.lower()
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
    """A name inside a word: "p53" in "p53-dependent", "anti-p53", "p53-MDM2" and "p53/p63"."""
    joined = [pair for pair in enumerate(tree.words) if "-" in pair[1] or "/" in pair[1]]
    if not joined:
        return
    names, taken = glossary(notes).names, _in_terms(tree)
    for token, word in joined:
        offset = tree.starts[token]
        if token not in taken and tree.ends[token] - offset == len(word):
            for start, end, sure in _pieces(tree.lexicon, word):
                if sure or spell(word[start:end]) in names:
                    tree.markables.append(inner_name(tree, offset + start, offset + end))


@lru_cache(maxsize=1 << 13)
def _pieces(lexicon: Lexicon, word: str) -> tuple[tuple[int, int, bool], ...]:
    """Return the spans in a word that may be names, and whether each looks like one."""
    start, end = 0, len(word)
    if (match := _SUFFIXED.fullmatch(word)) and _modifies(lexicon, word):
        end = match.end(1)
    elif (match := _PREFIXED.fullmatch(word)) and match[1].lower() in lexicon.words[
        "name_prefixes"
    ]:
        start = match.start(2)
    inside = word[start:end]
    parts = inside.split("/" if "/" in inside else "-")
    # A hyphen often joins the halves of one name ("SDS-PAGE"), but seldom two that have digits.
    if len(parts) > 1 and all(
        len(part) > 2
        and part[0].isalpha()
        and is_name_shaped(part)
        and ("/" in inside or not part.isalpha())
        for part in parts
    ):
        starts = accumulate((len(part) + 1 for part in parts), initial=start)
        return tuple((at, at + len(part), True) for at, part in zip(starts, parts, strict=False))
    return ((start, end, _looks_like_name(lexicon, inside)),) if inside != word else ()


def _modifies(lexicon: Lexicon, word: str) -> bool:
    """Say whether a word ends in a participle or adjective that takes a name: "-induced"."""
    ending = word.rpartition("-")[2]
    return ending.endswith(("ed", "ing")) or ending in lexicon.words["name_adjectives"]


def body(phrase: Markable) -> int:
    """Return the first token after a phrase's determiner, within reach of its head."""
    return max(phrase.last + 1 - len(phrase.words), phrase.head - _LONGEST)


def add_part(tree: Tree, first: int, last: int, type: str) -> None:
    """Add a markable for some tokens inside a phrase, unless there is one or they spell DNA."""
    other = by_span(tree).get((tree.starts[first], tree.ends[last]))
    if (other and not other.ignored) or _CODONS.fullmatch(" ".join(tree.words[last : last + 2])):
        return
    markable = add_name(tree, first, last)
    markable.type = type
    markable.named = type == "name" or any(map(is_name_shaped, tree.words[first : last + 1]))
