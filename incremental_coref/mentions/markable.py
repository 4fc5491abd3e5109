"""What the pass works on: markables, and the prototype behind which each one stands.

An empty feature is unknown, and agrees with every value.
"""

from __future__ import annotations

from collections.abc import Callable
from functools import wraps
from typing import TypeVar

from incremental_coref.document import Span, Term
from incremental_coref.mentions.spelling import UNWORDED
from incremental_coref.mentions.tree import Tree
from incremental_coref.resolution import PRONOUN_TYPES

FEATURES = ("number", "person", "gender", "animacy", "semantic")

_PRONOUNS = frozenset(PRONOUN_TYPES)
_MAX_KINDS = 8

T = TypeVar("T")


class Markable:
    """A phrase that may refer.

    ``head``, ``first`` and ``last`` are tokens of ``tree``. ``start`` and ``end`` are the offsets
    of the core: the head with its determiner, its premodifiers and the rest of its name.
    """

    __slots__ = (
        *("tree", "head", "first", "last", "start", "end", "type", "label", "role", "lemma"),
        *("words", "determiner", "number", "person", "gender", "animacy", "semantic", "term"),
        *("named", "kinds", "describes", "conjuncts", "coordination", "speaker", "ignored"),
        *("wording", "proper", "anchor", "visited_after", "prototype", "target", "order"),
    )

    def __init__(self, tree: Tree, type: str, head: int, first: int, last: int) -> None:
        self.tree, self.type, self.head, self.first, self.last = tree, type, head, first, last
        self.start, self.end = tree.starts[first], tree.ends[last]
        self.label = tree.labels[head]
        #: The label of the whole phrase where this is a conjunct or an apposition, or "predicate".
        self.role = self.label
        self.lemma = tree.lower[head]
        #: The core in lower case, without its determiner.
        self.words: tuple[str, ...] = (self.lemma,)
        #: One of ``lexicon.DETERMINERS``, "possessed", or empty.
        self.determiner = ""
        self.number = self.gender = self.animacy = self.semantic = ""
        self.person = "third"
        #: The given term that the head belongs to.
        self.term: Term | None = None
        #: Whether the core holds a name.
        self.named = False
        #: The nouns that classify it: "kinase" for "the kinase CDK4" and "CDK4 is a kinase".
        self.kinds: tuple[str, ...] = ()
        #: The markable of which this is an apposition or the predicate.
        self.describes: Markable | None = None
        self.conjuncts: tuple[Markable, ...] = ()
        self.coordination: Markable | None = None
        #: What it says in a normal spelling, where a finder of wordings has run.
        self.wording = UNWORDED
        #: The words of its proper name in lower case, without titles.
        self.proper: tuple[str, ...] = ()
        #: The word of its name, where that is not its head: "her friend Pauline".
        self.anchor = -1
        #: The token after whose phrase it is visited, for a pronoun that may point forwards.
        self.visited_after = -1
        #: Who utters it, where that is known.
        self.speaker = tree.sentence.speaker or ""
        #: The condition for which it is neither an anaphor nor a candidate.
        self.ignored = ""
        #: The occurrence at which a link to this one points, if that is another.
        self.target: Markable | None = None
        #: Its place in the pass.
        self.order = 0
        self.prototype: Prototype

    @property
    def text(self) -> str:
        """The core as it is written."""
        offset = self.tree.starts[0]
        return self.tree.sentence.text[self.start - offset : self.end - offset]

    @property
    def is_pronoun(self) -> bool:
        """Whether it is a pronoun of any type."""
        return self.type in _PRONOUNS

    @property
    def head_span(self) -> Span:
        """The offsets of the head word, or of the part of it that this markable is."""
        tree = self.tree
        if self.anchor >= 0:
            return tree.starts[self.anchor], tree.ends[self.anchor]
        if self.first == self.last:
            return self.start, self.end
        return max(self.start, tree.starts[self.head]), min(self.end, tree.ends[self.head])

    def __repr__(self) -> str:
        return f"<{self.type} {self.text!r} at {self.start}>"


class Prototype:
    """All that can be seen of a coreference set: its features and its ``recent`` members.

    A markable on the waiting list has a prototype of ``size`` 1.
    """

    __slots__ = (*FEATURES, "named", "kinds", "size", "first", "recent")

    def __init__(self, member: Markable) -> None:
        self.number, self.person, self.gender = member.number, member.person, member.gender
        self.animacy, self.semantic = member.animacy, member.semantic
        self.named, self.kinds = member.named, member.kinds
        self.size = 1
        self.first = member
        self.recent = [member]

    def absorb(self, member: Markable, keep: int) -> None:
        """Take in a member, learn what was unknown, and remember the last ``keep`` members."""
        self.number = self.number or member.number
        self.gender = self.gender or member.gender
        self.animacy = self.animacy or member.animacy
        self.semantic = self.semantic or member.semantic
        self.named = self.named or member.named
        if member.kinds and member.kinds != self.kinds:
            self.kinds = tuple(dict.fromkeys(self.kinds + member.kinds))[:_MAX_KINDS]
        self.size += 1
        self.recent.append(member)
        del self.recent[:-keep]
        member.prototype = self


def known_features(holder: Markable | Prototype) -> dict[str, str]:
    """Return the features that are known, by name."""
    return {name: value for name in FEATURES if (value := getattr(holder, name))}


def remembered(work: Callable[[Markable], T]) -> Callable[[Markable], T]:
    """Work something out once for a markable, and keep it as long as the sentence is kept."""

    @wraps(work)
    def recall(markable: Markable) -> T:
        memo, key = markable.tree.memo, (work, markable)
        if key not in memo:
            memo[key] = work(markable)
        found: T = memo[key]
        return found

    return recall
