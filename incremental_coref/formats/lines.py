"""A file as lines, and as records of lines. Only one record is in memory, and it has a limit."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from typing import NamedTuple

from incremental_coref.errors import InputError
from incremental_coref.formats import limits
from incremental_coref.formats.streams import CHUNK, Input, open_text


class Overlong(str):
    """The start of a line that is too long to hold."""


class Record(NamedTuple):
    """Consecutive lines, the first of which has the number ``line``."""

    line: int
    lines: list[str]

    def numbered(self) -> Iterator[tuple[int, str]]:
        """Yield each line with its number."""
        return enumerate(self.lines, self.line)


def numbered_lines(input: Input) -> Iterator[tuple[int, str]]:
    """Yield the lines without their ends, be they LF, CRLF or CR."""
    with open_text(input, None) as stream:
        for number, line in enumerate(iter(lambda: stream.readline(CHUNK), ""), 1):
            pieces, size = [line], len(line)
            while line and not line.endswith("\n") and size <= limits.RECORD_CHARACTERS:
                pieces.append(line := stream.readline(CHUNK))
                size += len(line)
            if size <= limits.RECORD_CHARACTERS:
                yield number, "".join(pieces).removesuffix("\n").lstrip("\ufeff")
                continue
            del pieces[1:]
            yield number, Overlong(pieces[0])
            while line and not line.endswith("\n"):
                size += len(line := stream.readline(CHUNK))
                input.check_skipped(number, size / limits.RECORD_CHARACTERS)


def records(input: Input, starts: Callable[[str], bool]) -> Iterator[Record | InputError]:
    """Cut a file before each line that ``starts`` a record. Blank records are left out."""
    first, size, lines, refused = 1, 0, list[str](), False
    for number, line in numbered_lines(input):
        if starts(line):
            if any(map(str.strip, lines)):
                yield Record(first, lines)
            first, size, lines, refused = number, 0, [], False
        size += limits.RECORD_CHARACTERS + 1 if isinstance(line, Overlong) else len(line)
        by_size, by_lines = (
            size / limits.RECORD_CHARACTERS,
            (number - first + 1) / limits.RECORD_LINES,
        )
        if by_size <= 1 and by_lines <= 1:
            lines.append(line)
        elif refused:
            input.check_skipped(first, max(by_size, by_lines))
        else:
            lines, refused = [], True
            if by_size > 1:
                yield input.too_large(first, "record", limits.RECORD_CHARACTERS, "characters")
            else:
                yield input.too_large(first, "record", limits.RECORD_LINES, "lines")
    if any(map(str.strip, lines)):
        yield Record(first, lines)
