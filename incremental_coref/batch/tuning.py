"""Settings for a process that is wholly ours: the command or a worker, never a user's program."""

from __future__ import annotations

import atexit
import gc
import sys
from importlib import import_module

# One BLAS thread: the matrices are too small to share, and workers would fight over the cores.
ONE_THREAD = {f"{library}_NUM_THREADS": "1" for library in ("OMP", "OPENBLAS", "MKL", "BLIS")}
ONE_THREAD["VECLIB_MAXIMUM_THREADS"] = "1"

_YOUNG_OBJECTS = 50_000  # Python's own 700 has it search spaCy's modules again and again


def tune_process() -> None:
    """Look for reference cycles less often and not at exit, and load PyTorch only if needed."""
    gc.set_threshold(_YOUNG_OBJECTS)
    atexit.register(gc.freeze)
    sys.meta_path.insert(0, _SpacyWithoutTorch())


class _SpacyWithoutTorch:
    """Hides PyTorch from spaCy when it is the built-in parser that imports spaCy.

    spaCy imports PyTorch wherever it is installed, as it is with Stanza. That more than doubles a
    worker's memory, and the built-in parser has no use for it. Anything else may still import it.
    """

    def find_spec(self, name: str, path: object, target: object = None) -> None:
        if name == "incremental_coref.parsers.builtin" and "torch" not in sys.modules:
            sys.modules["torch"] = None  # type: ignore[assignment]
            try:
                import_module("spacy")
            finally:
                del sys.modules["torch"]
