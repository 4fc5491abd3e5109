"""Settings for a process that is wholly ours: the command or a worker, never a user's program."""

from __future__ import annotations

import atexit
import gc

# One BLAS thread: the matrices are too small to share, and workers would fight over the cores.
ONE_THREAD = {f"{library}_NUM_THREADS": "1" for library in ("OMP", "OPENBLAS", "MKL", "BLIS")}
ONE_THREAD["VECLIB_MAXIMUM_THREADS"] = "1"

_YOUNG_OBJECTS = 50_000  # Python's own 700 has it search spaCy's modules again and again


def collect_rarely() -> None:
    """Look for reference cycles less often, and not at all at exit."""
    gc.set_threshold(_YOUNG_OBJECTS)
    atexit.register(gc.freeze)
