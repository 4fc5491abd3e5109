"""Chains from what a file states."""

from __future__ import annotations

from collections.abc import Iterable

from incremental_coref.document import Document
from incremental_coref.formats.annotation import Annotation, MarkedLink, MarkedSpan

Chains = tuple[tuple[MarkedSpan, ...], ...]
# The mentions of one relation, each with its role.
Relation = list[tuple[str, MarkedSpan]]

_RANKS = {"anaphora": 2, "anaphor": 2, "subject": 2, "antecedent": 0, "object": 0}


def stated(
    document: Document,
    mentions: Iterable[MarkedSpan],
    relations: Iterable[Relation],
    terms: Iterable[MarkedSpan] = (),
) -> Annotation:
    """Return the annotation that relations state. ``terms`` are the very spans of given terms.

    A relation is a link if its roles name an anaphor or antecedent, or are Arg1 and Arg2, of which
    the later is the anaphor. Any other is a chain. Several links from one anaphor make a split.
    """
    groups, links = [[mention] for mention in mentions], []
    antecedents: dict[MarkedSpan, dict[MarkedSpan, None]] = {}
    given = set(map(id, terms))
    for relation in relations:
        roles = [role.lower().rstrip("0123456789") for role, _ in relation]
        ends = [end for _, end in relation]
        if len(ends) < 2 or not any(role in _RANKS or role == "arg" for role in roles):
            groups.append(ends)
            continue
        to_term = any(id(end) in given for end in ends)
        order = [(_RANKS.get(role, 1), end.start) for role, end in zip(roles, ends, strict=True)]
        anaphor = ends.pop(order.index(max(order)))
        links.append(MarkedLink(anaphor, tuple(ends), to_term))
        antecedents.setdefault(anaphor, {}).update(dict.fromkeys(ends))
    joined = (MarkedLink(anaphor, tuple(ends)) for anaphor, ends in antecedents.items())
    return Annotation(document, connected(groups, joined), tuple(links))


def in_text_order(groups: Iterable[Iterable[MarkedSpan]]) -> Chains:
    """Sort each group, without repeats, and then the groups."""
    chains = [tuple(sorted(dict.fromkeys(group), key=_position)) for group in groups]
    return tuple(sorted(filter(None, chains), key=lambda chain: _position(chain[0])))


def connected(groups: Iterable[Iterable[MarkedSpan]], links: Iterable[MarkedLink] = ()) -> Chains:
    """Join the groups that share a mention or a link. Split antecedents stay apart."""
    joined = [list(group) for group in groups]
    for link in links:
        ends = [link.anaphor, *link.antecedents]
        joined += [ends] if len(ends) == 2 else [[end] for end in ends]
    chain_of: dict[MarkedSpan, list[MarkedSpan]] = {}
    for group in joined:
        for mention in group:
            one, other = chain_of.setdefault(group[0], [group[0]]), chain_of.get(mention, [mention])
            if one is not other:
                small, large = sorted((one, other), key=len)
                large += small
                chain_of.update(dict.fromkeys([*small, mention], large))
    return in_text_order({id(chain): chain for chain in chain_of.values()}.values())


def _position(span: MarkedSpan) -> tuple[int, int]:
    return span.start, span.end
