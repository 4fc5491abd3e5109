"""JSON read a piece at a time, so that a file may be far larger than the memory."""

from __future__ import annotations

import json
import re
from collections.abc import Iterator
from typing import IO, Any

from incremental_coref.errors import InputError
from incremental_coref.formats import limits
from incremental_coref.formats.streams import CHUNK, Input

_DECODER = json.JSONDecoder(strict=False)
_NOT_SPACE = re.compile(r"\S")
_SURROGATE = re.compile("[\ud800-\udfff]")
_BREAKS_A_LINE = re.compile("[\x7f-\x9f\u2028\u2029\ud800-\udfff]")


def loads(input: Input, line: int, text: str) -> Any:
    """Return the value on one line."""
    try:
        return _DECODER.decode(text)
    except (ValueError, RecursionError) as error:
        raise _invalid(input, line, error) from None


def dumps(value: Any) -> str:
    """Return a value on one line, by any reader's idea of a line."""
    text = json.dumps(value, ensure_ascii=False)
    return _BREAKS_A_LINE.sub(lambda match: f"\\u{ord(match[0]):04x}", text)


def encodable(text: str) -> str:
    """Replace half of a surrogate pair, which JSON can hold and UTF-8 cannot, by U+FFFD."""
    return text if text.isascii() else _SURROGATE.sub("\ufffd", text)


def _invalid(input: Input, line: int, error: Exception) -> InputError:
    if isinstance(error, RecursionError):
        return input.error(line, "the JSON is nested too deeply", "Flatten the record.")
    detail = error.msg.removesuffix(" at") if isinstance(error, json.JSONDecodeError) else None
    cause = f"this is not valid JSON ({detail or 'a number is too long'})"
    return input.error(line, cause, "Correct the record, or name the file's format with --from.")


class JsonStream:
    """A cursor in a stream of JSON values. ``line`` is the line that it is on."""

    def __init__(self, input: Input, stream: IO[str]) -> None:
        self._input, self._stream = input, stream
        self._buffer, self._position, self.line = "", 0, 1

    def peek(self) -> str:
        """Return the next character that is not white space, or "" at the end."""
        while not (found := _NOT_SPACE.search(self._buffer, self._position)):
            self._advance(len(self._buffer))
            if not self._fill():
                return ""
        self._advance(found.start())
        return found[0]

    def value(self) -> Any:
        """Read one whole value."""
        self.peek()
        while True:
            try:
                value, end = _DECODER.raw_decode(self._buffer, self._position)
            except json.JSONDecodeError as error:
                line = self.line + self._buffer.count("\n", self._position, error.pos)
                cut = error.msg.startswith("Unterminated") or len(self._buffer) - error.pos < 16
                if not (cut and self._fill()):
                    raise _invalid(self._input, line, error) from None
            except (ValueError, RecursionError) as error:
                raise _invalid(self._input, self.line, error) from None
            else:
                cut = isinstance(value, int | float) and len(self._buffer) - end < 16
                if not (cut and self._fill()):
                    self._advance(end)
                    return value

    def items(self) -> Iterator[None]:
        """Stop before each item of an array, which the caller reads."""
        return self._between("[", "]")

    def keys(self) -> Iterator[str]:
        """Yield each key of an object, and stop before its value, which the caller reads."""
        for _ in self._between("{", "}"):
            key = str(self.value())
            self._expect(":")
            yield key

    def _between(self, opening: str, closing: str) -> Iterator[None]:
        self._expect(opening)
        while self.peek() != closing:
            yield
            if self.peek() != closing:
                self._expect(",")
        self._expect(closing)

    def _expect(self, character: str) -> None:
        if (found := self.peek()) != character:
            message = f"Expecting {character!r}" if found else "the file ends too soon"
            raise _invalid(self._input, self.line, json.JSONDecodeError(message, "", 0))
        self._position += 1

    def _advance(self, position: int) -> None:
        self.line += self._buffer.count("\n", self._position, position)
        self._position = position

    def _fill(self) -> bool:
        """Double what is left to read, so that a long value is decoded in linear time."""
        left = len(self._buffer) - self._position
        if left > limits.RECORD_CHARACTERS:
            raise self._input.too_large(self.line, "record", limits.RECORD_CHARACTERS, "characters")
        if more := self._stream.read(min(max(left, CHUNK), limits.RECORD_CHARACTERS + 1 - left)):
            self._buffer, self._position = self._buffer[self._position :] + more, 0
        return bool(more)
