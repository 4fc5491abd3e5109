"""A pool of Dask workers, which read the input files themselves.

Workers must see the input under the same absolute paths; only this process writes output. A worker
process loads the model once, however many tasks and threads it has.
"""

from __future__ import annotations

import logging
import pickle
import threading
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import CancelledError
from dataclasses import replace
from functools import lru_cache
from importlib.util import find_spec
from itertools import groupby
from typing import Any

from incremental_coref.batch.survey import is_file, release
from incremental_coref.batch.tasks import Files, Task, TaskLost, batches, grouped
from incremental_coref.batch.work import Outcome, Source, Work
from incremental_coref.document import Document
from incremental_coref.errors import CorefError, SetupError, describe

CONNECT_SECONDS = 10
TASK_BYTES = 100_000  # smaller files travel together
FILE_BYTES = 500  # what a file weighs besides its content
TASKS_PER_THREAD = 3

_loading = threading.Lock()


def check_installed() -> None:
    """Say how to get Dask if it is missing."""
    if find_spec("distributed") is None:
        raise SetupError(
            "--scheduler needs Dask. Install it with: pip install 'incremental-coref[cluster]'"
        )


class Cluster:
    """The workers of the scheduler at ``address``, as they come and go."""

    def __init__(self, work: Work, address: str, note: Callable[[str], None]) -> None:
        import distributed

        for handler in logging.getLogger("distributed").handlers:
            handler.setLevel(logging.CRITICAL)  # it logs tracebacks of what is reported here
        self._address = address
        self._lost = distributed.KilledWorker
        try:
            self._client: Any = distributed.Client(  # type: ignore[no-untyped-call]
                address, timeout=CONNECT_SECONDS, set_as_default=False
            )
        except (OSError, ValueError, RuntimeError) as error:
            remedy = "Give the address that `dask scheduler` printed, such as tcp://HOST:8786."
            raise SetupError(describe(address, None, f"no scheduler ({error})", remedy)) from error
        # A task, not scattered data: the scheduler can make it again when its worker dies.
        self._work = self._client.submit(bytes, pickle.dumps(work))
        if not self._threads():
            note(f"Waiting for a worker to join {address}.")

    def capacity(self) -> int:
        """How many tasks to keep out at a time."""
        return TASKS_PER_THREAD * max(1, self._threads())

    def tasks(self, sources: Iterable[Source]) -> Iterator[Task]:
        """File by file. What only this process can read, such as a pipe, is sent in batches."""
        for shared, run in groupby(sources, lambda source: is_file(source.input)):
            if shared:
                yield from map(Files, grouped(map(_absolute, run), _weigh, TASK_BYTES))
            else:
                yield from batches(run)

    def submit(self, task: Task) -> Callable[[], list[Outcome]]:
        """Send a task to the scheduler."""
        future = self._call(
            self._client.submit, _perform, release(), self._work, pickle.dumps(task), pure=False
        )
        return lambda: pickle.loads(self._call(future.result))

    def close(self) -> None:
        """Cancel what is still out, and leave the cluster running."""
        self._client.close()

    def _threads(self) -> int:
        return sum(self._call(self._client.nthreads).values())

    def _call(self, function: Callable[..., Any], *args: object, **options: object) -> Any:
        try:
            return function(*args, **options)
        except CorefError:
            raise
        except self._lost as error:
            raise TaskLost("every Dask worker that took it died") from error
        except (Exception, CancelledError) as error:
            remedy = "Check that the scheduler is up and that its workers have incremental-coref."
            cause = f"the cluster failed with {error!r}"
            raise SetupError(describe(self._address, None, cause, remedy)) from error


def _absolute(source: Source) -> Source:
    assert not isinstance(source.input, Document)
    path, *files = (path.absolute() for path in (source.input.path, *source.input.files))
    return replace(source, input=replace(source.input, path=path, files=tuple(files)))


def _weigh(source: Source) -> int:
    assert not isinstance(source.input, Document)
    return FILE_BYTES + source.input.path.stat().st_size


def _perform(client_release: str, pickled_work: bytes, pickled_task: bytes) -> bytes:
    """Run on a worker. Dask gets plain bytes, so that it does not walk through every value."""
    if client_release != release():
        raise SetupError(
            f"A Dask worker runs {release()}, and this command {client_release}. "
            "Install the same versions everywhere."
        )
    with _loading:
        work = _load(pickled_work)
    task: Task = pickle.loads(pickled_task)
    for source in task.items:
        if isinstance(source, Source) and not is_file(source.input):
            remedy = "Put the input on a file system that the workers share."
            assert not isinstance(source.input, Document)
            cause = "a Dask worker cannot see this file"
            raise SetupError(describe(source.input.path, None, cause, remedy))
    return pickle.dumps([work(record) for record in task.records()])


@lru_cache(maxsize=2)
def _load(pickled_work: bytes) -> Work:
    work: Work = pickle.loads(pickled_work)
    return work
