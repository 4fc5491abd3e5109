"""What every writer is."""

from __future__ import annotations

import re
from abc import ABC, abstractmethod
from collections.abc import Iterable

from incremental_coref.document import Document
from incremental_coref.resolution import Resolution

UNNAMED = "document"
BREAKS = r"\t\n\x0b\x0c\r\x1c-\x1e\x85\u2028\u2029"


def on_one_line(text: str) -> str:
    """Replace each line break and tab by a space."""
    return re.sub(f"[{BREAKS}]", " ", text)


class Writer(ABC):
    """A stateless, picklable writer of one format.

    A file is ``header(first document)``, then each ``render`` with ``separator`` between them,
    then ``footer()``. A format that is ``per_document`` has no such file, only ``files``.
    """

    extension: str
    per_document = False
    separator = ""

    def header(self, first: Document | None = None) -> str:
        """Return what opens a file. BioC takes its collection's fields from the first document."""
        return ""

    @abstractmethod
    def render(self, resolution: Resolution) -> str:
        """Return one document's part of the file."""

    def footer(self) -> str:
        """Return what closes a file."""
        return ""

    def dumps(self, resolutions: Iterable[Resolution]) -> str:
        """Return a whole file."""
        resolutions = list(resolutions)
        header = self.header(resolutions[0].document if resolutions else None)
        return header + self.separator.join(map(self.render, resolutions)) + self.footer()

    def files(self, resolution: Resolution) -> dict[str, str]:
        """Return the files of one document on its own, by extension."""
        return {self.extension: self.dumps([resolution])}
