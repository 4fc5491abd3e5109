"""The full span of a markable: its core and the dependents after it that the profile admits.

It is worked out only for markables that enter a link. It never ends in punctuation or holds half a
bracket.
"""

from __future__ import annotations

from collections.abc import Callable

from incremental_coref.document import Span
from incremental_coref.mentions.markable import Markable
from incremental_coref.mentions.tree import CLOSING, OPENING, Tree
from incremental_coref.profiles import Profile
from incremental_coref.profiles.registry import Registry

#: Says whether a span ends before a dependent, given as a token of the markable's tree.
Stop = Callable[[Markable, int], bool]
stop: Registry[Stop] = Registry("span stop")

MAX_TOKENS = 120


class Spans:
    """The span conventions of a profile."""

    def __init__(self, profile: Profile) -> None:
        self._labels = frozenset(map(str, profile.span_labels))
        self._stops = [stop.get(name) for name in profile.span_stops]

    def __call__(self, markable: Markable, anaphor: Markable | None = None) -> Span:
        """Return the span. An antecedent's ends before the phrase that holds its ``anaphor``."""
        tree = markable.tree
        if markable.end < tree.ends[markable.last]:
            return markable.start, markable.end
        if markable.is_pronoun and markable.type != "demonstrative":
            return markable.start, markable.end
        dependents = tree.children[markable.head]
        ends_here = not markable.conjuncts and not (dependents and dependents[-1] > markable.head)
        if ends_here and markable.first == markable.last and "brackets" not in self._labels:
            return markable.start, markable.end
        inside = anaphor is not None and anaphor.tree is tree and anaphor.first > markable.last
        limit = anaphor.first if anaphor and inside else len(tree.words)
        limit = min(limit, markable.last + MAX_TOKENS)
        if inside and anaphor and anaphor.type == "demonstrative":
            return markable.start, markable.end  # "those of mice" stands for the core alone
        last = markable.last
        for part in (markable.conjuncts[-1], markable) if markable.conjuncts else (markable,):
            last = self._extend(markable, part.head, last, limit)
        if "brackets" in self._labels and not (
            pointing in self._stops and pointing(markable, last)
        ):
            last = _with_brackets(tree, last, limit)
        last = _tidy(tree, markable.first, markable.last, last)
        return _start(markable), max(markable.end, tree.ends[last])

    def _extend(self, markable: Markable, head: int, last: int, limit: int) -> int:
        """Follow the right edge of the phrase down the tree, as far as it is admitted."""
        tree, token = markable.tree, head
        while True:
            edge = None
            nominal = token == head or token in tree.phrases
            for child in tree.children[token]:
                label = tree.labels[child]
                if child <= token or label == "punct":
                    continue
                if child <= last:
                    edge = child if token == head and label != "conj" else edge
                    continue
                admitted = label in self._labels or (
                    token != head and (label == "conj" or not nominal or label in _PARTS)
                )
                if not admitted and label in _ASIDES and _opens_bracket(tree, child):
                    continue
                if not admitted or child >= limit or any(s(markable, child) for s in self._stops):
                    break
                edge = child
            if edge is None:
                return last
            token, last = edge, max(last, edge)


_PARTS = frozenset({"flat", "nummod", "compound", "fixed", "goeswith", "case"})
_ASIDES = frozenset({"appos", "dep", "parataxis"})


def _opens_bracket(tree: Tree, token: int) -> bool:
    first = tree.leftmost(token)
    return tree.words[first] in OPENING or (first > 0 and tree.words[first - 1] in OPENING)


def _with_brackets(tree: Tree, last: int, limit: int) -> int:
    """Take in the brackets that follow, wherever the parser attached them."""
    depth = 0
    for token in range(last + 1, limit):
        depth += (tree.words[token] in OPENING) - (tree.words[token] in CLOSING)
        if depth <= 0:
            return token if depth == 0 and token > last + 1 else last
    return last


def _start(markable: Markable) -> int:
    """Take in the opening of a bracket that closes inside the core: "(+/-) mice"."""
    tree, first = markable.tree, markable.first
    if first and tree.words[first - 1] in OPENING:
        for word in tree.words[first : markable.last]:
            if word in CLOSING or word in OPENING:
                return tree.starts[first - 1] if word in CLOSING else markable.start
    return markable.start


def _tidy(tree: Tree, first: int, core: int, last: int) -> int:
    """Complete the name that ends the span, and close or drop a bracket that is left open."""
    if last > core and (phrase := tree.phrases.get(last)):
        last = phrase.last
    opened: list[int] = []
    for token in range(first, last + 1):
        if tree.words[token] in OPENING:
            opened.append(token)
        elif tree.words[token] in CLOSING and opened:
            opened.pop()
        elif tree.words[token] in CLOSING and token > core:
            return token - 1
    while opened and last + 1 < len(tree.words) and tree.words[last + 1] in CLOSING:
        opened.pop()
        last += 1
    if opened and opened[0] > core:
        last = opened[0] - 1
    while last > core and tree.upos[last] == "PUNCT" and tree.words[last] not in CLOSING:
        last -= 1
    return last


@stop
def comma(markable: Markable, dependent: int) -> bool:
    """A modifier is set off by a comma, dash or colon: "the gene|, with its promoter,"."""
    tree = markable.tree
    if tree.labels[dependent] == "conj":
        return False
    first = tree.leftmost(dependent)
    return not _BREAKS.isdisjoint(tree.words[max(first - 1, 0) : first + 1])


_BREAKS = frozenset({",", ";", ":", "--", "-", "–", "—"})


@stop
def bracket(markable: Markable, dependent: int) -> bool:
    """A modifier stands in brackets: "rapamycin| (914 Da)"."""
    return _opens_bracket(markable.tree, dependent)


@stop
def aside(markable: Markable, dependent: int) -> bool:
    """As ``comma``, but a plural keeps its examples: "cytokines, such as IL-2"."""
    examples = markable.tree.preposition(dependent) in markable.tree.lexicon.words["exemplifiers"]
    return comma(markable, dependent) and not (examples and markable.number == "plural")


@stop
def pointing(markable: Markable, dependent: int) -> bool:
    """An anaphor that points back needs no modifier: "this gene| in B cells"."""
    return markable.type.startswith("demonstrative") or (
        markable.type == "definite"
        and markable.prototype.first is not markable
        and not markable.named
    )
