"""Chains from what a file states."""

from __future__ import annotations

from collections.abc import Iterable

from incremental_coref.formats.annotation import MarkedLink, MarkedSpan

Chains = tuple[tuple[MarkedSpan, ...], ...]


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
