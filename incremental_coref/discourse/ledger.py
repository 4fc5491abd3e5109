"""Turn the steps of a pass into plain mentions, links and entities.

Only reported links enter it, so its entities are exactly what its links connect. One span is one
mention, a mention is the anaphor of at most one link, and every link points backwards.
"""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass, field

from incremental_coref.discourse.walk import Step
from incremental_coref.document import Span
from incremental_coref.mentions.markable import Markable, known_features
from incremental_coref.mentions.spans import Spans
from incremental_coref.resolution import Entity, Link, Mention


@dataclass(eq=False, slots=True)
class _Chain:
    members: list[tuple[Mention, Markable]] = field(default_factory=list)
    parts: tuple[_Chain, ...] = ()


class Ledger:
    """The reported links of one pass."""

    def __init__(self, spans: Spans) -> None:
        self.mentions: list[Mention] = []
        self.links: list[Link] = []
        self._spans = spans
        self._chains: list[_Chain] = []
        self._by_markable: dict[Markable, tuple[Mention, _Chain]] = {}
        self._by_span: dict[Span, tuple[Mention, _Chain]] = {}

    def enter(self, step: Step, confidence: float) -> Link | None:
        """Record a step, unless its anaphor's span is already that of another mention."""
        anaphor = step.anaphor
        span = self._spans(anaphor)
        targets = {}
        for antecedent in step.antecedents:
            target = antecedent.target or antecedent
            entry = self._by_markable.get(target)
            place = (entry[0].start, entry[0].end) if entry else self._spans(target, anaphor)
            targets[place] = target
        if span in self._by_span or span in targets:
            return None
        if len(targets) > 1:
            entries = [self._by_span.get(s) or self._add(m, s, None) for s, m in targets.items()]
            mention, chain = self._add(anaphor, span, None)
            chain.parts = tuple(dict.fromkeys(part for _, part in entries))
            antecedents = tuple(earlier for earlier, _ in entries)
        elif place > span:
            return self._enter_forward(step, confidence, span, place, target)
        else:
            earlier, chain = self._by_span.get(place) or self._add(target, place, None)
            mention, antecedents = self._add(anaphor, span, chain)[0], (earlier,)
        link = Link(mention, antecedents, step.search.rule, confidence)
        self.links.append(link)
        return link

    def _enter_forward(
        self, step: Step, confidence: float, span: Span, place: Span, target: Markable
    ) -> Link | None:
        """Record a pronoun that points forwards ("When she left, Ada wept") as a backward link."""
        _, chain = self._by_span.get(place) or self._add(target, place, None)
        earlier = [mention for mention, _ in chain.members if mention.start < span[0]]
        if not earlier and chain.parts:
            return None
        founder = chain.members[0][0]
        pronoun, _ = self._add(step.anaphor, span, chain)
        if earlier:
            link = Link(pronoun, (earlier[-1],), step.search.rule, confidence)
        else:
            link = Link(founder, (pronoun,), step.search.rule, confidence)
            chain.members.insert(0, chain.members.pop())
        self.links.append(link)
        return link

    def _add(self, markable: Markable, span: Span, chain: _Chain | None) -> tuple[Mention, _Chain]:
        if chain is None:
            chain = _Chain()
            self._chains.append(chain)
        start, end = span
        head, core = markable.head_span, (markable.start, markable.end)
        text, head = markable.tree.text(start, end), head if head[1] <= end else core
        mention = Mention(len(self.mentions), start, end, text, markable.type, head, core)
        self.mentions.append(mention)
        chain.members.append((mention, markable))
        self._by_markable[markable] = self._by_span[span] = entry = mention, chain
        return entry

    def entities(self) -> tuple[Entity, ...]:
        """Return the entities so far, in the order of their first mentions."""
        for chain in self._chains:
            chain.members.sort(key=lambda member: (member[0].start, -member[0].end))
        chains = sorted(self._chains, key=lambda c: (c.members[0][0].start, -c.members[0][0].end))
        ids = {chain: number for number, chain in enumerate(chains)}
        return tuple(
            Entity(
                id=ids[chain],
                name=_best_name([markable for _, markable in chain.members]),
                mentions=tuple([mention for mention, _ in chain.members]),
                prototype=known_features(chain.members[0][1].prototype),
                parts=tuple([ids[part] for part in chain.parts]),
            )
            for chain in chains
        )


def _best_name(members: list[Markable]) -> str:
    """Return the commonest core among the least vague members; of equals, the first."""
    if len(members) < 3 and members[0].type == "name":
        return members[0].text
    vagueness = list(map(_vagueness, members))
    least = min(vagueness)
    names = [m.text for m, vague in zip(members, vagueness, strict=True) if vague == least]
    return names[0] if len(names) < 3 else Counter(names).most_common(1)[0][0]


def _vagueness(markable: Markable) -> int:
    if markable.is_pronoun:
        return 4
    if markable.type == "name":
        return 0
    return 1 if markable.named else 3 if markable.type == "demonstrative_np" else 2
