"""Parts of phrases that a corpus may mark as mentions: "bone" in "bone loss".

These finders offer every part that could be one. Most are never linked: the counts decide.
"""

from __future__ import annotations

from collections.abc import Iterator

from incremental_coref.mentions.abbreviations import glossary
from incremental_coref.mentions.finders import Notes, finder
from incremental_coref.mentions.markable import Markable
from incremental_coref.mentions.names import is_name_shaped
from incremental_coref.mentions.naming import is_suffix
from incremental_coref.mentions.premodifiers import add_part, body, labelled
from incremental_coref.mentions.spelling import spell
from incremental_coref.mentions.tree import NOUN_TAGS, Tree

_LONGEST = 4
_MODIFIERS = NOUN_TAGS | {"JJ", "CD", "VBN", "VBG", "FW", "SYM"}
_STRAYS = NOUN_TAGS | {"JJ", "CD"}


@finder
def premodifier_nouns(tree: Tree, notes: Notes) -> None:
    """Any nouns before another noun: "bone" and "bone marrow" in "bone marrow cells"."""
    for phrase in tree.phrases.values():
        for first, last in () if phrase.ignored else _runs(tree, body(phrase), phrase.head):
            if not labelled(phrase, last):
                add_part(tree, first, last, "noun")


def _runs(tree: Tree, start: int, head: int) -> Iterator[tuple[int, int]]:
    """Yield each noun before the head, alone and with the modifiers before it."""
    for last in range(start, head):
        if tree.tags[last] in NOUN_TAGS or (last > start and is_suffix(tree, last)):
            for first in range(last, max(last - _LONGEST, start - 1), -1):
                if tree.tags[first] in _MODIFIERS and not is_suffix(tree, first):
                    yield first, last
                elif tree.tags[first] not in _MODIFIERS and tree.lower[first] != "and":
                    break


@finder
def shared_heads(tree: Tree, notes: Notes) -> None:
    """The last of several modifiers with their head: "old rats" in "young and old rats"."""
    for phrase in list(tree.phrases.values()) if "CC" in tree.tags else ():
        first = max(
            (t + 1 for t in range(body(phrase), phrase.head) if tree.tags[t] == "CC"), default=0
        )
        if 0 < first < phrase.head:
            part = Markable(tree, "noun", phrase.head, first, phrase.last)
            part.words = tree.lower[first + (tree.tags[first] == "DT") : phrase.last + 1]
            part.lemma, part.number, part.named = phrase.lemma, phrase.number, phrase.named
            part.role = "compound"
            tree.markables.append(part)


@finder
def numbered_nouns(tree: Tree, notes: Notes) -> None:
    """The noun before a number: "Figure" in "Figure 2", "exon" in "exon 4"."""
    for phrase in list(tree.markables):
        noun = phrase.first if phrase.role == "reference" else phrase.last - 1
        if phrase.ignored or phrase.conjuncts or not phrase.first <= noun < phrase.last:
            continue
        if tree.words[noun + 1].lstrip("S")[:1].isdigit() and tree.tags[noun] in NOUN_TAGS:
            add_part(tree, noun, noun, "noun")


@finder
def stray_names(tree: Tree, notes: Notes) -> None:
    """A name that the parser took for an adjective or a number: "Dhcr7-/-" in "Dhcr7-/- lungs"."""
    names, lists = glossary(notes).names, tree.lexicon.words
    heads = {markable.last for markable in tree.markables}
    for token, word in enumerate(tree.words):
        if token not in heads and tree.tags[token] in _STRAYS and len(word) > 2:
            lower = tree.lower[token]
            if (
                spell(word) in names
                or lower in lists["contrasts"]
                or lower in lists["species"]
                or lower in lists["neutral_modifiers"]
                or (is_name_shaped(word) and not word.endswith(("ed", "ing")))
            ):
                add_part(tree, token, token, "noun")
