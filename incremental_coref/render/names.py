"""The short name that stands in for an entity in rewritten text.

A name is on one line, has whole brackets, no aside and no possessive ending, and starts as it would
inside a sentence. An entity has none if it is all pronouns, is quantified ("no patient"), or is
named only by more than ``LONGEST`` characters.
"""

from __future__ import annotations

import re
from typing import NamedTuple

from incremental_coref.document import Span
from incremental_coref.render.capitals import Capitals, is_plural
from incremental_coref.render.layout import entity_of
from incremental_coref.render.words import Words
from incremental_coref.resolution import NOMINAL_TYPES, Entity, Mention, Resolution

LONGEST = 200

POSSESSIVE_ENDING = re.compile(r" ?['’]s$|(?<=s)['’]$")
_QUANTIFIED = re.compile(
    r"(?:[Nn]o|[Nn]one|[Nn]either|[Ee]ach|[Ee]very|[Aa]ny|[Ww]hat|[Ww]hich)(?:one|body|thing)?\b(?!-)"
)
_BRACKETED_ASIDE = re.compile(r"\s+[(\[](?=[^()\[\]]*\w)(?:[^()\[\]]|\([^()]*\))*[)\]](?![\w-])")
_CITATION = re.compile(r"(?<=\w)(?:\[\d[\d,–-]*\])+(?![\w-])")
_COMMA_ASIDE = re.compile(r",\s+(?:an?|the|which|who)\s[^,]*(?:,|$)")
_QUOTE = re.compile(r"\"|``|''")
_CLOSER = {"(": ")", "[": "]", "{": "}", "“": "”"}


class Name(NamedTuple):
    """A name, the spans that it was taken from, and whether it ends in a plural's s."""

    text: str
    sources: tuple[Span, ...]
    plural_s: bool


class Names:
    """Works out each entity's name once."""

    def __init__(self, resolution: Resolution, words: Words) -> None:
        self._text, self._words, self._capitals = resolution.text, words, Capitals(words)
        self._entities = {entity.id: entity for entity in resolution.entities}
        entities = entity_of(resolution)
        self._owners = {
            m.start: entities[m.id] for m in resolution.mentions if m.type == "possessive"
        }
        self._names: dict[int, Name | None] = {}
        curly = "’" in self._text and "'" not in self._text
        self._apostrophe = "’" if curly else "'"
        for entity in resolution.entities:
            self._names[entity.id] = self._joined(entity) if entity.parts else self._own(entity)

    def of(self, entity: Entity) -> Name | None:
        """Return the entity's name, if it has one that can stand in for a pronoun."""
        return self._names.get(entity.id)

    def possessive(self, name: Name) -> str:
        """Return "Ras's" or "the cells'", with the apostrophe that the document uses."""
        return name.text + self._apostrophe + ("" if name.plural_s else "s")

    def _joined(self, entity: Entity) -> Name | None:
        parts = [self.of(self._entities[i]) or self._own(self._entities[i]) for i in entity.parts]
        names = sorted(filter(None, parts), key=lambda name: name.sources)
        if len(names) < max(2, len(parts)):
            return None
        text = f"{', '.join(name.text for name in names[:-1])} and {names[-1].text}"
        sources = tuple(span for name in names for span in name.sources)
        return Name(text, sources, names[-1].plural_s) if len(text) <= LONGEST else None

    def _own(self, entity: Entity) -> Name | None:
        nominals = [m for m in entity.mentions if m.type in NOMINAL_TYPES]
        nominals = [m for m in nominals if m.core[1] - m.core[0] <= LONGEST]
        if not nominals:
            return None
        mention = next(
            (m for m in nominals if self._text[slice(*m.core)] == entity.name), nominals[0]
        )
        start, end = mention.core
        text = self._without_comma_asides(mention)
        if _QUANTIFIED.match(text):
            return None
        first = self._words.at(start)
        if first and self._capitals.is_positional(first, in_name=mention.type == "name"):
            text = text[0].lower() + text[1:]
        text = self._with_owner(text, mention.core)
        text = _CITATION.sub("", _BRACKETED_ASIDE.sub("", text))
        text = POSSESSIVE_ENDING.sub(
            "", " ".join(_balanced(text, self._text[end : end + 1]).split())
        )
        text = text.strip(" ,;:")
        last = [
            w for w in self._words.within(start, end) if text.lower().endswith(w.token.text.lower())
        ]
        plural_s = text.endswith("s") and bool(last) and is_plural(last[-1])
        return Name(text, (mention.core,), plural_s) if text else None

    def _without_comma_asides(self, mention: Mention) -> str:
        """Shorten "p53, a suppressor, and MDM2". In a list, the tree tells asides from items."""
        start, end = mention.core

        def shorten(aside: re.Match[str]) -> str:
            left = start + aside.start()
            hangs = (
                word.token.deprel in ("appos", "acl:relcl") and word.head and word.head.start < left
                for word in self._words.within(left, start + aside.end())
            )
            return "" if mention.type != "coordination" or any(hangs) else aside[0]

        return _COMMA_ASIDE.sub(shorten, self._text[start:end])

    def _with_owner(self, text: str, core: Span) -> str:
        """Turn "its substrate" into "Calpain's substrate": elsewhere "its" would mislead."""
        owner = self._owners.get(core[0])
        name = owner and (self.of(owner))
        pronoun, space, rest = text.partition(" ")
        if name and space and pronoun.isalpha() and len(name.text) + len(rest) < LONGEST:
            return f"{self.possessive(name)} {rest}"
        return text


def _balanced(text: str, following: str) -> str:
    """Mend half brackets: close "Ca(2+" as the document does, cut "p53 (also", drop a stray one."""
    kept: list[str] = []
    opened: list[int] = []
    for character in text:
        if character in _CLOSER:
            opened.append(len(kept))
        elif character in _CLOSER.values():
            if not opened:
                continue
            opened.pop()
        kept.append(character)
    for index in reversed(opened):
        if index and kept[index - 1].isspace():
            del kept[index:]
        elif index and following == _CLOSER[kept[index]]:
            kept.append(following)
        else:
            kept[index] = " "
    text = "".join(kept)
    quotes = _QUOTE.findall(text)
    return _QUOTE.sub("", text) if len(quotes) % 2 else text
