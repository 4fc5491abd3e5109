"""A look at the input before any work: how much there is, and how to know it again."""

from __future__ import annotations

import hashlib
import os
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from importlib import metadata
from pathlib import Path

from incremental_coref.batch.guard import Guard
from incremental_coref.document import Document
from incremental_coref.formats import Input

_CHUNK_BYTES = 1 << 20


@dataclass(frozen=True, slots=True)
class Survey:
    """``digest`` covers names, formats and contents. It is None if any input is a pipe."""

    inputs: int
    digest: str | None


def survey(inputs: Iterable[Input | Document], guard: Guard, *, digest: bool) -> Survey:
    """Count the inputs, and put their files under the ``guard``."""
    count, state = 0, hashlib.sha256()
    for item in inputs:
        count += 1
        if isinstance(item, Document):
            state.update(ascii(item).encode())
            continue
        digest = digest and is_file(item)
        state.update(f"{item.format}\0".encode())
        for path in item.files or (item.path,):
            guard.protect(path)
            if digest:
                state.update(os.fsencode(path.name) + b"\0" + _content_digest(path))
    return Survey(count, state.hexdigest() if digest else None)


def is_file(item: Input | Document) -> bool:
    """Whether an input can be read again, and by another process."""
    return not isinstance(item, Document) and str(item.path) != "-" and item.path.is_file()


@cache
def release() -> str:
    """The versions of the packages that decide the bytes of the output."""

    def version(package: str) -> str:
        try:
            return metadata.version(package)
        except metadata.PackageNotFoundError:
            return "(not installed)"

    return f"incremental-coref {version('incremental-coref')} with spaCy {version('spacy')}"


def _content_digest(path: Path) -> bytes:
    state = hashlib.sha256()
    with suppress(OSError), path.open("rb") as file:  # the reader reports what it cannot open
        while chunk := file.read(_CHUNK_BYTES):
            state.update(chunk)
    return state.digest()
