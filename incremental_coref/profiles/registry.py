"""The names by which a profile calls Python functions."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from functools import cache, partial
from typing import Any, Generic, TypeVar

from incremental_coref.errors import SetupError
from incremental_coref.profiles.yamlfile import known

PLUGINS = "incremental_coref.plugins"

F = TypeVar("F", bound=Callable[..., Any])
G = TypeVar("G", bound=Callable[..., Any])


class Registry(Generic[F]):
    """Functions of one kind. Used as a decorator, it files a function under its own name."""

    def __init__(self, kind: str) -> None:
        self.kind = kind
        self.functions: dict[str, F] = {}
        self._built_in: set[str] = set()

    def __call__(self, function: G) -> G:
        self.add(function.__name__, function)
        self._built_in.add(function.__name__)
        return function

    def add(self, name: str, function: Any) -> None:
        """File a function. One of the user's may be replaced, a built-in one may not."""
        if name in self._built_in:
            raise SetupError(f"'{name}' is a built-in {self.kind}. Choose another name.")
        self.functions[name] = function

    def get(self, name: str, at: str | None = None) -> F:
        """Return a function, or raise an error at the place that names it."""
        if name not in self.functions:
            _load_plugins()
        return self.functions[known(name, self.functions, self.kind, at)]


@cache
def _load_plugins() -> None:
    from importlib.metadata import entry_points

    for plugin in entry_points(group=PLUGINS):
        plugin.load()


def _opposite(predicate: Callable[..., bool], *arguments: Any) -> bool:
    return not predicate(*arguments)


def predicates(
    registry: Registry[Any], entries: Iterable[str], at: str | None = None
) -> tuple[tuple[str, Callable[..., bool]], ...]:
    """Return the predicates that a profile's list names, each with its entry; ``not`` negates."""
    found: list[tuple[str, Callable[..., bool]]] = []
    for entry in entries:
        name = entry.removeprefix("not ").strip()
        predicate = registry.get(name, at or entry)
        found.append(
            (str(entry), partial(_opposite, predicate) if entry.startswith("not ") else predicate)
        )
    return tuple(found)
