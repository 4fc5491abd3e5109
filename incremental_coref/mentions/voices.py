"""Who speaks: the sentence's speaker, the author, or somebody in quotation marks.

The ``speaker`` of "I", "we" and "you" is the party that the pronoun stands for, so "you" has the
name of the one who is addressed. A quotation ends with its paragraph at the latest.
"""

from __future__ import annotations

from dataclasses import dataclass

from incremental_coref.mentions.finders import Notes, finder
from incremental_coref.mentions.markable import Markable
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
                if markable.person == "first":
                    markable.visited_after = _sayer_after(tree, markable.head, quoted)
            if markable.person == "second":
                answering = floor.previous and markable.head not in quoted
                markable.speaker = floor.previous if answering else f"hearer of {markable.speaker}"


def _sayer_after(tree: Tree, token: int, quoted: set[int]) -> int:
    """Return the subject that is said to speak, if it follows: '"I agree," said Alice'. Else -1."""
    for head, markable in tree.phrases.items():
        if head > token and head not in quoted and is_sayer(markable):
            return head
    return -1


def is_sayer(markable: Markable) -> bool:
    """Say whether a markable is the subject of a verb of speech."""
    tree = markable.tree
    verb = tree.lemma(tree.heads[markable.head])
    return markable.label == "nsubj" and verb in tree.lexicon.words["speech_verbs"]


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
