"""Bring a tree to Universal Dependencies v2, in labels and in shape.

The input may follow ClearNLP (spaCy's English models), Stanford Dependencies, UD v1, or a mixture
of them (scispaCy). Each step looks at one word and its dependents, and leaves alone what is
already in UD's shape. A sentence that shows no sign of an older scheme is not touched at all.
"""

from __future__ import annotations

from collections.abc import Sequence

from incremental_coref.parsers.trees import Word

ONLY_V2 = {"obj", "obl", "nsubj:pass", "aux:pass", "csubj:pass", "fixed", "flat", "orphan"}
RENAMED = {
    "abbrev": "appos",
    "auxpass": "aux:pass",
    "complm": "mark",
    "csubjpass": "csubj:pass",
    "dobj": "obj",
    "infmod": "acl",
    "intj": "discourse",
    "meta": "dep",
    "mwe": "fixed",
    "name": "flat",
    "neg": "advmod",
    "nmod:npmod": "obl:unmarked",
    "nmod:tmod": "obl:unmarked",
    "nn": "compound",
    "npadvmod": "obl:unmarked",
    "nsubjpass": "nsubj:pass",
    "num": "nummod",
    "number": "compound",
    "oprd": "xcomp",
    "partmod": "acl",
    "poss": "nmod:poss",
    "possessive": "case",
    "preconj": "cc:preconj",
    "predet": "det:predet",
    "prt": "compound:prt",
    "quantmod": "advmod",
    "rcmod": "acl:relcl",
    "relcl": "acl:relcl",
    "remnant": "orphan",
    "tmod": "obl:unmarked",
    "vmod": "acl",
}
# What is left of a construction whose shape could not be changed.
LEFT_OVER = {"acomp": "xcomp", "attr": "xcomp", "dative": "iobj", "pcomp": "ccomp", "pobj": "obl"}
_OLD_LABELS = {*RENAMED, *LEFT_OVER, "agent", "prep"}
_NOMINAL = {"NOUN", "PROPN", "PRON", "NUM", "DET", "SYM", "X"}
_BE = {"be", "'s", "’s", "'re", "'m"}


class _Tree:
    """Words with their dependents, kept in step as heads change."""

    def __init__(self, words: Sequence[Word]) -> None:
        self._dependents: dict[Word | None, list[Word]] = {}
        for word in words:
            self._dependents.setdefault(word.head, []).append(word)

    def dependents(self, word: Word, *labels: str) -> list[Word]:
        found = [d for d in self._dependents.get(word, ()) if not labels or d.deprel in labels]
        return sorted(found, key=lambda dependent: dependent.start)

    def attach(self, word: Word, head: Word | None) -> None:
        self._dependents[word.head].remove(word)
        self._dependents.setdefault(head, []).append(word)
        word.head = head

    def promote(self, content: Word, function: Word, label: str) -> None:
        """Put ``content`` in the place of its head ``function``, which becomes its ``label``."""
        self.attach(content, function.head)
        for dependent in [*self.dependents(function), function]:
            self.attach(dependent, content)
        content.deprel, function.deprel = function.deprel, label


def to_ud2(words: Sequence[Word]) -> None:
    """Change the heads and labels of one sentence in place."""
    if any(word.deprel in ONLY_V2 for word in words) or not any(map(_is_old, words)):
        return
    tree = _Tree(words)
    content_first = (_relabel, _demote_copula, _demote_preposition)
    for step in (*content_first, _flatten, _move_separators, _move_brackets):
        for word in words:
            step(tree, word)
    for word in words:
        word.deprel = LEFT_OVER.get(word.deprel, word.deprel)


def _is_old(word: Word) -> bool:
    if word.deprel in _OLD_LABELS or "@" in word.deprel:
        return True
    if word.head is None:
        return False
    if word.deprel == "nmod":
        return word.head.upos in ("VERB", "ADJ", "ADV")
    return word.deprel == "cc" and word.start > word.head.start


def _relabel(tree: _Tree, word: Word) -> None:
    """Rename; UD v2 tells ``nmod`` from ``obl`` by the head: "role in growth", "acts in cells"."""
    label = word.deprel.partition("@")[0]
    if word.head is not None:
        modifies_noun = word.head.upos in _NOMINAL
        if label in ("prep", "agent") or (label == "dative" and tree.dependents(word, "pobj")):
            label = "nmod" if modifies_noun else "obl"
        elif label == "nmod" and not modifies_noun:
            label = "obl"
        elif label == "nmod" and word.start < word.head.start and not tree.dependents(word, "case"):
            label = "amod" if word.upos == "ADJ" else "compound"
        elif label == "aux" and word.xpos == "TO":
            label = "mark"
        elif label == "neg" and word.upos == "DET":
            label = "det"
    word.deprel = RENAMED.get(label, label)


def _demote_copula(tree: _Tree, word: Word) -> None:
    """Make the predicate the head: "Titin is *large*", "it is in the *nucleus*"."""
    if word.lemma.lower() not in _BE:
        return
    predicates = tree.dependents(word, "attr", "acomp")
    if tree.dependents(word, "expl"):  # "There is a *site*"
        word.upos = "VERB"
        for predicate in tree.dependents(word, "attr"):
            predicate.deprel = "nsubj"
        return
    if not predicates and not tree.dependents(word, "ccomp", "xcomp"):
        places = tree.dependents(word, "obl")
        predicates = [p for p in places if p.start > word.start and tree.dependents(p, "pobj")][:1]
    if predicates:
        tree.promote(predicates[-1], word, "cop")
        word.upos = "AUX"


def _demote_preposition(tree: _Tree, word: Word) -> None:
    """Make the complement the head: "in the *nucleus*", "by *binding* DNA"."""
    complements = tree.dependents(word, "pobj") + tree.dependents(word, "pcomp")
    if not complements:
        return
    content, *others = complements
    for other in others:  # the "of" of "because of stress"
        other.deprel = "case" if other.upos == "ADP" else "dep"
    verbal = content.upos in ("VERB", "AUX") or tree.dependents(content, "cop")
    if content.deprel == "pcomp" and verbal:
        word.deprel = {"nmod": "acl", "obl": "advcl"}.get(word.deprel, word.deprel)
        tree.promote(content, word, "mark")
    else:
        tree.promote(content, word, "case")


def _flatten(tree: _Tree, word: Word) -> None:
    """Hang every conjunct on the first, where each hung on the one before."""
    if word.deprel == "conj" and word.head is not None:
        later = [d for d in tree.dependents(word, "conj", "cc", "punct") if d.start > word.start]
        while later and later[-1].deprel != "conj":
            later.pop()
        for dependent in later:
            if dependent.deprel != "punct" or dependent.lemma in (",", ";"):
                tree.attach(dependent, word.head)


def _move_separators(tree: _Tree, word: Word) -> None:
    """Hang ", and" on the conjunct that follows."""
    conjunct = None
    for dependent in reversed([d for d in tree.dependents(word) if d.start > word.start]):
        if dependent.deprel == "cc" or dependent.lemma in (",", ";"):
            if conjunct is not None:
                tree.attach(dependent, conjunct)
        else:
            conjunct = dependent if dependent.deprel == "conj" else None


def _move_brackets(tree: _Tree, word: Word) -> None:
    """Hang a pair of brackets on the phrase that they enclose."""
    dependents = [d for d in tree.dependents(word) if d.start > word.start]
    for opening, inner, closing in zip(dependents, dependents[1:], dependents[2:], strict=False):
        paired = opening.lemma + closing.lemma in ("()", "[]")
        if paired and opening.deprel == closing.deprel == "punct" != inner.deprel:
            tree.attach(opening, inner)
            tree.attach(closing, inner)
