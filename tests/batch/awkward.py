"""A writer that misbehaves as a document's id tells it to, for tests of what workers survive."""

import os
import signal
from dataclasses import dataclass
from io import BytesIO
from pathlib import Path

from incremental_coref import Resolver, formats
from incremental_coref.batch.run import Run
from incremental_coref.batch.work import Work
from incremental_coref.errors import SetupError


@dataclass(frozen=True)
class AwkwardWriter(formats.Writer):
    """Writes each document's id, its process and that process's number of BLAS threads."""

    folder: Path
    extension = ".txt"

    def render(self, resolution):
        died = self.folder / "died"
        if resolution.id == "fatal" or (resolution.id == "fatal-once" and not died.exists()):
            died.touch()
            os.kill(os.getpid(), signal.SIGKILL)
        if resolution.id == "bug":
            raise ZeroDivisionError("by design")
        if resolution.id == "setup":
            raise SetupError("The model is missing.")
        if resolution.id == "chatty":
            print("a library talks", flush=True)
        return f"{resolution.id} {os.getpid()} {os.environ.get('OPENBLAS_NUM_THREADS')}\n"


class Errors(list):
    error = list.append

    def note(self, message):
        pass

    warn = progress = note


def run(path, **options):
    """The lines that a run writes, in columns, and the errors that it reports."""
    errors, stream = Errors(), BytesIO()
    work = Work(Resolver(), AwkwardWriter(path.parent))
    Run(work, formats.find_inputs([path]), errors, **options).to_stream(stream)
    return [line.split() for line in stream.getvalue().decode().splitlines()], errors
