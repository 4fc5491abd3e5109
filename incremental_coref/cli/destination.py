"""From ``--to`` and ``-o`` to a writer and a place."""

from __future__ import annotations

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from difflib import get_close_matches
from io import BufferedWriter, RawIOBase, StringIO
from pathlib import Path
from typing import Any, BinaryIO

from incremental_coref import formats
from incremental_coref.cli import console
from incremental_coref.errors import SetupError, describe
from incremental_coref.resolution import Resolution

_FILE_WIDTH = 100


@dataclass(frozen=True)
class Destination:
    """``path`` is a file or folder to publish. Without one, write to ``device`` or to stdout."""

    writer: formats.Writer
    settings: str
    path: Path | None = None
    device: Path | None = None
    separate: bool = False

    @property
    def on_terminal(self) -> bool:
        """Whether the results appear where a progress bar would."""
        return self.path is None and self.device is None and sys.stdout.isatty()

    @contextmanager
    def stream(self) -> Iterator[BinaryIO]:
        """Open the destination that has no ``path``."""
        if self.device:
            with self.device.open("ab") as file:
                yield file
        elif self.on_terminal and not isinstance(self.writer, Pretty):
            with BufferedWriter(_Terminal()) as terminal:
                yield terminal
        else:
            yield sys.stdout.buffer


def choose(
    name: str | None, output: str | None, *, nominals: bool, protect_terms: bool
) -> Destination:
    """Settle the format and the place, or say what is wrong with the options."""
    if output == "":
        raise SetupError("-o is empty. Give a file or a folder.")
    path = None if output in (None, "-") else Path(output or "")
    terminal = path is None and sys.stdout.isatty()
    folder = path is not None and (path.is_dir() or str(output).endswith(("/", os.sep)))
    if name is None and path and not folder:
        name = formats.format_for_output(path)
    name = name or ("pretty" if terminal else "jsonl")
    writer = _writer(name, to_stdout=path is None)
    if nominals or protect_terms:
        if name != "text":
            raise SetupError("--nominals and --protect-terms change rewritten text. Add --to text.")
        text_writer: Any = writer
        writer = replace(text_writer, nominals=nominals, protect_terms=protect_terms)
    one_file = path is None or path.suffix == writer.extension or _is_device(path)
    separate = folder or (writer.per_document and not one_file)
    settings = f"{name} separate={separate} nominals={nominals} protect_terms={protect_terms}"
    if path is None:
        return Destination(writer, settings)
    if separate and path.exists() and not path.is_dir():
        raise SetupError(describe(path, None, "it is not a folder", "Give -o a folder."))
    if _is_device(path):
        return Destination(writer, settings, device=path)
    return Destination(writer, settings, Path(os.path.realpath(path)), separate=separate)


def _is_device(path: Path) -> bool:
    """Whether the path is something to write into, not to replace: /dev/stdout or a named pipe."""
    descriptor = str(path) in ("/dev/stdout", "/dev/stderr") or str(path.parent) == "/dev/fd"
    return descriptor or (path.exists() and not path.is_file() and not path.is_dir())


def _writer(name: str, *, to_stdout: bool) -> formats.Writer:
    if name == "pretty":
        screen = console.stdout()
        if not to_stdout:
            return Pretty(_FILE_WIDTH, None)
        return Pretty(screen.width, None if screen.no_color else screen.color_system)
    names = formats.OUTPUT_FORMATS
    if name not in names:
        hint = "".join(f"Did you mean {near}? " for near in get_close_matches(name, names, 1))
        raise SetupError(
            f"There is no output format {name!r}. {hint}Choose from {', '.join(names)}."
        )
    return formats.get_writer(name)


@dataclass(frozen=True)
class Pretty(formats.Writer):
    """The terminal view as a writer, so that a worker can render it for this terminal."""

    width: int
    colours: Any
    extension = ".txt"

    def render(self, resolution: Resolution) -> str:
        from rich.console import Console

        from incremental_coref.render.pretty import pretty

        file = StringIO()
        Console(file=file, width=self.width, color_system=self.colours).print(pretty(resolution))
        return file.getvalue()


class _Terminal(RawIOBase):
    """Standard output that shows the escape codes in a text and does not obey them."""

    _in_line = False

    def writable(self) -> bool:
        return True

    def write(self, content: Any) -> int:
        text = bytes(content).decode(errors="replace").replace("\r\n", "\n")
        sys.stdout.buffer.write(console.printable(text).encode())
        sys.stdout.buffer.flush()
        self._in_line = not text.endswith("\n")
        return len(content)

    def close(self) -> None:
        if self._in_line:
            self.write(b"\n")  # the shell's prompt needs a line of its own
        super().close()
