"""The rule of every reader: a bad record becomes its error, and reading goes on."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from typing import TypeVar

from incremental_coref.errors import InputError

A = TypeVar("A")
B = TypeVar("B")


def each(records: Iterable[A | InputError], convert: Callable[[A], B]) -> Iterator[B | InputError]:
    """Convert each record, yielding the error of one that fails."""
    for record in records:
        try:
            yield record if isinstance(record, InputError) else convert(record)
        except InputError as error:
            yield error.with_traceback(None)


def strictly(outcomes: Iterable[A | InputError]) -> Iterator[A]:
    """Raise the first error: for gold data, where a missing record would change a score."""
    for outcome in outcomes:
        if isinstance(outcome, InputError):
            raise outcome
        yield outcome
