"""Every name that a profile can use, and the way for users to add their own."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from importlib import import_module
from typing import Any, TypeVar

from incremental_coref.discourse.binding import constraint
from incremental_coref.discourse.filters import filter
from incremental_coref.discourse.indexes import index
from incremental_coref.mentions.conditions import condition
from incremental_coref.mentions.finders import finder
from incremental_coref.mentions.spans import stop
from incremental_coref.profiles.registry import Registry
from incremental_coref.selection.features import feature
from incremental_coref.selection.selector import Scoring, selector

__all__ = ["condition", "constraint", "feature", "filter", "finder", "index", "selector", "stop"]

REGISTRIES: tuple[Registry[Any], ...] = (
    *(finder, stop, condition, index),
    *(filter, constraint, selector, feature),
)

# Importing a module files its predicates.
_MODULES = {
    "mentions": "abbreviations articles cataphora everyday parts persons premodifiers species "
    "tagger voices wordings",
    "discourse": "pairs people repetition shapes strings",
    "selection": "learned likeness meaning people relatives renaming salience structure",
}
for _package, _names in _MODULES.items():
    for _name in _names.split():
        import_module(f"incremental_coref.{_package}.{_name}")

F = TypeVar("F", bound=Callable[..., Any])


def register_filter(name: str) -> Callable[[F], F]:
    """Let profiles name a function ``(anaphor, candidate) -> bool`` among their ``filters``."""

    def register(function: F) -> F:
        filter.add(name, function)
        return function

    return register


def register_selector(name: str) -> Callable[[F], F]:
    """Let profiles ``select`` by a function ``(anaphor, candidate) -> float | None``.

    The highest score wins, and of equals the most recent. None refuses the candidate.
    """

    def register(function: F) -> F:
        selector.add(name, partial(Scoring, name, function))
        return function

    return register
