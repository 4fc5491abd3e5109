"""A pool of local worker processes.

Each worker has its own pair of pipes and one task at a time. So the death of one costs one task
and cannot block the others, and a worker whose parent is killed ends when it finds its pipe closed.
"""

from __future__ import annotations

import os
import pickle
import subprocess
import sys
import threading
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from queue import LifoQueue
from typing import Any

from incremental_coref.batch.tasks import Task, TaskLost, batches
from incremental_coref.batch.tuning import ONE_THREAD, tune_process
from incremental_coref.batch.work import Outcome, Source, Work
from incremental_coref.errors import CorefError, SetupError

TASKS_PER_WORKER = 4  # enough that one long document does not leave the other workers idle
ATTEMPTS_TO_START = 3

_SERVE = f"import sys; sys.path[:] = sys.argv[1:]; from {__name__} import serve; serve()"


class Processes:
    """Up to ``jobs`` workers, each started when it is first needed."""

    def __init__(self, work: Work, jobs: int) -> None:
        self._workers = [_Worker(work) for _ in range(jobs)]
        self._threads = ThreadPoolExecutor(jobs)
        self._idle: LifoQueue[_Worker] = LifoQueue()
        for worker in self._workers:
            self._idle.put(worker)

    def capacity(self) -> int:
        """How many tasks to keep out at a time."""
        return TASKS_PER_WORKER * len(self._workers)

    def tasks(self, sources: Iterable[Source]) -> Iterator[Task]:
        """Batches that are read here, so that the workers share even a single file."""
        return batches(sources)

    def submit(self, task: Task) -> Callable[[], list[Outcome]]:
        """Queue a task for the next idle worker."""
        return self._threads.submit(self._run, task).result

    def close(self) -> None:
        """End the workers, whatever they are doing."""
        self._threads.shutdown(wait=False, cancel_futures=True)
        for worker in self._workers:
            worker.dismiss()
        self._threads.shutdown()
        for worker in self._workers:
            worker.reap()

    def _run(self, task: Task) -> list[Outcome]:
        worker = self._idle.get()
        try:
            return worker.run(task)
        finally:
            self._idle.put(worker)


class _Worker:
    """The parent's end of a worker, which is replaced when it dies."""

    def __init__(self, work: Work) -> None:
        self._work = work
        self._process: subprocess.Popen[bytes] | None = None
        self._dismissed = False
        self._lock = threading.Lock()

    def run(self, task: Task) -> list[Outcome]:
        if self._process is None or self._process.poll() is not None:
            self.reap()
            self._start()
        outcomes: list[Outcome] = self._ask(task)
        return outcomes

    def dismiss(self) -> None:
        with self._lock:
            self._dismissed = True
            if self._process:
                self._process.kill()

    def reap(self) -> int | None:
        """Release the process and its pipes, and return its exit status."""
        with self._lock:
            process, self._process = self._process, None
        if process is None:
            return None
        with suppress(OSError), process:
            process.kill()
        return process.wait()

    def _start(self) -> None:
        for _ in range(ATTEMPTS_TO_START):
            with self._lock:
                if self._dismissed:
                    break
                self._process = subprocess.Popen(
                    [sys.executable, "-c", _SERVE, *sys.path],
                    stdin=subprocess.PIPE,
                    stdout=subprocess.PIPE,
                    env=os.environ | ONE_THREAD,
                    start_new_session=True,  # Ctrl-C is for the parent, which ends the workers
                )
            with suppress(TaskLost):
                self._ask(self._work)
                return
        raise SetupError("Worker processes die as they start. Try fewer --jobs, or more memory.")

    def _ask(self, message: Work | Task) -> Any:
        assert self._process and self._process.stdin and self._process.stdout
        try:
            pickle.dump(message, self._process.stdin)
            self._process.stdin.flush()
            answer = pickle.load(self._process.stdout)
        except (OSError, EOFError, pickle.UnpicklingError, RecursionError) as error:
            raise TaskLost(f"its worker process ended with status {self.reap()}") from error
        if isinstance(answer, CorefError):
            raise answer
        return answer


def serve() -> None:
    """Be a worker: take the work, then answer tasks until the parent goes away."""
    tune_process()
    questions, answers = sys.stdin.buffer, os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)  # what a library prints must not get among the answers

    def answer(value: object) -> None:
        pickle.dump(value, answers)
        answers.flush()

    with suppress(OSError, EOFError, pickle.UnpicklingError), answers:
        work = pickle.load(questions)
        answer("ready")
        while True:
            task = pickle.load(questions)
            try:
                answer([work(record) for record in task.records()])
            except CorefError as error:
                answer(error)
