"""Hand work to a pool and take the outcomes back in the order of the input.

Only a bounded number of tasks is out at a time, so memory does not grow with the corpus. A task
whose worker dies is run again in smaller parts; a record fails only if it is lost on its own.
"""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from typing import Protocol, TypeVar

from incremental_coref.batch.work import Outcome, Record, Source, records

BATCH_CHARACTERS = 40_000  # about half a second of work
RECORD_CHARACTERS = 200  # what a record weighs besides its text

T = TypeVar("T")


class TaskLost(Exception):
    """A task gave no result, for a reason that may lie in one of its documents."""


@dataclass(frozen=True, slots=True)
class Batch:
    """Records that have been read."""

    items: list[Record]

    def records(self) -> Iterator[Record]:
        """The records to resolve."""
        return iter(self.items)


@dataclass(frozen=True, slots=True)
class Files:
    """Inputs for a worker to read."""

    items: list[Source]

    def records(self) -> Iterator[Record]:
        """The records to resolve."""
        return records(self.items)


Task = Batch | Files


class Pool(Protocol):
    """Somewhere to run tasks."""

    def capacity(self) -> int:
        """How many tasks to keep out at a time."""

    def tasks(self, sources: Iterable[Source]) -> Iterator[Task]:
        """Cut the work into tasks of the size that suits this pool."""

    def submit(self, task: Task) -> Callable[[], list[Outcome]]:
        """Start a task. What is returned waits for its outcomes, or raises ``TaskLost``."""


def grouped(items: Iterable[T], weigh: Callable[[T], int], enough: int) -> Iterator[list[T]]:
    """Collect consecutive items until they weigh ``enough``."""
    group, weight = [], 0
    for item in items:
        group.append(item)
        weight += weigh(item)
        if weight >= enough:
            yield group
            group, weight = [], 0
    if group:
        yield group


def batches(sources: Iterable[Source]) -> Iterator[Batch]:
    """Read ``sources`` into batches of about equal work, whatever the size of the files."""

    def weigh(record: Record) -> int:
        text = record.document if isinstance(record.document, str) else record.document.text
        return RECORD_CHARACTERS + len(text)

    return map(Batch, grouped(records(sources), weigh, BATCH_CHARACTERS))


def in_order(pool: Pool, tasks: Iterable[Task]) -> Iterator[Outcome]:
    """Run ``tasks`` side by side, and yield one outcome for each of their records."""
    pending: deque[tuple[Task, Callable[[], list[Outcome]]]] = deque()

    def collect() -> Iterable[Outcome]:
        task, result = pending.popleft()
        with suppress(TaskLost):
            return result()
        for _, other in pending:  # let the pool fall idle, so that no task is blamed for another
            with suppress(TaskLost):
                other()
        if isinstance(task, Files):
            return in_order(pool, batches(task.items))
        return (_alone(pool, record) for record in task.items)

    for task in tasks:
        pending.append((task, pool.submit(task)))
        while len(pending) >= pool.capacity():
            yield from collect()
    while pending:
        yield from collect()


def _alone(pool: Pool, record: Record) -> Outcome:
    try:
        return pool.submit(Batch([record]))()[0]
    except TaskLost as lost:
        return record.failed(str(lost), "If memory ran out, split the document or allow more.")
