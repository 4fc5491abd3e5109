"""What the parse says of a pair: flat dependency paths, and the subtree that joins the two.

Mentions in different sentences meet at one root under which all sentences hang. A path is cut off
after ``MAX_STEPS`` on either side, so the work for a pair is bounded.
"""

from __future__ import annotations

from collections.abc import Sequence
from itertools import islice, pairwise
from typing import Any, NamedTuple

from incremental_coref.mentions.markable import Markable
from incremental_coref.mentions.tree import Tree

#: A candidate's features and their values. One that is absent is 0.
Row = dict[str, float]
#: A label followed by its children. A child that is a string is a leaf.
Node = tuple[Any, ...]

MAX_STEPS = 7
MAX_SIBLINGS = 4


class Route(NamedTuple):
    """The tokens from each head up to, but without, the ``top`` at which they meet.

    ``top`` is None for the root above all sentences.
    """

    up: Sequence[int]
    down: Sequence[int]
    top: int | None


def route(anaphor: Markable, candidate: Markable) -> Route:
    """Return the way from an anaphor to a candidate."""
    up, down = _lineage(anaphor), _lineage(candidate)
    if anaphor.tree is candidate.tree:
        for steps, token in enumerate(up):
            if token in down:
                return Route(up[:steps], down[: down.index(token)], token)
    return Route(up, down, None)


def _lineage(markable: Markable) -> tuple[int, ...]:
    tree, key = markable.tree, ("lineage", markable.head)
    if key not in tree.memo:
        tree.memo[key] = (markable.head, *islice(tree.ancestors(markable.head), MAX_STEPS))
    found: tuple[int, ...] = tree.memo[key]
    return found


def steps(anaphor: Markable, candidate: Markable) -> list[str]:
    """Spell the path between the two: "^nmod:poss", "^obj", "<nsubj" for "X cut its target"."""
    up, down, top = route(anaphor, candidate)
    path = [f"^{anaphor.tree.labels[token]}" for token in up]
    if top is None:
        path.append(f"back {min(anaphor.tree.number - candidate.tree.number, 3)}")
    tree = candidate.tree
    return path + [f"{'<' if t < tree.heads[t] else '>'}{tree.labels[t]}" for t in reversed(down)]


def flat(anaphor: Markable, candidates: Sequence[Markable]) -> list[Row]:
    """Describe each pair by the paths to the root and between the two, whole and in pieces."""
    word = anaphor.lemma if anaphor.is_pronoun else f"{anaphor.determiner} {anaphor.number}"
    shared = ["any candidate", *_to_root("anaphor", anaphor, word)]
    rows = []
    for candidate in candidates:
        end, path = _end(candidate), steps(anaphor, candidate)
        whole = " ".join(path)
        names = [
            *shared,
            *_to_root("candidate", candidate, end),
            f"ends: {word} ... {end}",
            f"ends: {anaphor.number} ... {candidate.number}",
            f"path: {whole}",
            f"path: {whole} {end}",
            f"path length: {len(path)}",
            *(f"path ends: {' '.join(path[-size:])}" for size in (1, 2, 3)),
            *(f"path holds: {one} {other}" for one, other in pairwise(path)),
        ]
        rows.append(dict.fromkeys(names, 1.0))
    return rows


def _end(markable: Markable) -> str:
    form = "term" if markable.term else markable.type
    return f"{form} {'conjunct' if markable.coordination else markable.tree.tags[markable.head]}"


def _to_root(side: str, markable: Markable, start: str) -> list[str]:
    labels = [markable.tree.labels[token] for token in _lineage(markable)]
    return [
        f"{side} to root: {start} {labels[0]}",
        *(f"{side} to root: {' '.join(labels[:size])}" for size in (1, 2, 3, len(labels))),
    ]


def subtrees(anaphor: Markable, candidates: Sequence[Markable]) -> list[Node]:
    """Return for each pair the subtree that joins it, with the direct children of its nodes."""
    return [_subtree(anaphor, candidate) for candidate in candidates]


def _subtree(anaphor: Markable, candidate: Markable) -> Node:
    up, down, top = route(anaphor, candidate)
    word = anaphor.lemma if anaphor.is_pronoun else anaphor.determiner
    one = ("ANAPHOR", (anaphor.number or "any", word))
    other = ("CANDIDATE", (candidate.number or "any", ("form", _end(candidate))))
    left, right = _branch(candidate.tree, down, other), _branch(anaphor.tree, up, one)
    if top is None:
        return (
            "document",
            left,
            f"back {min(anaphor.tree.number - candidate.tree.number, 3)}",
            right,
        )
    return _node(anaphor.tree, top, "top", {*up[-1:], *down[-1:]}, left, right)


def _branch(tree: Tree, tokens: Sequence[int], node: Node) -> Node:
    below: set[int] = set()
    for token in tokens:
        node, below = _node(tree, token, tree.labels[token], below, node), {token}
    return node


def _node(tree: Tree, token: int, label: str, below: set[int], *branches: Node) -> Node:
    """The children off the path are grouped, so that a match of the path does not need theirs."""
    others = [child for child in tree.children[token] if child not in below]
    before = [tree.labels[child] for child in others if child < token][-MAX_SIBLINGS:]
    after = [tree.labels[child] for child in others if child > token][:MAX_SIBLINGS]
    return (label, ("tag", tree.tags[token]), ("before", *before), *branches, ("after", *after))
