"""Short sentences cut from the treebanks' long ones.

The treebanks hardly have a sentence like "Insulin lowers glucose", but many such short headings,
so a parser trained on them alone reads the verb as a plural noun. Here clauses are pruned to their
main words, and a verb may be exchanged for any other, in the present tense.
"""

from __future__ import annotations

import random
from collections.abc import Iterator

from incremental_coref.training.treebank import Tree, Word

#: The chance that a dependent stays. One with any other label goes.
KEPT = {
    **dict.fromkeys(("nsubj", "nsubj:pass", "obj", "aux", "aux:pass", "cop", "case", "mark"), 1.0),
    **dict.fromkeys(("det", "nmod:poss", "cc", "fixed", "flat", "compound:prt", "expl"), 1.0),
    **dict.fromkeys(("xcomp", "ccomp"), 1.0),
    **{"obl": 0.5, "nummod": 0.6, "compound": 0.3, "amod": 0.25, "advmod": 0.3, "nmod": 0.2},
    **{"conj": 0.4, "acl:relcl": 0.6, "advcl": 0.3},
}
LONGEST = 14
EXCHANGED = 0.6

_FULL_STOP = Word(".", ".", "PUNCT", ".", 0, "punct", True)


def short_sentences(trees: list[Tree], rng: random.Random) -> Iterator[Tree]:
    """Yield a short sentence for most finite clauses that have a subject."""
    verbs: dict[bool, set[str]] = {True: set(), False: set()}
    for tree in trees:
        for position, word in enumerate(tree):
            if _is_active(tree, position) and word.lemma.isalpha() and word.lemma.islower():
                verbs[_has(tree, position, "obj")].add(word.lemma)
    pools = {takes_object: sorted(found - {"be", "have"}) for takes_object, found in verbs.items()}
    for tree in trees:
        for position, word in enumerate(tree):
            main = word.head < 0 or word.label == "ccomp"
            if main and _has(tree, position, "nsubj", "nsubj:pass"):
                short = _pruned(tree, position, rng)
                if len(short) <= LONGEST:
                    yield _capitalised(_exchanged(short, pools, rng))


def _has(tree: Tree, head: int, *labels: str) -> bool:
    return any(word.head == head and word.label in labels for word in tree)


def _is_active(tree: Tree, position: int) -> bool:
    verb = tree[position].upos == "VERB" and tree[position].xpos in ("VB", "VBZ", "VBP", "VBD")
    return verb and not _has(tree, position, "ccomp", "xcomp", "compound:prt")


def _pruned(tree: Tree, root: int, rng: random.Random) -> Tree:
    kept = [root]
    for head in kept:
        for position, word in enumerate(tree):
            opens_clause = head == root and word.label in ("mark", "cc")
            if word.head == head and not opens_clause and rng.random() < KEPT.get(word.label, 0):
                kept.append(position)
    kept += [
        position
        for position, word in enumerate(tree)
        if word.form == "," and position - 1 in kept and position + 1 in kept and word.head in kept
    ]
    places = {old: new for new, old in enumerate(sorted(set(kept)))}
    words = [tree[old]._replace(head=places.get(tree[old].head, -1)) for old in places]
    return [*words, _FULL_STOP._replace(head=places[root])]


def _exchanged(tree: Tree, pools: dict[bool, list[str]], rng: random.Random) -> Tree:
    for subject in list(tree):
        position = subject.head
        if subject.label != "nsubj" or subject.xpos not in ("NN", "NNP", "NNS"):
            continue
        plain = _is_active(tree, position) and not _has(tree, position, "aux", "conj")
        pool = pools[_has(tree, position, "obj")]
        if plain and pool and tree[position].xpos != "VB" and rng.random() < EXCHANGED:
            lemma = rng.choice(pool)
            plural = subject.xpos == "NNS" or _has(tree, tree.index(subject), "conj")
            form, tag = (lemma, "VBP") if plural else (_third_person(lemma), "VBZ")
            tree[position] = tree[position]._replace(form=form, lemma=lemma, xpos=tag)
    return tree


def _third_person(lemma: str) -> str:
    if lemma.endswith(("s", "sh", "ch", "x", "z", "o")):
        return f"{lemma}es"
    return f"{lemma[:-1]}ies" if lemma[-1] == "y" and lemma[-2:-1] not in "aeou" else f"{lemma}s"


def _capitalised(tree: Tree) -> Tree:
    form = tree[0].form
    return [
        tree[0]._replace(form=form.capitalize() if form.isalpha() and form.islower() else form),
        *tree[1:],
    ]
