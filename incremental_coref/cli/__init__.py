"""The ``incremental-coref`` command.

A command's module imports typer and ``console`` at its top and the rest inside the command, so
that ``--help`` loads nothing heavy.
"""

from __future__ import annotations

import os
import signal
import sys
from io import TextIOWrapper

from incremental_coref.batch.tuning import tune_process
from incremental_coref.cli.console import INTERRUPTED, TERMINATED


def main() -> None:
    """Set up the process, and run the command line."""
    tune_process()
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(TERMINATED))  # so that workers are ended
    sys.stdout = sys.stdout or open(os.devnull, "w")  # noqa: PTH123, SIM115 (it was closed)
    if isinstance(sys.stdout, TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # the locale may lack Greek letters
    try:
        from incremental_coref.cli.app import app

        app(prog_name="incremental-coref")
    except KeyboardInterrupt:
        sys.exit(INTERRUPTED)
