"""What a run may write, and under which name.

No input is replaced, under any of its names, and no annotation file that lies beside its text:
that may be gold. A document's id never leads out of the output folder.
"""

from __future__ import annotations

import os
import re
import stat
import sys
from contextlib import suppress
from pathlib import Path
from typing import TextIO

from incremental_coref.errors import SetupError, describe

NAME_BYTES = 200  # file systems allow 255, and a number and a suffix may follow

_ANNOTATIONS = (".a1", ".a2", ".ann")
_TEXTS = (".txt", ".txt.gz", ".a1")
_UNSAFE = r"^\.|[/\\\x00-\x1f\x7f-\x9f\ud800-\udfff]"
if sys.platform == "win32":
    _UNSAFE += r'|[<>:"|?*]|^(?=(?i:con|prn|aux|nul|com\d|lpt\d)(?:\.|$)).'


class WrongOutput(SetupError):
    """The output cannot go where the call says, and resuming would not change that."""


class Guard:
    """Knows the input files that lie where ``target`` is written. None is standard output."""

    def __init__(self, target: Path | None) -> None:
        self._target = target
        self._status = _status(target, sys.stdout)
        self._inputs: set[tuple[int, int]] = set()

    def protect(self, path: Path) -> None:
        """Refuse at once if ``path`` is the target, and remember it if it lies in the target."""
        status = _status(None if str(path) == "-" else path, sys.stdin)
        if not (status and self._status and stat.S_ISREG(status.st_mode)):
            return
        if os.path.samestat(status, self._status):
            raise _refusal(self._target or path, "it is both the output and a part of the input")
        if stat.S_ISDIR(self._status.st_mode) and self._target in (
            path.parent.resolve(),
            path.resolve().parent,
        ):
            self._inputs.add((status.st_dev, status.st_ino))

    def check(self, path: Path, content: bytes | None = None) -> bool:
        """Raise unless ``path`` may be replaced. False if it already holds ``content``."""
        try:
            status = path.stat()
        except FileNotFoundError:
            return True
        if stat.S_ISDIR(status.st_mode):
            raise _refusal(path, "it is a folder")
        if content is not None and status.st_size == len(content) and path.read_bytes() == content:
            return False
        if (status.st_dev, status.st_ino) in self._inputs:
            raise _refusal(path, "it is a part of the input, which is never overwritten")
        if path.suffix in _ANNOTATIONS and _beside(path, _TEXTS):
            raise _refusal(path, "it lies beside its text and may be gold, never overwritten")
        if path.suffix == ".txt" and _beside(path, _ANNOTATIONS):
            raise _refusal(path, "it is the text of an annotated document, never overwritten")
        return True


def file_stem(document_id: str | None, number: int) -> str:
    """A name for the ``number``-th document's files: its id, with unsafe characters as %XX."""
    if not document_id:
        return f"document-{number}"
    stem = re.sub(_UNSAFE, _escape, document_id[:NAME_BYTES])
    return stem.encode()[:NAME_BYTES].decode(errors="ignore")


def _escape(match: re.Match[str]) -> str:
    return "".join(f"%{byte:02X}" for byte in match.group().encode(errors="surrogatepass"))


def _beside(path: Path, suffixes: tuple[str, ...]) -> bool:
    return any(path.with_name(path.stem + suffix).exists() for suffix in suffixes)


def _status(path: Path | None, stream: TextIO) -> os.stat_result | None:
    with suppress(OSError, ValueError):
        return path.stat() if path else os.fstat(stream.fileno())
    return None


def _refusal(path: Path, cause: str) -> WrongOutput:
    return WrongOutput(describe(path, None, cause, "Write the output to another place."))
