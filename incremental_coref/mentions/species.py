"""Latin names of species, whose genus is shortened after its first mention."""

from __future__ import annotations

import re

from incremental_coref.mentions.finders import Notes, finder
from incremental_coref.mentions.naming import add_name, by_span
from incremental_coref.mentions.phrases import INNER, noun_phrase
from incremental_coref.mentions.spelling import Wording
from incremental_coref.mentions.tree import NOUN_TAGS, Tree

_BINOMIAL = re.compile(
    r"([A-Z](?:\.|[a-z]{3,}(?:a|as|es|is|um|us)))\s+([a-z]{2,}(?:a|ae|er|i|is|ns|um|us|io|be))\b"
)
_TAGS = NOUN_TAGS | {"FW"}


@finder
def species_names(tree: Tree, notes: Notes) -> None:
    """A genus may be cut to its initial: "E. coli" is "Escherichia coli"."""
    for match in _BINOMIAL.finditer(tree.sentence.text):
        start, end = (tree.starts[0] + offset for offset in match.span())
        tokens = tree.covering(start, end)
        if len(tokens) != 2 or not _TAGS.issuperset(tree.tags[tokens[0] : tokens.stop]):
            continue
        first, last = tokens
        if (tree.starts[first], tree.ends[last]) != (start, end):
            continue
        genus, epithet = match[1].lower(), match[2]
        genera = notes.setdefault("genera", {})
        if genus.endswith("."):
            genus = genera.get((genus[0], epithet), genus)
        else:
            genera[genus[0], epithet] = genus
        markable = by_span(tree).get((start, end))
        if markable is None:
            if tree.tags[last] != "FW" or last in tree.phrases:
                continue
            if tree.labels[last] in INNER:
                markable = add_name(tree, first, last)
            else:  # the detector takes a foreign word for no noun
                markable = tree.phrases[last] = noun_phrase(tree, last)
                markable.type, markable.named, markable.semantic = "name", True, "organism"
                tree.markables.append(markable)
        if markable.term is None:
            key = genus + epithet
            markable.wording = Wording(core=key, stem=key, keys=(key,))
