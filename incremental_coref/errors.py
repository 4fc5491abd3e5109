"""The errors that a user can cause and mend. Each message names the place, cause and remedy."""

from __future__ import annotations


class CorefError(Exception):
    """Base of every error that the package raises on purpose."""


class InputError(CorefError, ValueError):
    """A text, file or record cannot be read."""


class ProfileError(CorefError, ValueError):
    """A profile, word list, table or trained model is wrong."""


class SetupError(CorefError):
    """An option is wrong, or an extra or a parser model is missing."""


def describe(source: object, place: str | None, cause: str, remedy: str) -> str:
    """Word a message the one way: ``notes.a1, line 3: cause. Remedy.``"""
    where = f"{source}, {place}" if place else f"{source}"
    return f"{where}: {cause.rstrip('.')}. {remedy}"
