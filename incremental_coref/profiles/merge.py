"""Lay a profile over those that it ``extends``.

Mappings merge key by key. Any other value replaces the inherited one, except that a list may be
edited with ``{add: [...], remove: [...]}``. Inherited keys keep their order; a new key goes before
the inherited key that follows it in its own file, or else last.
"""

from __future__ import annotations

from pathlib import Path
from typing import Any

from incremental_coref.profiles import yamlfile
from incremental_coref.profiles.files import RULES, find
from incremental_coref.profiles.yamlfile import Section, is_off, known, located, mistake

VERSION = 1
MAX_FILES = 64


def read_merged(path: Path) -> dict[str, Any]:
    """Return the settings of a profile with all that it inherits."""
    merged: dict[str, Any] = {}
    for layer in _layers(path.resolve(), path, (), set()):
        merged = _merge(merged, layer)
    return merged


def _layers(
    real: Path, path: Path, below: tuple[Path, ...], seen: set[Path]
) -> list[dict[str, Any]]:
    seen.add(real)
    own = Section(located("the profile", path), yamlfile.read(path))
    own.check_version(VERSION)
    layers = []
    for name in own.names("extends"):
        parent = find(name, RULES, "profile")
        if parent.resolve() in (*below, real):
            raise mistake(name, f"extending '{name}' leads in a circle", "Extend another profile.")
        if len(seen) >= MAX_FILES:
            raise mistake(name, f"over {MAX_FILES} files extend each other", "Join some of them.")
        if parent.resolve() not in seen:
            layers += _layers(parent.resolve(), parent, (*below, real), seen)
    return [*layers, {key: value for key, value in own.data.items() if key != "extends"}]


def _merge(base: dict[str, Any], over: dict[str, Any]) -> dict[str, Any]:
    order = list(base)
    fresh: list[str] = []
    for key in over:
        if key in base:
            at = order.index(key)
            order[at : at + 1] = [*fresh, key]
            fresh = []
        else:
            fresh.append(key)
    return {
        key: _value(key, base.get(key), over[key]) if key in over else base[key]
        for key in order + fresh
    }


def _value(key: str, old: Any, new: Any) -> Any:
    if not isinstance(new, dict):
        return new
    edits = bool(new) and all(k in ("add", "remove") for k in new)
    if isinstance(old, list) or (edits and not isinstance(old, dict)):
        edit = Section(key, new, ("add", "remove"))
        items = old if isinstance(old, list) else [] if old is None or is_off(old) else [old]
        names = [item for item in items if isinstance(item, str)]
        removed = {known(name, names, f"entry of '{key}'") for name in edit.names("remove")}
        kept = [name for name in names if name not in removed]
        return kept + [name for name in edit.names("add") if name not in kept]
    return _merge(old if isinstance(old, dict) else {}, new)
