"""What every command shares: consoles, messages, progress bars and exit statuses.

Results go to standard output, and everything else to standard error. No console reads markup, and
``printable`` disarms escape codes, so users' text stays text. A command reports a wrong call by
raising a ``CorefError``; the application turns that into one message and ``WRONG_CALL``.
"""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Sized
from contextlib import contextmanager
from functools import cache
from typing import TYPE_CHECKING, Protocol, TypeVar

if TYPE_CHECKING:
    from rich.console import Console

SOME_FAILED = 1
WRONG_CALL = 2
INTERRUPTED = 130
TERMINATED = 143

_CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")

T = TypeVar("T")


class Advance(Protocol):
    """Moves a progress bar on by ``steps``, and may change the note at its end."""

    def __call__(self, steps: float = 1, note: str | None = None) -> None: ...


def stdout() -> Console:
    """The console for results."""
    return _console(stderr=False)


def stderr() -> Console:
    """The console for progress, warnings and errors."""
    return _console(stderr=True)


def printable(text: str) -> str:
    """Spell out the characters that a terminal would obey. Tabs and line feeds stay."""
    return _CONTROL.sub(lambda match: ascii(match.group())[1:-1], text)


def note(message: str) -> None:
    """Say something on standard error, unwrapped, so that a log keeps it on one line."""
    _say("", "", message)


def warn(message: str) -> None:
    """Report something that the user should know and that stops nothing."""
    _say("warning: ", "bold yellow", message)


def error(message: str) -> None:
    """Report a failure. The caller decides whether to go on."""
    _say("error: ", "bold red", message)


@cache
def show_library_warnings() -> None:
    """Print what the package logs, such as an annotation that a reader skipped, as warnings."""
    import logging

    class Warnings(logging.Handler):
        def emit(self, record: logging.LogRecord) -> None:
            warn(record.getMessage())

    logging.getLogger("incremental_coref").addHandler(Warnings(logging.WARNING))


@contextmanager
def progress(
    description: str, total: float | None = None, *, show: bool = True
) -> Iterator[Advance]:
    """Show a bar while the block runs, if standard error is a terminal."""
    if not (show and stderr().is_terminal):
        yield lambda steps=1, note=None: None
        return

    from rich import progress as bars

    share = [bars.TaskProgressColumn(), bars.TimeRemainingColumn()] if total else []
    with bars.Progress(
        bars.TextColumn("{task.description}", markup=False),
        bars.BarColumn(),
        *(share or [bars.TimeElapsedColumn()]),
        bars.TextColumn("{task.fields[note]}", markup=False),
        console=stderr(),
        transient=True,
        redirect_stdout=False,
        refresh_per_second=4,
    ) as bar:
        task = bar.add_task(printable(description), total=total or None, note="")

        def advance(steps: float = 1, note: str | None = None) -> None:
            bar.advance(task, steps)
            if note is not None:
                bar.update(task, note=printable(note))

        yield advance


def track(items: Iterable[T], description: str, total: int | None = None) -> Iterator[T]:
    """Yield ``items`` under a progress bar."""
    if total is None and isinstance(items, Sized):
        total = len(items)
    with progress(description, total) as advance:
        for done, item in enumerate(items, 1):
            yield item
            advance(note=f"{done:,} of {total:,}" if total else f"{done:,}")


@cache
def _console(stderr: bool) -> Console:
    from rich.console import Console

    class PipeConsole(Console):
        def on_broken_pipe(self) -> None:
            raise BrokenPipeError  # rich would exit with the status that means failed documents

    return PipeConsole(stderr=stderr, markup=False, emoji=False, highlight=False)


def _say(label: str, style: str, message: str) -> None:
    from rich.text import Text

    stderr().print(Text.assemble((label, style), printable(message)), soft_wrap=True)
