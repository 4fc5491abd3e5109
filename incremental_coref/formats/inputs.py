"""Turn the paths that a user names into inputs, in an order that depends on names alone."""

from __future__ import annotations

import os
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

from incremental_coref.errors import InputError
from incremental_coref.formats.detection import SUFFIXES, by_content, detect
from incremental_coref.formats.streams import (
    STANDARD_INPUT,
    UNKNOWN,
    Input,
    opened,
    plain,
    suffix_of,
)

_STANDOFF = {".a1": "bionlp", ".ann": "brat", ".a2": "bionlp"}
_BESIDE_TEXT = ("text", "bionlp", "brat")


def find(
    paths: Iterable[str | os.PathLike[str]], format: str | None, *, lone: bool = False
) -> Iterator[Input]:
    """Yield the inputs. With ``lone``, standoff files in a folder count without their text."""
    named = [Path(path) for path in paths]
    for path in named:
        if path != STANDARD_INPUT and not os.path.exists(path):  # noqa: PTH110 (never raises)
            remedy = "Check the path; a string to resolve goes after --text."
            raise Input(path).error(None, "no such file or folder", remedy)
    taken = set(named)
    for path in named:
        if path == STANDARD_INPUT or not (path.is_file() or path.is_dir()):
            yield Input(path, format or UNKNOWN)
        elif path.is_dir():
            yield from _in_folder(path, format, lone)
        elif suffix_of(path) not in _STANDOFF:
            yield _input(path, format)
        elif (text := _beside(path, ".txt")) is None or text not in taken:
            taken.add(text or path)
            yield _input(text or path, format or _STANDOFF[suffix_of(path)])


@contextmanager
def identified(input: Input) -> Iterator[Input]:
    """Give the input with its format known, which for a pipe means opening it."""
    if input.format != UNKNOWN:
        yield input
        return
    with opened(input) as (head, pipe):
        yield replace(pipe, format=detect(head, suffix_of(input.path)))


def _beside(path: Path, suffix: str) -> Path | None:
    stem = plain(path).stem
    names = (stem + suffix, stem + suffix + ".gz", stem + suffix.upper())
    return next(filter(os.path.isfile, map(path.with_name, names)), None)


def _head(path: Path) -> str:
    try:
        with opened(Input(path)) as (head, _):
            return head
    except InputError:  # reading the input reports it
        return ""


def _input(path: Path, format: str | None) -> Input:
    beside = {suffix: file for suffix in _STANDOFF if (file := _beside(path, suffix))}
    if format is None and beside and suffix_of(path) == ".txt":
        format = _STANDOFF[next(iter(beside))]
    format = format or detect(_head(path), suffix_of(path))
    return Input(path, format, tuple(dict.fromkeys((path, *beside.values()))))


def _in_folder(folder: Path, format: str | None, lone: bool) -> Iterator[Input]:
    empty = True
    for path in _files(folder):
        if input := _member(path, format, lone):
            empty = False
            yield input
    if empty:
        cause = f"the folder holds no {format or 'known'} input files"
        raise Input(folder).error(None, cause, "Name the files themselves, or another folder.")


def _files(folder: Path) -> Iterator[Path]:
    """Walk in sorted order, past hidden names and links to folders."""
    try:
        with os.scandir(folder) as entries:
            names = sorted(entry.name for entry in entries if not entry.name.startswith("."))
    except OSError as error:
        cause = f"cannot be listed ({error.strerror})"
        raise Input(folder).error(None, cause, "Check its permissions.") from None
    for name in names:
        path = folder / name
        if path.is_dir():
            if not path.is_symlink() and name != "__MACOSX":
                yield from _files(path)
        elif path.is_file() or not path.exists():  # reading reports a broken link
            yield path


def _member(path: Path, format: str | None, lone: bool) -> Input | None:
    """Return a folder's file as an input, unless its name and content say that it is none."""
    suffix = suffix_of(path)
    if suffix in _STANDOFF:
        kind = _STANDOFF[suffix]
        wanted = lone and suffix != ".a1" and format in (None, kind) and not _beside(path, ".txt")
        return _input(path, kind) if wanted else None
    usual = None if suffix == ".tsv" else SUFFIXES.get(suffix)
    if format in _BESIDE_TEXT:
        return _input(path, format) if usual == "text" else None
    if usual and format is None:
        return _input(path, None)
    found = by_content(_head(path)) or usual
    return _input(path, found) if found and format in (None, found) else None
