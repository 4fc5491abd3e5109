"""The ``incremental-coref`` command.

A command's module imports typer and ``console`` at its top and the rest inside the command, so
that ``--help`` loads nothing heavy.
"""

from __future__ import annotations

from incremental_coref.batch.tuning import collect_rarely


def main() -> None:
    """Run the command line."""
    collect_rarely()
    from incremental_coref.cli.app import app

    app(prog_name="incremental-coref")
