"""Read YAML as plain data in which every scalar remembers its file and line.

Scalars stay strings, so the word "no" is never a boolean; the reader of a setting converts it.
No tag is obeyed. Size, nesting and alias expansion are limited.
"""

from __future__ import annotations

import difflib
import json
import math
from collections.abc import Collection, Iterator
from pathlib import Path
from typing import Any

import yaml

from incremental_coref.errors import ProfileError, describe

MAX_BYTES = 20_000_000
MAX_DEPTH = 32
MAX_VALUES = 1_000_000

_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_BOOLEANS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}


class Text(str):
    """A scalar and its place."""

    file: Path | None = None
    line: int = 0


def mistake(at: str, cause: str, remedy: str) -> ProfileError:
    """Word an error at the place of a scalar or key."""
    if isinstance(at, Text):
        return ProfileError(describe(at.file, f"line {at.line}", cause, remedy))
    return ProfileError(f"{cause[0].upper()}{cause[1:]}. {remedy}")


def known(name: str, valid: Collection[str], kind: str, at: str | None = None) -> str:
    """Return ``name`` if it is valid, or raise an error that offers the nearest valid one."""
    if name in valid:
        return str(name)
    nearest = difflib.get_close_matches(name[:80], sorted(valid), n=1, cutoff=0.0)
    remedy = f"Did you mean '{nearest[0]}'?" if nearest else "Remove it."
    if 1 < len(valid) <= 16:
        remedy += f" The choices are {', '.join(valid)}."
    raise mistake(name if at is None else at, f"unknown {kind} {name[:80]!r}", remedy)


def is_off(value: object) -> bool:
    """Say whether a value switches its setting off: ``false``, ``null`` or nothing."""
    return isinstance(value, str) and value.lower() in ("", "~", "null", "false", "no", "off")


class Section:
    """A mapping whose values are converted and checked as they are read."""

    def __init__(self, at: str, data: object, keys: Collection[str] | None = None) -> None:
        if is_off(data):
            data = {}
        if not isinstance(data, dict):
            raise mistake(at, f"'{at}' is not a mapping", "Write 'key: value' lines below it.")
        self.at = at
        self.data: dict[str, Any] = data
        self._keys: dict[str, str] = {key: key for key in data}
        for key in data if keys is not None else ():
            known(key, keys or (), "key")

    def __iter__(self) -> Iterator[str]:
        return iter(self.data)

    def __contains__(self, key: str) -> bool:
        return key in self.data

    def place(self, key: str) -> str:
        """Return the key as the file has it, for an error message."""
        return self._keys.get(key, self.at)

    def section(self, key: str, keys: Collection[str] | None = None) -> Section:
        """Read a nested mapping, with only these ``keys`` if they are given."""
        return Section(self.place(key), self.data.get(key, {}), keys)

    def text(self, key: str, default: str = "") -> str:
        """Read a scalar; one that is switched off is empty."""
        value: object = self.data.get(key, default)
        if not isinstance(value, str):
            raise self._wrong(key, "a single value")
        return "" if is_off(value) else value

    def flag(self, key: str, default: bool) -> bool:
        """Read true or false."""
        value = self.data.get(key, str(default))
        if not isinstance(value, str) or value.lower() not in _BOOLEANS:
            raise self._wrong(key, "true or false")
        return _BOOLEANS[value.lower()]

    def number(self, key: str, default: float, least: float = -math.inf) -> float:
        """Read a finite number."""
        if key not in self.data:
            return default
        try:
            value = float(self.data[key])
        except (TypeError, ValueError):
            raise self._wrong(key, "a number") from None
        if not math.isfinite(value) or value < least:
            raise self._wrong(key, "a number" + (f" of at least {least}" * math.isfinite(least)))
        return value

    def count(self, key: str, default: int, least: int = 1) -> int:
        """Read a whole number."""
        value = self.number(key, default, least)
        if value != int(value):
            raise self._wrong(key, "a whole number")
        return int(value)

    def names(self, key: str) -> tuple[str, ...]:
        """Read a list of scalars; a single one is a list of one."""
        value = self.data.get(key, [])
        if isinstance(value, str):
            return () if is_off(value) else (value,)
        if not isinstance(value, list) or not all(isinstance(item, str) for item in value):
            raise self._wrong(key, "a list, such as [a, b]")
        return tuple(value)

    def check_version(self, current: int) -> None:
        """Refuse a file of a later format. A file that states none is of the first."""
        version = self.count("version", 1)
        if version > current:
            cause = f"format version {version} is newer than version {current}, which is supported"
            raise mistake(self.place("version"), cause, "Upgrade incremental-coref.")

    def _wrong(self, key: str, wanted: str) -> ProfileError:
        value = self.data[key]
        found = repr(value[:40]) if isinstance(value, str) else "a list or a mapping"
        return mistake(self.place(key), f"'{key}' is {found}", f"Make it {wanted}.")


def located(value: str, file: Path, line: int = 1) -> Text:
    """Give a string a place."""
    text = Text(value)
    text.file, text.line = file, line
    return text


def read(path: Path) -> dict[str, Any]:
    """Read a file that holds one mapping."""
    try:
        with path.open("rb") as file:
            raw = file.read(MAX_BYTES + 1)
    except OSError as error:
        cause = error.strerror or "it cannot be read"
        raise ProfileError(describe(path, None, cause, "Name a readable YAML file.")) from None
    if len(raw) > MAX_BYTES:
        cause = f"it is larger than {MAX_BYTES:,} bytes"
        raise ProfileError(describe(path, None, cause, "Shorten it."))
    try:
        documents = _build(yaml.parse(raw, Loader=_LOADER), path)
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        cause = f"this is not YAML ({error.problem})"
        remedy = "Check the brackets, quotes and indentation (spaces, not tabs) up to here."
        raise mistake(located("", path, line), cause, remedy) from None
    except yaml.YAMLError as error:
        line = raw[: getattr(error, "position", 0)].count(b"\n") + 1
        cause = "this is not UTF-8 text"
        raise mistake(located("", path, line), cause, "Save the file as UTF-8.") from None
    documents = [document for document in documents if document != ""]
    if len(documents) != 1 or not isinstance(documents[0], dict):
        cause = "the file does not hold one mapping" if documents else "the file is empty"
        raise mistake(located("", path), cause, "Write 'key: value' lines.")
    return documents[0]


class _Unquoted(yaml.SafeDumper):
    """Settings are strings, as they were read. This writes "3" and "true" as a person would."""


_Unquoted.yaml_implicit_resolvers = {}


def dump(settings: dict[str, Any]) -> str:
    """Write settings as YAML."""
    plain = json.loads(json.dumps(settings))
    return yaml.dump(plain, Dumper=_Unquoted, sort_keys=False, default_flow_style=None, width=100)


def _build(events: Iterator[Any], path: Path) -> list[Any]:
    items: list[Any] = []
    outer: list[tuple[list[Any], str | None, int]] = []
    anchors: dict[str, tuple[Any, int]] = {}
    size = 0
    for event in events:
        here = located(getattr(event, "value", ""), path, event.start_mark.line + 1)
        anchor, before = getattr(event, "anchor", None), size
        value: Any
        if getattr(event, "tag", None) not in (None, "!", "tag:yaml.org,2002:str"):
            raise mistake(here, f"the tag {event.tag!r} is not supported", "Write plain data.")
        if isinstance(event, yaml.CollectionStartEvent):
            outer.append((items, anchor, size))
            items = []
            if len(outer) > MAX_DEPTH:
                raise mistake(here, f"it is nested over {MAX_DEPTH} deep", "Flatten it.")
            continue
        if isinstance(event, yaml.CollectionEndEvent):
            value = _mapping(items, here) if isinstance(event, yaml.MappingEndEvent) else items
            items, anchor, before = outer.pop()
            size += 1
        elif isinstance(event, yaml.AliasEvent):
            value, expansion = anchors[known(str(anchor), anchors, "anchor", here)]
            anchor, size = None, size + expansion
        elif isinstance(event, yaml.ScalarEvent):
            value, size = here, size + 1
        else:
            continue
        if size > MAX_VALUES:
            cause = f"it expands to more than {MAX_VALUES:,} values"
            raise mistake(here, cause, "Use fewer values or aliases.")
        if anchor:
            anchors[anchor] = value, size - before
        items.append(value)
    return items


def _mapping(items: list[Any], end: Text) -> dict[str, Any]:
    own: dict[str, Any] = {}
    for key, value in zip(items[::2], items[1::2], strict=True):
        if not isinstance(key, str):
            raise mistake(end, "a key is a list or a mapping", "Use a name as the key.")
        if key in own:
            raise mistake(key, f"the key {key!r} is given twice", "Keep one of the two.")
        own[key] = value
    if isinstance(own.get("<<"), dict):
        return {**own.pop("<<"), **own}
    return own
