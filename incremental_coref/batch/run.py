"""A corpus run, from inputs to published output.

Outcomes are written in the order of the input, so the bytes depend neither on the workers nor on
interruptions. A failed document is reported and left out; a run in which all fail writes nothing.
"""

from __future__ import annotations

import os
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import BinaryIO, Protocol

from incremental_coref.batch.guard import Guard, WrongOutput
from incremental_coref.batch.journal import Journal, Tally
from incremental_coref.batch.outputs import Joined, Separate
from incremental_coref.batch.survey import Survey, release
from incremental_coref.batch.tasks import in_order
from incremental_coref.batch.work import Outcome, Work, records, sources
from incremental_coref.document import Document
from incremental_coref.errors import SetupError
from incremental_coref.formats import Input

_PIPE = "a pipe"


class Reporter(Protocol):
    """Whoever watches a run."""

    def note(self, message: str) -> None: ...
    def warn(self, message: str) -> None: ...
    def error(self, message: str) -> None: ...
    def progress(self, tally: Tally) -> None: ...


@dataclass(frozen=True)
class Run:
    """``work`` on ``inputs``: in this process, in ``jobs`` others, or at a Dask ``scheduler``."""

    work: Work
    inputs: Iterable[Input | Document]
    reporter: Reporter
    jobs: int = 1
    scheduler: str | None = None

    def to_stream(self, stream: BinaryIO) -> Tally:
        """Write each document as soon as it is done."""
        tally = Tally()
        output = Joined(self.work.writer)
        self._write(output, stream, tally, lambda outcome: stream.flush())
        if tally.written or not tally.failed:
            output.end(stream, tally.written)
        stream.flush()
        return tally

    def to_path(
        self, target: Path, guard: Guard, survey: Survey, options: str, *, resume: bool
    ) -> Tally:
        """Write a file or folder, whole or not at all. ``options`` names the output's settings."""
        if resume and survey.digest is None:
            raise SetupError("--resume needs files as input: a pipe cannot be read again.")
        settings = {
            "the release": release(),
            "the input": survey.digest or _PIPE,
            "the profile, table, parser or --min-confidence": self.work.resolver.fingerprint,
            "the output format": options,
        }
        output: Joined | Separate = Joined(self.work.writer)
        if self.work.separate:
            output = Separate(target, guard, self.reporter.warn)
        else:
            guard.check(target)
        with self._journal(target, settings, resume) as (journal, tally):
            self._write(output, journal.spool, tally, lambda done: journal.passed(done, tally))
            journal.save(tally)
            if tally.written or not tally.failed:
                output.end(journal.spool, tally.written)
                output.publish(journal, target)
        return tally

    @contextmanager
    def _journal(
        self, target: Path, settings: dict[str, str], resume: bool
    ) -> Iterator[tuple[Journal, Tally]]:
        journal = Journal(_work_folder(target), target)
        tally, keep = None, True
        try:
            if resume:
                tally = journal.resume(settings, self.reporter.error)
                if tally.written:
                    self.reporter.note(f"Resuming after document {tally.written:,}.")
            else:
                tally = journal.begin(settings, self.reporter.warn)
            yield journal, tally
            keep = False
        except WrongOutput:
            keep = journal.precious
            raise
        except SetupError:
            keep = tally is None or tally.written > 0
            raise
        except OSError as error:
            raise OSError(error.errno, error.strerror, error.filename or str(target)) from error
        finally:
            keep = keep and (tally is None or settings["the input"] != _PIPE)
            journal.close(keep=keep)
            if keep and tally:
                self.reporter.note("Stopped. To go on, repeat the command with --resume.")

    def _write(
        self,
        output: Joined | Separate,
        file: BinaryIO,
        tally: Tally,
        after: Callable[[Outcome], None],
    ) -> None:
        with self._outcomes(tally) as outcomes:
            for outcome in outcomes:
                tally.count(outcome)
                if outcome.error is None:
                    output.add(file, outcome, tally.written)
                else:
                    self.reporter.error(outcome.error)
                after(outcome)
                self.reporter.progress(tally)

    @contextmanager
    def _outcomes(self, tally: Tally) -> Iterator[Iterator[Outcome]]:
        left = sources(self.inputs, tally.next)
        if self.scheduler is None and self.jobs == 1:
            yield map(self.work, records(left))
            return
        from incremental_coref.batch.cluster import Cluster
        from incremental_coref.batch.processes import Processes

        pool: Processes | Cluster
        if self.scheduler is None:
            pool = Processes(self.work, self.jobs)
        else:
            pool = Cluster(self.work, self.scheduler, self.reporter.note)
        with closing(pool):
            yield in_order(pool, pool.tasks(left))


def _work_folder(target: Path) -> Path:
    """A hidden folder on the target's file system: beside it, or in it if it is a folder."""
    beside = target.parent / f".{os.fsdecode(os.fsencode(target.name)[:200])}.partial"
    return target / ".partial" if target.is_dir() and not beside.exists() else beside
