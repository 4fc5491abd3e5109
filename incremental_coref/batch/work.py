"""The work on one document, the same in this process, in a worker and on a cluster.

Every record of the input gives exactly one ``Outcome``: its bytes, or the reason for its failure.
Only a fault that would hit every document (``SetupError``, ``ProfileError``) is raised.
"""

from __future__ import annotations

import sys
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from itertools import islice
from typing import TYPE_CHECKING, NamedTuple

from incremental_coref import formats
from incremental_coref.document import Document
from incremental_coref.errors import InputError, ProfileError, SetupError, describe

if TYPE_CHECKING:
    from incremental_coref.resolver import Resolver

_DEFECT = "Please report this as a bug, with the document."


class Position(NamedTuple):
    """Which record of which input, both counted from 0."""

    input: int = 0
    record: int = 0


@dataclass(frozen=True, slots=True)
class Outcome:
    """What became of a record: ``content`` for one output, ``files`` by suffix, or an ``error``.

    ``header`` opens the output if this document turns out to be its first.
    """

    position: Position
    id: str | None = None
    content: bytes = b""
    header: str = ""
    files: dict[str, bytes] = field(default_factory=dict)
    links: int = 0
    error: str | None = None


@dataclass(frozen=True, slots=True)
class Record:
    """A document, or the message that says why it could not be read."""

    position: Position
    origin: str
    document: Document | str

    def attempt(self, action: Callable[[Position, Document], Outcome]) -> Outcome:
        """Apply ``action`` to the document, and turn a failure into an outcome."""
        if isinstance(self.document, str):
            return Outcome(self.position, error=self.document)
        try:
            return action(self.position, self.document)
        except (SetupError, ProfileError):
            raise
        except InputError as error:
            return self.failed(str(error), "It was left out.")
        except UnicodeEncodeError as error:
            cause = f"it holds {error.object[error.start]!a}, which is not a character"
            return self.failed(cause, "Mend the text's encoding.")
        except MemoryError:
            return self.failed("out of memory", "Split the document, or allow more memory.")
        except Exception as error:
            return self.failed(f"resolving stopped at {error!r}", _DEFECT)

    def failed(self, cause: str, remedy: str) -> Outcome:
        """The outcome that names this record and what went wrong with it."""
        name = None if isinstance(self.document, str) else self.document.id
        place = f"record {self.position.record + 1}" if name is None else f"document {name[:200]}"
        return Outcome(self.position, name, error=describe(self.origin, place, cause, remedy))


@dataclass(frozen=True, slots=True)
class Source:
    """An input, or a document given directly, from ``start`` on."""

    start: Position
    input: formats.Input | Document

    def records(self) -> Iterator[Record]:
        """Read lazily. A reader that breaks down ends this input and no other."""
        index, first = self.start
        origin = "the given text" if isinstance(self.input, Document) else str(self.input)
        for number, document in islice(enumerate(self._documents(origin)), first, None):
            yield Record(Position(index, number), origin, document)

    def _documents(self, origin: str) -> Iterator[Document | str]:
        if isinstance(self.input, Document):
            yield self.input
            return
        try:
            for item in formats.read(self.input):
                yield item if isinstance(item, Document) else str(item)
        except Exception as error:
            yield describe(origin, None, f"reading stopped at {error!r}", _DEFECT)


def sources(inputs: Iterable[formats.Input | Document], start: Position) -> Iterator[Source]:
    """What is left to do from ``start`` on."""
    for index, item in islice(enumerate(inputs), start.input, None):
        yield Source(max(start, Position(index)), item)


def records(sources: Iterable[Source]) -> Iterator[Record]:
    """Every record of ``sources``, in order."""
    for source in sources:
        yield from source.records()


@dataclass(frozen=True)
class Work:
    """Resolves a record and renders it, for one output or as ``separate`` files."""

    resolver: Resolver
    writer: formats.Writer
    separate: bool = False

    def __call__(self, record: Record) -> Outcome:
        return record.attempt(self._resolve)

    def _resolve(self, position: Position, document: Document) -> Outcome:
        result = self.resolver(document)
        if self.separate:
            files = {suffix: text.encode() for suffix, text in self.writer.files(result).items()}
            return Outcome(position, result.id, files=files, links=len(result.links))
        content = self.writer.render(result).encode()
        header = sys.intern(self.writer.header(document))  # a pickle then holds it once
        return Outcome(position, result.id, content, header, links=len(result.links))
