"""An input, and its bytes and characters.

Gzip and the encoding are recognised by content. A byte order mark is no part of the text; nothing
else is changed. No function here holds more than one record in memory.
"""

from __future__ import annotations

import codecs
import gzip
import io
import re
import sys
import zlib
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import IO, Any

from incremental_coref.errors import InputError, describe
from incremental_coref.formats import limits

STANDARD_INPUT = Path("-")
UNKNOWN = "unknown"
HEAD_BYTES = 1 << 16
CHUNK = 1 << 16

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8-sig"),
)
_BINARY_KINDS = {
    b"%PDF-": "a PDF",
    b"PK\x03\x04": "a zip archive or an Office document",
    b"\x89PNG": "an image",
    b"\xff\xd8\xff": "an image",
    b"\xd0\xcf\x11\xe0": "an Office document",
    b"BZh91AY": "a bzip2 archive",
    b"\xfd7zXZ": "an xz archive",
    b"\x28\xb5\x2f\xfd": "a Zstandard archive",
}
_JSON_LINE = re.compile(rb"\s*\{.*\}\r?\n")
# Declared encodings other than UTF-8 and Latin-1, which need no declaration.
_XML_ENCODING = re.compile(
    rb"<\?xml[^>]*encoding=.(iso-8859-(?:[2-9]|1[3-6])|windows-125[013-8]|shift_jis|euc-jp|gbk"
    rb"|gb2312|big5|euc-kr|koi8-r)\b",
    re.I,
)
_CONTROL = re.compile("[\x00-\x08\x0e-\x19\x1c-\x1f]")


def _windows_1252(error: UnicodeError) -> tuple[str, int]:
    """Read bytes that are not UTF-8 as Windows-1252, which is what they nearly always are."""
    assert isinstance(error, UnicodeDecodeError)
    if not error.encoding.startswith("utf-8"):
        return "\ufffd", error.end
    return bytes(error.object[error.start : error.end]).decode("cp1252", "replace"), error.end


_FALLBACK = "incremental_coref.windows-1252"
codecs.register_error(_FALLBACK, _windows_1252)


@dataclass(frozen=True, slots=True)
class Input:
    """A file to read. ``files`` holds every file that belongs to it, gold too.

    A pipe can be read only once, so its ``format`` may be ``UNKNOWN`` until it is ``opened``.
    """

    path: Path
    format: str = "text"
    files: tuple[Path, ...] = ()
    stream: IO[bytes] | None = field(default=None, compare=False, repr=False)

    def __str__(self) -> str:
        return "standard input" if self.path == STANDARD_INPUT else str(self.path)

    @property
    def stem(self) -> str:
        """The file's name without its extension and ".gz": the id of a document that has none."""
        return "stdin" if self.path == STANDARD_INPUT else plain(self.path).stem

    def companion(self, suffix: str) -> Input | None:
        """Return the file of this input that has the extension, if there is one."""
        return next((Input(path) for path in self.files if suffix_of(path) == suffix), None)

    def error(self, place: int | str | None, cause: str, remedy: str) -> InputError:
        """Return the error for a place in this file: a line number, or words."""
        where = f"line {place}" if isinstance(place, int) else place
        return InputError(describe(self, where, cause, remedy))

    def too_large(self, place: int | str | None, what: str, limit: int, unit: str) -> InputError:
        """Return the error for a limit that was passed."""
        cause = f"the {what} is larger than the limit of {limit:,} {unit}"
        return self.error(place, cause, "Split it into several documents.")

    def check_size(self, place: int | str | None, characters: int) -> None:
        """Refuse a document's text that is too long."""
        if characters > limits.DOCUMENT_CHARACTERS:
            raise self.too_large(place, "document", limits.DOCUMENT_CHARACTERS, "characters")

    def check_skipped(self, line: int, times_the_limit: float) -> None:
        """Give up on the file if a record that is being skipped goes on and on."""
        if times_the_limit > limits.GIVE_UP_FACTOR:
            cause = "the record goes on far past the limit, so the rest of the file was not read"
            raise self.error(line, cause, "Remove the record.")


def plain(path: Path) -> Path:
    """Return the path without ".gz"."""
    return path.with_suffix("") if path.suffix.lower() == ".gz" else path


def suffix_of(path: Path) -> str:
    """Return the extension in lower case, looking past ".gz"."""
    return plain(path).suffix.lower()


def excerpt(value: object) -> str:
    """Quote a user's value in a message: short, and with no control characters."""
    shown = repr(value[:60] if isinstance(value, str) else value)
    return shown if len(shown) <= 50 else shown[:47] + "..."


class _Replay(io.RawIOBase):
    """A stream whose first bytes were already taken out."""

    def __init__(self, head: bytes, rest: IO[bytes] | gzip.GzipFile) -> None:
        self._head, self._rest = head, rest

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        data, self._head = self._head[: len(buffer)], self._head[len(buffer) :]
        data = data or getattr(self._rest, "read1", self._rest.read)(len(buffer))
        buffer[: len(data)] = data
        return len(data)


def _look_ahead(stream: IO[bytes] | gzip.GzipFile, size: int) -> tuple[bytes, IO[bytes]]:
    head = b""
    try:
        while len(head) < size and (data := stream.read1(size - len(head))):  # type: ignore[union-attr]
            head += data
            if _JSON_LINE.match(head):  # its writer may be waiting for our answer
                break
    except EOFError:  # a cut-off archive: the error comes again when reading gets there
        if not head:
            raise
    return head, io.BufferedReader(_Replay(head, stream), CHUNK)


def _unpack(stream: IO[bytes]) -> tuple[bytes, IO[bytes]]:
    magic, stream = _look_ahead(stream, 2)
    packed = magic == b"\x1f\x8b"
    return _look_ahead(gzip.GzipFile(fileobj=stream) if packed else stream, HEAD_BYTES)


@contextmanager
def _reported(input: Input) -> Iterator[None]:
    try:
        yield
    except (EOFError, zlib.error, gzip.BadGzipFile) as error:
        cause = f"the gzip data is damaged or cut off ({error})"
        raise input.error(None, cause, "Download or compress the file again.") from None
    except OSError as error:
        cause = f"cannot be read ({error.strerror or error})"
        raise input.error(None, cause, "Check the path and its permissions.") from None


@contextmanager
def open_bytes(input: Input) -> Iterator[tuple[bytes, IO[bytes]]]:
    """Give the first decompressed bytes, and a stream of them all."""
    with _reported(input), ExitStack() as stack:
        if input.stream is None and input.path != STANDARD_INPUT:
            yield _unpack(stack.enter_context(input.path.open("rb")))
        else:
            yield _unpack(input.stream or sys.stdin.buffer)


@contextmanager
def opened(input: Input) -> Iterator[tuple[str, Input]]:
    """Give the first characters, and an Input that can still be read once from its start."""
    with open_bytes(input) as (head, stream):
        yield decode_head(head), replace(input, stream=stream)


def encoding_of(head: bytes) -> str:
    """Tell the encoding from a file's first bytes."""
    for mark, encoding in _MARKS:
        if head.startswith(mark):
            return encoding
    if declared := _XML_ENCODING.match(head):
        return declared[1].decode()
    even, odd = head[::2].count(0), head[1::2].count(0)
    if max(even, odd) > 0.3 * len(head) > 1 and min(even, odd) < 0.02 * len(head):
        return "utf-16-be" if even > odd else "utf-16-le"
    return "utf-8"


def decode_head(head: bytes) -> str:
    """Decode a file's first bytes, for a look at its format."""
    return head.decode(encoding_of(head), _FALLBACK)


def refuse_binary(input: Input, head: bytes) -> None:
    """Raise if the first bytes are not those of a text file."""
    kind = next((kind for magic, kind in _BINARY_KINDS.items() if head.startswith(magic)), None)
    if head[257:263] in (b"ustar\0", b"ustar "):
        kind = "a tar archive"
    text = decode_head(head)
    controls = _CONTROL.findall(text)
    if kind or (len(controls) > 0.05 * len(text) and (len(controls) > 8 or "\0" in controls)):
        cause = f"this is a binary file{f' ({kind})' if kind else ''}, not text"
        raise input.error(None, cause, "Unpack it or convert it to plain text first.")


@contextmanager
def open_text(input: Input, newline: str | None = "") -> Iterator[IO[str]]:
    """Give the decoded stream. By default line ends stay as they are."""
    with open_bytes(input) as (head, stream):
        refuse_binary(input, head)
        yield io.TextIOWrapper(stream, encoding_of(head), _FALLBACK, newline)


def whole_text(input: Input) -> str:
    """Return a file that is one document's text."""
    with open_text(input) as stream:
        text = stream.read(limits.DOCUMENT_CHARACTERS + 1)
    input.check_size(None, len(text))
    return text
