"""Indexes, conditions and filters for people."""

from __future__ import annotations

import incremental_coref.mentions.voices  # noqa: F401
from incremental_coref.discourse.indexes import index
from incremental_coref.mentions.markable import Markable


@index
def voice(markable: Markable) -> tuple[str, ...]:
    """The party that "I", "we" or "you" stands for: "our" finds the same speaker's "we"."""
    if markable.type != "speaker":
        return ()
    return (f"{markable.number == 'plural'}\t{markable.speaker}",)
