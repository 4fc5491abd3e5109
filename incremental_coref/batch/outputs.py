"""Where outcomes go: one stream, one file, or a folder with files for each document.

A file or folder is first written to a spool in the journal's folder, and published when the run is
complete. Publishing can be repeated, so a run that is stopped there can be resumed too.
"""

from __future__ import annotations

import gzip
import json
import os
import shutil
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import BinaryIO

from incremental_coref.batch.guard import Guard, WrongOutput, file_stem
from incremental_coref.batch.journal import Journal, sync
from incremental_coref.batch.work import Outcome
from incremental_coref.formats import Writer


@dataclass(frozen=True)
class Joined:
    """All documents in one stream or file. ``number`` counts the documents written, from 1."""

    writer: Writer

    def expect(self, documents: int) -> None:
        """Refuse several documents in a format that has a file for each."""
        if documents > 1 and self.writer.per_document:
            raise WrongOutput(
                f"A {self.writer.extension} file holds one document, and the input has more. "
                "Write to a folder with -o FOLDER."
            )

    def add(self, file: BinaryIO, outcome: Outcome, number: int) -> None:
        """Write a document, and what comes before it."""
        self.expect(number)
        before = outcome.header if number == 1 else self.writer.separator
        file.write(before.encode() + outcome.content)

    def end(self, file: BinaryIO, written: int) -> None:
        """Write what comes after the last document."""
        file.write((("" if written else self.writer.header()) + self.writer.footer()).encode())

    def publish(self, journal: Journal, target: Path) -> None:
        """Put the spool in the place of ``target``, compressed if its name asks for that."""
        sync(journal.spool)
        finished = journal.spool_path
        if target.suffix == ".gz":
            finished = journal.folder / "output.gz"
            with journal.spool_path.open("rb") as plain, finished.open("wb") as file:
                with gzip.GzipFile("", "wb", 6, file, mtime=0) as packed:
                    shutil.copyfileobj(plain, packed)
                sync(file)
        journal.spool.close()
        if target.exists():
            shutil.copymode(target, finished)
        finished.replace(target)


@dataclass(frozen=True)
class Separate:
    """Files named after each document. The spool holds a JSON line for each."""

    folder: Path
    guard: Guard
    warn: Callable[[str], None]

    def add(self, file: BinaryIO, outcome: Outcome, number: int) -> None:
        """Spool a document's files, once it is clear that they would replace nothing precious."""
        for suffix, content in outcome.files.items():
            self.guard.check(self.folder / (file_stem(outcome.id, number) + suffix), content)
        texts = {suffix: content.decode() for suffix, content in outcome.files.items()}
        file.write(json.dumps([outcome.id, texts]).encode() + b"\n")

    def end(self, file: BinaryIO, written: int) -> None:
        """Nothing follows the last document."""

    def publish(self, journal: Journal, target: Path) -> None:
        """Unpack the spool. A new folder appears at once; into an old one go whole files."""
        stage = journal.folder / "files"
        shutil.rmtree(stage, ignore_errors=True)
        stage.mkdir()
        for name, content in self._files(journal.spool_path, stage):
            self.guard.check(target / name, content)
            (stage / name).write_bytes(content)
        if not target.exists():
            stage.rename(target)
            return
        with os.scandir(stage) as entries:
            for new in map(Path, entries):
                if self.guard.check(target / new.name, new.read_bytes()):
                    new.replace(target / new.name)

    def _files(self, spool: Path, stage: Path) -> Iterator[tuple[str, bytes]]:
        """Name each file. The stage says which names are taken, as its file system sees them."""
        with spool.open("rb") as lines:
            for number, (document_id, texts) in enumerate(map(json.loads, lines), 1):
                stem = file_stem(document_id, number)
                while any((stage / (stem + suffix)).exists() for suffix in texts):
                    stem += f"~{number}"
                if document_id and stem != document_id:
                    self.warn(
                        f"document {number} is written as {stem}, because its id "
                        f"{document_id[:80]!r} is taken or is no file name."
                    )
                yield from ((stem + suffix, text.encode()) for suffix, text in texts.items())
