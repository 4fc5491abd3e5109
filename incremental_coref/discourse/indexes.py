"""Indexes. Each gives the keys under which a markable is both filed and sought."""

from __future__ import annotations

from collections.abc import Callable

from incremental_coref.mentions.markable import Markable
from incremental_coref.profiles.registry import Registry

index: Registry[Callable[[Markable], tuple[str, ...]]] = Registry("index")


@index
def head(markable: Markable) -> tuple[str, ...]:
    """The head's lemma and a given term's identifier: "the kinase" finds "a novel kinase"."""
    if markable.is_pronoun:
        return ()
    if markable.term and markable.term.identifier:
        return markable.lemma, f"{markable.term.type}\t{markable.term.identifier}"
    return (markable.lemma,)
