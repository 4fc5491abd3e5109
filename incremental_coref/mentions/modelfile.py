"""Trained models as JSON: plain data with a version and a kind, checked as it is read.

Nothing in a model is run. A model that passes the checks cannot make a pass fail or loop.
"""

from __future__ import annotations

import json
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from incremental_coref.errors import ProfileError, describe
from incremental_coref.profiles.profile import ModelFile

VERSION = 1

_LARGEST = 1e9


def dump(model: dict[str, Any]) -> bytes:
    """Return a model's file, with one line for each entry of a list or mapping."""
    lines = []
    for key, value in {"version": VERSION, **model}.items():
        text = _json(value)
        if value and isinstance(value, dict):
            text = "{\n" + ",\n".join(f"{_json(k)}:{_json(v)}" for k, v in value.items()) + "}"
        elif value and isinstance(value, list):
            text = "[\n" + ",\n".join(map(_json, value)) + "]"
        lines.append(f"{_json(key)}:{text}")
    return ("{" + ",\n".join(lines) + "}\n").encode()


def _json(value: object) -> str:
    return json.dumps(value, separators=(",", ":"), allow_nan=False)


@contextmanager
def reading(file: ModelFile, *kinds: str) -> Iterator[dict[str, Any]]:
    """Give a model's data to a block, and report what the block stumbles on as the file's fault."""
    remedy = "Write it again with 'incremental-coref train'."
    try:
        data = json.loads(file.content)
        if not isinstance(data, dict):
            raise ValueError("it is no JSON object")
        if (version := position(data["version"], 10**9)) > VERSION:
            remedy = "Upgrade incremental-coref."
            raise ValueError(f"format version {version} is newer than version {VERSION}")
        if data["kind"] not in kinds:
            remedy = f"Name a model of the kind {' or '.join(kinds)}."
            raise ValueError(f"its kind is {data['kind']!r:.40}")
        yield data
    except (ValueError, TypeError, AttributeError, LookupError, RecursionError) as error:
        cause = f"it lacks {error}" if isinstance(error, KeyError) else str(error)
        message = describe(file.path, None, f"this model cannot be used: {cause}", remedy)
        raise ProfileError(message) from None


def number(value: Any) -> float:
    """Check a weight."""
    if type(value) not in (int, float) or not -_LARGEST <= value <= _LARGEST:
        raise ValueError(f"{value!r:.40} is no weight")
    return float(value)


def position(value: Any, end: int, start: int = 0) -> int:
    """Check an index."""
    if type(value) is not int or not start <= value < end:
        raise ValueError(f"{value!r:.40} is no whole number from {start} to {end - 1}")
    return value


def text(value: Any) -> str:
    """Check a name."""
    if not isinstance(value, str):
        raise ValueError(f"{value!r:.40} is no name")
    return value
