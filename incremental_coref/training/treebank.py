"""The treebanks that the built-in parser learns from, brought to one set of labels."""

from __future__ import annotations

import gzip
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import conllu

# EWT follows a later UD release than the converted GENIA and CRAFT trees.
UNIFIED_LABELS = {
    "advcl:relcl": "acl:relcl",
    "csubj:outer": "csubj",
    "dislocated": "dep",
    "goeswith": "dep",
    "nmod:desc": "compound",
    "nmod:unmarked": "nmod",
    "nsubj:outer": "nsubj",
    "obl:agent": "obl",
    "obl:npmod": "obl:unmarked",
    "obl:tmod": "obl:unmarked",
    "reparandum": "dep",
}


class Word(NamedTuple):
    """A treebank word. ``head`` is an index into its sentence, -1 for the root."""

    form: str
    lemma: str
    upos: str
    xpos: str
    head: int
    label: str
    space_after: bool


Tree = list[Word]


def read_paragraphs(path: Path) -> Iterator[list[Tree]]:
    """Yield the trees of a gzipped CoNLL-U file, grouped by paragraph or document."""
    paragraph: list[Tree] = []
    with gzip.open(path, "rt", encoding="utf-8") as lines:
        for sentence in conllu.parse_incr(lines):
            if paragraph and any(key.startswith(("newdoc", "newpar")) for key in sentence.metadata):
                yield paragraph
                paragraph = []
            paragraph.append(_tree(sentence))
    if paragraph:
        yield paragraph


def _tree(sentence: conllu.TokenList) -> Tree:
    words: Tree = []
    group_end, group_space = 0, True
    for row in sentence:
        space = (row["misc"] or {}).get("SpaceAfter") != "No"
        if isinstance(row["id"], tuple):
            if row["id"][1] == "-":
                group_end, group_space = row["id"][2], space
            continue
        if row["id"] <= group_end:
            space = row["id"] == group_end and group_space
        label = UNIFIED_LABELS.get(row["deprel"], row["deprel"])
        words.append(
            Word(row["form"], row["lemma"], row["upos"], row["xpos"], row["head"] - 1, label, space)
        )
    return words
