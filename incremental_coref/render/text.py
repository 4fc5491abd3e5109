"""Make a user's text fit to be shown."""

from __future__ import annotations

import re
from collections.abc import Mapping

# Control codes but tab and line ends, direction overrides, and what UTF-8 or XML cannot hold.
_UNSAFE = re.compile(
    "[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]"
)


def visible(text: str) -> str:
    """Replace each character that would act or break rather than show, keeping the length."""
    return _UNSAFE.sub(lambda match: " " if match[0].isspace() else "\ufffd", text)


def one_line(text: str, limit: int = 60) -> str:
    """Return visible text on one line, with its middle cut out if it is longer than ``limit``."""
    if len(text) > limit:
        text = f"{text[: limit // 2]}…{text[1 - limit // 2 :]}"
    return " ".join(visible(text).split())


def features(prototype: Mapping[str, str]) -> str:
    """List what is known of a mention or set: ``singular, protein``. Third person is implied."""
    return visible(", ".join(value for value in prototype.values() if value not in ("", "third")))


def counted(number: int, noun: str, plural: str = "") -> str:
    """Word a count: ``1 link``, ``2,000 links``."""
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"
