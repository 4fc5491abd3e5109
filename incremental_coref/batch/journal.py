"""The state of an unfinished run: a folder with the output so far and a journal of checkpoints.

The journal is JSON Lines. Its first line holds the format version and the settings. Each further
line is a checkpoint, written after the output that it counts has reached the disk. So whatever
stops a run, the last whole line describes a true prefix of the output, and the rest is cut off.
"""

from __future__ import annotations

import json
import os
import shutil
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any, BinaryIO

from incremental_coref.batch.work import Outcome, Position
from incremental_coref.errors import SetupError, describe

VERSION = 1
CHECKPOINT_SECONDS = 0.5
PRECIOUS_SECONDS = 600  # a run that has worked this long is not discarded unasked


@dataclass
class Tally:
    """How far a run has come. ``next`` is the first record that it has not dealt with."""

    next: Position = Position()  # noqa: RUF009 (a tuple)
    written: int = 0
    failed: int = 0
    links: int = 0

    def count(self, outcome: Outcome) -> None:
        """Take one more outcome into account."""
        self.next = Position(outcome.position.input, outcome.position.record + 1)
        self.written += outcome.error is None
        self.failed += outcome.error is not None
        self.links += outcome.links


class Journal:
    """The folder of one run, locked against a second run until ``close``."""

    def __init__(self, folder: Path, target: Path) -> None:
        self.folder = folder
        self.spool_path = folder / "output"
        self._target = target
        self._errors: list[str] = []
        self._seconds = 0.0
        self._saved_at = time.monotonic()
        folder.mkdir(parents=True, exist_ok=True)
        self._log = (folder / "journal").open("a+b")
        if not _lock(self._log):
            self._log.close()
            raise self._refusal("another run is writing it", "Wait for that run, or stop it.")
        self.spool = self.spool_path.open("ab")

    def begin(self, settings: dict[str, str], warn: Callable[[str], None]) -> Tally:
        """Start from nothing."""
        last = self._read()[1]
        if last and last["seconds"] >= PRECIOUS_SECONDS:
            raise self._refusal(
                f"an interrupted run has already written {last['written']:,} documents of it",
                f"Add --resume to finish that run, or delete {self.folder} to start again.",
            )
        if last:
            warn(f"{self._target}: discarding an interrupted run, since --resume was not given.")
        return self._restart(settings)

    def resume(self, settings: dict[str, str], error: Callable[[str], None]) -> Tally:
        """Go back to the last checkpoint, if any, and report again the failures before it."""
        head, last, whole = self._read()
        again = f"To start again, delete {self.folder}."
        if head and head.get("version") != VERSION:
            cause = f"its journal has version {head.get('version')}, and this is version {VERSION}"
            raise self._refusal(cause, f"Resume with the release that began the run. {again}")
        before = head.get("settings", settings)
        if changed := [name for name, value in settings.items() if before.get(name) != value]:
            cause = f"cannot resume, because of a change in {' and '.join(changed)}"
            raise self._refusal(cause, f"Repeat the interrupted command as it was. {again}")
        if not last or self.spool.tell() < last["size"]:
            return self._restart(settings)
        self._log.truncate(whole)
        self.spool.truncate(last["size"])
        self.spool.seek(last["size"])
        self._log.seek(0)
        for line in self._log:
            for message in json.loads(line).get("errors", ()):
                error(message)
        self._seconds = last["seconds"]
        return Tally(Position(*last["next"]), last["written"], last["failed"], last["links"])

    def passed(self, outcome: Outcome, tally: Tally) -> None:
        """Note that ``outcome`` is in the spool and in ``tally``; now and then, save."""
        if outcome.error is not None:
            self._errors.append(outcome.error)
        if time.monotonic() - self._saved_at >= CHECKPOINT_SECONDS:
            self.save(tally)

    def save(self, tally: Tally) -> None:
        """Write a checkpoint."""
        sync(self.spool)
        now = time.monotonic()
        self._seconds += now - self._saved_at
        self._saved_at = now
        state = {"size": self.spool.tell(), "seconds": round(self._seconds), "errors": self._errors}
        self._append(asdict(tally) | state)
        self._errors = []

    @property
    def precious(self) -> bool:
        """Whether too much work is in the folder to throw it away unasked."""
        return self._seconds >= PRECIOUS_SECONDS

    def close(self, *, keep: bool) -> None:
        """Release the folder, and remove it unless it is to be resumed."""
        for file in (self.spool, self._log):
            with suppress(OSError):  # on a full disk, what is still buffered lies past a checkpoint
                file.close()
        if not keep:
            shutil.rmtree(self.folder, ignore_errors=True)

    def _restart(self, settings: dict[str, str]) -> Tally:
        self._log.truncate(0)
        self.spool.truncate(0)
        self.spool.seek(0)
        self._append({"version": VERSION, "settings": settings})
        return Tally()

    def _append(self, entry: dict[str, Any]) -> None:
        self._log.write(json.dumps(entry).encode() + b"\n")
        sync(self._log)

    def _read(self) -> tuple[dict[str, Any], dict[str, Any], int]:
        """The first line, the last checkpoint, and the offset at which that ends."""
        head: dict[str, Any] = {}
        last: dict[str, Any] = {}
        whole = 0
        self._log.seek(0)
        for line in self._log:
            try:
                entry = json.loads(line)
            except ValueError:
                break
            if not (line.endswith(b"\n") and isinstance(entry, dict)):
                break
            if not whole:
                head = entry
            elif head.get("version") == VERSION and entry.keys() >= _CHECKPOINT_KEYS:
                last = entry
            else:
                break
            whole += len(line)
        return head, last, whole

    def _refusal(self, cause: str, remedy: str) -> SetupError:
        return SetupError(describe(self._target, None, cause, remedy))


_CHECKPOINT_KEYS = {*asdict(Tally()), "size", "seconds", "errors"}


def sync(file: BinaryIO) -> None:
    """Return when what was written to ``file`` is on the disk."""
    file.flush()
    os.fsync(file.fileno())


def _lock(file: BinaryIO) -> bool:
    """False if another process holds the lock. Where there are no locks, go on without."""
    if sys.platform != "win32":
        import fcntl

        try:
            fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except OSError as error:
            return not isinstance(error, BlockingIOError)
    return True
