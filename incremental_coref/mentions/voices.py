"""Who speaks: the sentence's speaker, the author, or somebody in quotation marks.

The ``speaker`` of "I", "we" and "you" is the party that the pronoun stands for, so "you" has the
name of the one who is addressed. A quotation ends with its paragraph at the latest.
"""

from __future__ import annotations

from dataclasses import dataclass

from incremental_coref.mentions.finders import Notes, finder
from incremental_coref.mentions.tree import Tree

_MARKS = frozenset({'"', "“", "”", "``", "''", "«", "»"})
_OPENING = frozenset({"“", "``", "«"})
_CLOSING = frozenset({"”", "»"})


@dataclass(slots=True)
class _Floor:
    """Who has the floor, who had it before, and whether a quotation is open."""

    speaker: str = ""
    previous: str = ""
    quoting: bool = False


@finder
def voices(tree: Tree, notes: Notes) -> None:
    """The "I" of a quotation is not the author's: 'I asked, and he said "I agree"'."""
    floor = notes.get("floor") or notes.setdefault("floor", _Floor())
    speaker = tree.sentence.speaker or ""
    if speaker != floor.speaker:
        floor.previous, floor.speaker = floor.speaker, speaker
    floor.quoting = floor.quoting and not tree.sentence.starts_paragraph
    quoted = _quoted(tree, floor)
    for markable in tree.markables:
        if markable.type == "speaker":
            if markable.head in quoted:
                markable.speaker = f"quoted in paragraph {tree.paragraph}"
            if markable.person == "second":
                answering = floor.previous and markable.head not in quoted
                markable.speaker = floor.previous if answering else f"hearer of {markable.speaker}"


def _quoted(tree: Tree, floor: _Floor) -> set[int]:
    """Return the tokens inside quotation marks."""
    if not floor.quoting and _MARKS.isdisjoint(tree.words):
        return set()
    inside = set()
    for token, word in enumerate(tree.words):
        if word in _MARKS:
            floor.quoting = word in _OPENING or not (floor.quoting or word in _CLOSING)
        elif floor.quoting:
            inside.add(token)
    return inside
