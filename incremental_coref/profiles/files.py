"""Find a profile or table, by the name of a shipped one or by its path."""

from __future__ import annotations

import os
from pathlib import Path

from incremental_coref.profiles.yamlfile import Text, known, mistake

_PACKAGE = Path(__file__).resolve().parents[1]
_ROOT = _PACKAGE if (_PACKAGE / "rules").is_dir() else _PACKAGE.parent  # a wheel, or a checkout

RULES = _ROOT / "rules"
TABLES = _ROOT / "salience_tables"
PRECISION = TABLES / "precision"
FOLDER_PROFILE = "profile.yaml"


def shipped(folder: Path) -> list[str]:
    """Name the files that are shipped in ``folder``."""
    return sorted(path.stem for path in folder.glob("*.yaml"))


def find(name: str | os.PathLike[str], folder: Path, kind: str) -> Path:
    """Return the file that ``name`` means.

    A shipped name comes first. A path that a file states is relative to that file, and a folder
    stands for its ``profile.yaml``.
    """
    path = Path(name).expanduser()
    if isinstance(name, Text) and name.file:
        path = name.file.parent / path
    inside = isinstance(name, str) and not name.startswith((".", "/"))
    options = [folder / f"{name}.yaml"] * inside + [path, path / FOLDER_PROFILE]
    for option in options:
        if os.path.exists(option) and not os.path.isdir(option):  # noqa: PTH110, PTH112 (never raise)
            return option
    at = name if isinstance(name, str) else str(name)
    if not Path(name).suffix and os.sep not in at:
        known(at, shipped(folder), kind)
    remedy = f"Give the path of a YAML file, or one of {', '.join(shipped(folder))}."
    raise mistake(at, f"there is no {kind} at {path}", remedy)
