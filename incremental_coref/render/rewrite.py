"""Rewrite a text with names in place of its anaphors.

Replacements never overlap: of two, the outer one is made. Every character outside them stays, and
they are all recorded, so any offset in the new text leads back to the old.
"""

from __future__ import annotations

import re
from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from itertools import accumulate
from operator import attrgetter, index
from typing import NamedTuple

from incremental_coref.document import Span, Term
from incremental_coref.errors import InputError
from incremental_coref.render.capitals import with_capital
from incremental_coref.render.names import POSSESSIVE_ENDING, Name, Names
from incremental_coref.render.words import Words
from incremental_coref.resolution import Mention, Resolution

_PERSONAL = frozenset({"it", "he", "him", "she", "her", "they", "them"})
_POSSESSIVE = frozenset({"its", "his", "hers", "their", "theirs"})
_DETERMINERS = frozenset({"a", "an", "the", "this", "that", "these", "those"})
_CLITIC = re.compile(r" ?['’](s|re|ve|ll|d)\b", re.IGNORECASE)
_GENITIVE = re.compile(r"['’]s\b|(?<=s)['’](?= \w)")
_VERBS = {"s": "is", "re": "are", "ve": "have", "ll": "will", "d": "would"}
_PERFECT_VERBS = {"s": "has", "d": "had"}
_GENDERED = "(?:s?he|hi[sm]|hers?)"
_EITHER_GENDER = re.compile(
    rf"\b{_GENDERED}(?:\s+or\s+|/){_GENDERED}\b|\b\(?s[/)]he\b", re.IGNORECASE
)


class Replacement(NamedTuple):
    """The span ``old`` of the document became the span ``new``, which names ``entity``."""

    old: Span
    new: Span
    entity: int


@dataclass(frozen=True, slots=True)
class Rewritten:
    """A rewritten text, and its replacements in order."""

    text: str
    replacements: tuple[Replacement, ...]

    def __str__(self) -> str:
        return self.text

    def old_offset(self, offset: int) -> int:
        """Map an offset back. One inside an inserted name leads to the start of the anaphor."""
        return self.old_span(offset, offset)[0]

    def old_span(self, start: int, end: int) -> Span:
        """Map a span back. Any part of an inserted name stands for the whole anaphor."""
        if not 0 <= start <= end <= len(self.text):
            raise IndexError(f"({start}, {end}) is no span of a text of length {len(self.text)}.")
        first = self._origin(start)[0]
        return first, self._origin(end - 1)[1] if end > start else first

    def _origin(self, offset: int) -> Span:
        """Return the span of the document that the character at ``offset`` comes from."""
        if before := bisect_right(self.replacements, offset, key=lambda r: r.new[0]):
            old, new, _ = self.replacements[before - 1]
            if offset < new[1]:
                return old
            offset += old[1] - new[1]
        return offset, offset + 1


class _Edit(NamedTuple):
    start: int
    end: int
    text: str
    entity: int


def rewrite(
    resolution: Resolution, *, nominals: bool = False, protect: Iterable[Span | Term] = ()
) -> Rewritten:
    """Replace third-person personal and possessive pronouns by their entity's name.

    ``nominals`` adds anaphors such as "the drug". Nothing that touches a span in ``protect``
    changes.
    """
    text = resolution.text
    either_gender = [match.span() for match in _EITHER_GENDER.finditer(text)]
    is_protected = _overlap_test([_span(item, text) for item in protect] + either_gender)
    pieces: list[str] = []
    replacements = []
    position = shift = 0
    for start, end, name, entity in sorted(
        _edits(resolution, nominals), key=lambda e: (e.start, -e.end)
    ):
        if start >= position and not is_protected(start, end):
            new_start = start + shift
            replacements.append(
                Replacement((start, end), (new_start, new_start + len(name)), entity)
            )
            pieces += text[position:start], name
            position, shift = end, shift + len(name) - (end - start)
    return Rewritten("".join(pieces) + text[position:], tuple(replacements))


def _edits(resolution: Resolution, nominals: bool) -> Iterator[_Edit]:
    text, words = resolution.text, Words(resolution.document)
    names = Names(resolution, words)
    anaphors = {link.anaphor.id for link in resolution.links}
    for entity in resolution.entities:
        name = names.of(entity)
        if name is None:
            continue
        for mention in entity.mentions:
            if _is_tied_to(name, mention, words):
                continue
            start, end = mention.core
            if mention.type in ("personal", "possessive"):
                word = text[start:end].lower()
                if word in _POSSESSIVE or (word == "her" and mention.type == "possessive"):
                    new = names.possessive(name)
                elif word not in _PERSONAL:
                    continue
                elif clitic := _CLITIC.match(text, end):
                    new, end = f"{name.text} {_verb(clitic, words)}", clitic.end()
                else:
                    new = name.text
            elif nominals and mention.id in anaphors and _is_vaguer(mention, name, text):
                if genitive := _GENITIVE.match(text, end):
                    end = genitive.end()
                owns = POSSESSIVE_ENDING.search(text[start:end])
                new = names.possessive(name) if owns else name.text
            else:
                continue
            yield _Edit(start, end, with_capital(new) if text[start].isupper() else new, entity.id)


def _is_tied_to(name: Name, mention: Mention, words: Words) -> bool:
    """Say whether the name would be doubled: the mention is in it, or it is "X" in "it is X"."""
    word = words.at(mention.head[0])
    predicate = word.head if word and word.token.deprel == "nsubj" else None
    return any(
        (start < mention.core[1] and mention.core[0] < end)
        or (predicate is not None and start <= predicate.start < end)
        for start, end in name.sources
    )


def _is_vaguer(mention: Mention, name: Name, text: str) -> bool:
    """Say whether a mention is a description to which the name adds a word."""
    if mention.type not in ("definite", "demonstrative_np"):
        return False
    said = re.findall(r"\w+", text[slice(*mention.core)].lower())
    return not _DETERMINERS.union(said).issuperset(re.findall(r"\w+", name.text.lower()))


def _verb(clitic: re.Match[str], words: Words) -> str:
    """Spell out a contracted verb, since "p53's active" would read as a possessive."""
    short, word = clitic[1].lower(), words.at(clitic.end() - 1)
    if word and short in _PERFECT_VERBS:
        tokens = word.sentence.tokens[word.position + 1 : word.position + 5]
        verb = next((t for t in tokens if t.upos not in ("ADV", "PART")), None)
        if verb and (
            verb.text.lower() in ("been", "got", "had")
            or (verb.xpos in ("VBN", "VBD") and (short == "d" or word.token.deprel == "aux"))
        ):
            return _PERFECT_VERBS[short]
    return _VERBS[short]


def _span(item: Span | Term, text: str) -> Span:
    try:
        start, end = map(
            index, attrgetter("start", "end")(item) if isinstance(item, Term) else item
        )
    except (TypeError, ValueError):
        start, end = 0, -1
    if not 0 <= start <= end <= len(text):
        raise InputError(
            f"protect: {item!r} is no span of this text. "
            f"Give a list of Terms or of (start, end) pairs between 0 and {len(text)}."
        )
    return start, end


def _overlap_test(spans: list[Span]) -> Callable[[int, int], bool]:
    spans = sorted(spans)
    reach = [0, *accumulate((end for _, end in spans), max)]
    return lambda start, end: reach[bisect_left(spans, (end,))] > start
