"""Who speaks: the sentence's speaker, the author, or somebody in quotation marks.

The ``speaker`` of "I", "we" and "you" is the party that the pronoun stands for, so "you" has the
name of the one who is addressed. A quotation that is never closed ends with its paragraph, or after
``_LONGEST`` sentences.
"""

from __future__ import annotations

from dataclasses import dataclass

from incremental_coref.mentions.finders import Notes, finder
from incremental_coref.mentions.markable import Markable
from incremental_coref.mentions.tree import Tree

QUOTED = "quotation"

_LONGEST = 12
_DOUBLE, _SINGLE = ('"', "”", "''"), ("'", "’")
#: Each opening mark, and those that close it.
_MARKS = {'"': _DOUBLE, "“": _DOUBLE, "``": _DOUBLE, "«": ("»",), "'": _SINGLE, "‘": _SINGLE}
_OPENING = frozenset(_MARKS)


@dataclass(slots=True)
class _Floor:
    """Who has the floor and who had it before; and the quotation, if ``closers`` are awaited."""

    speaker: str = ""
    previous: str = ""
    closers: tuple[str, ...] = ()
    opened: int = -1
    #: The sentence in which the voice that is now quoted began, or -1 at a new paragraph.
    voice: int = -1


@finder
def voices(tree: Tree, notes: Notes) -> None:
    """The "I" of a quotation is not the author's: 'I asked, and he said "I agree"'."""
    floor = notes.get("floor") or notes.setdefault("floor", _Floor())
    speaker = tree.sentence.speaker or ""
    if speaker != floor.speaker:
        floor.previous, floor.speaker, floor.closers = floor.speaker, speaker, ()
    if tree.sentence.starts_paragraph or tree.number - floor.opened > _LONGEST:
        floor.closers, floor.voice = (), -1
    goes_on = bool(floor.closers)
    quoted = _quoted(tree, floor) if goes_on or not _OPENING.isdisjoint(tree.words) else set()
    sayers = (
        [t for t, m in tree.phrases.items() if t not in quoted and is_sayer(m)] if quoted else []
    )
    if quoted and (floor.voice < 0 or (sayers and not goes_on)):
        floor.voice = tree.number
    for markable in tree.markables:
        if markable.type != "speaker":
            continue
        inside = markable.head in quoted
        if inside:
            markable.speaker = f"{QUOTED} {floor.voice}"
        if markable.person == "second":
            answers = floor.previous and not inside
            markable.speaker = floor.previous if answers else f"hearer of {markable.speaker}"
        elif inside and sayers and sayers[0] > markable.head:
            markable.visited_after = sayers[0]


def is_sayer(markable: Markable) -> bool:
    """Say whether a markable is the subject of a verb of speech."""
    tree = markable.tree
    return (
        markable.label == "nsubj"
        and tree.lemma(tree.heads[markable.head]) in tree.lexicon.words["speech_verbs"]
    )


def _quoted(tree: Tree, floor: _Floor) -> set[int]:
    """Return the tokens inside quotation marks."""
    inside = set()
    for token, word in enumerate(tree.words):
        if word in floor.closers and tree.tags[token] != "POS":
            floor.closers = ()
        elif floor.closers:
            inside.add(token)
        elif word in _MARKS and _opens(tree, token):
            floor.closers, floor.opened = _MARKS[word], tree.number
    return inside


def _opens(tree: Tree, token: int) -> bool:
    """Say whether a mark can open a quotation, unlike those of "the 5' end" and 'a 3" nail'."""
    if token and tree.ends[token - 1] == tree.starts[token] and tree.words[token - 1][-1].isalnum():
        return False
    clings = tree.ends[token] in tree.starts[token + 1 : token + 2]
    return clings or tree.words[token] != "'"
