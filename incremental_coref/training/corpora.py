"""The public corpora that the shipped tables are fitted and measured on."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from incremental_coref.document import Document
from incremental_coref.formats.annotation import Annotation, MarkedLink, MarkedSpan
from incremental_coref.training.gold import parsed, read_gold
from incremental_coref.training.treebank import Tree, read_paragraphs


class Corpus(NamedTuple):
    """``complete`` says that an anaphor which the corpus leaves unmarked has no antecedent."""

    title: str
    train: str
    dev: str = ""
    complete: bool = True


CORPORA = {
    "bionlp": Corpus("BioNLP 2011 CO train", "bionlp2011-co/train", "bionlp2011-co/dev"),
    "craft": Corpus("CRAFT train", "craft-coref/train", "craft-coref/dev"),
    "craft_names": Corpus("CRAFT train's names", "craft-coref/train", complete=False),
    "ge": Corpus("BioNLP 2013 GE train", "bionlp2013-ge/train", complete=False),
    "gap": Corpus("GAP development", "gap/*development*", "gap/*validation*", complete=False),
    "ontogum": Corpus("OntoGUM train without NC genres", "ontogum/*train*", "ontogum/*dev*"),
    "clauses": Corpus(
        "the relative clauses of the CRAFT treebank",
        "treebank/craft-train.conllu.gz",
        "treebank/craft-dev.conllu.gz",
        complete=False,
    ),
}

#: GUM's genres whose texts may not be used commercially.
NON_COMMERCIAL = ("essay", "fiction", "letter", "podcast", "reddit", "whow")


class Corpora:
    """The corpora in a folder, each read and parsed once."""

    def __init__(self, folder: Path, parser: str = "builtin", model: str | None = None) -> None:
        self.folder, self.parser, self.model = folder, parser, model
        self._loaded: dict[tuple[str, str], list[Annotation]] = {}

    def load(self, name: str, split: str = "train") -> list[Annotation]:
        """Return the parsed documents of a corpus's "train" or "dev" part."""
        if (name, split) not in self._loaded:
            documents = (
                map(_with_short_forms, self.load("craft", split))
                if name == "craft_names"
                else parsed(self.read(name, split), self.parser, self.model)
            )
            self._loaded[name, split] = list(documents)
        return self._loaded[name, split]

    def read(self, name: str, split: str) -> list[Annotation]:
        """Return the documents as the corpus has them."""
        pattern = getattr(CORPORA[name], split)
        paths = sorted(self.folder.glob(pattern))
        if not paths:
            raise SystemExit(f"There is no {self.folder / pattern}. See docs/accuracy.md.")
        if name == "clauses":
            return [a for path in paths for a in _relative_clauses(path)]
        gold = read_gold(paths)
        if (name, split) == ("ontogum", "train"):
            gold = [a for a in gold if str(a.document.id).split("_")[1] not in NON_COMMERCIAL]
        return gold


def _with_short_forms(annotation: Annotation) -> Annotation:
    """Put a word in brackets, which CRAFT leaves unmarked, in the chain of its next mention."""
    text, chains = annotation.document.text, [list(chain) for chain in annotation.chains]
    mentions = sorted((m.start, m.end, n) for n, chain in enumerate(chains) for m in chain)
    for match in re.finditer(r"(?<=\()[^\s()]{2,12}(?=\))", text):
        later = (m for m in mentions if m[0] >= match.start() and text[m[0] : m[1]] == match[0])
        start, _, number = next(later, (match.start(), 0, 0))
        if start > match.start():
            chains[number].append(MarkedSpan((match.span(),)))
    return replace(
        annotation, chains=tuple(tuple(sorted(c, key=lambda m: m.parts)) for c in chains)
    )


def _relative_clauses(path: Path) -> Iterator[Annotation]:
    """Yield each tree with a relative pronoun as raw text, with a link to the clause's noun."""
    for paragraph in read_paragraphs(path):
        for tree in paragraph:
            text, spans = "", []
            for word in tree:
                spans.append((len(text), len(text) + len(word.form)))
                text += word.form + " " * word.space_after
            links = tuple(
                MarkedLink(MarkedSpan((spans[pronoun],)), (MarkedSpan((spans[noun],)),))
                for pronoun, noun in _clause_pairs(tree)
            )
            if links:
                chains = tuple((link.antecedents[0], link.anaphor) for link in links)
                yield Annotation(Document(text), chains, links)


def _clause_pairs(tree: Tree) -> Iterator[tuple[int, int]]:
    for position, word in enumerate(tree):
        if word.xpos in ("WDT", "WP", "WP$", "WRB"):
            clause = word.head
            for _ in range(3):
                if clause >= 0 and tree[clause].label != "acl:relcl":
                    clause = tree[clause].head
            if clause > position and tree[clause].label == "acl:relcl":
                noun = tree[clause].head
                if noun < position and not any(w.head == noun and w.label == "conj" for w in tree):
                    yield position, noun
