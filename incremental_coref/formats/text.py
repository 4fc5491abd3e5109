"""Plain text: a file is one document, named by its stem. Output is the rewritten text."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass

from incremental_coref.document import Document
from incremental_coref.formats.streams import Input, whole_text
from incremental_coref.formats.writer import Writer
from incremental_coref.resolution import Resolution


def read(input: Input) -> Iterator[Document]:
    """Yield the file's text, exactly as it is."""
    yield Document(whole_text(input), input.stem)


@dataclass(frozen=True)
class RewrittenWriter(Writer):
    """Writes the text with names in place of pronouns, and a blank line between documents."""

    nominals: bool = False
    protect_terms: bool = False
    extension = ".txt"
    separator = "\n\n"

    def render(self, resolution: Resolution) -> str:
        """Return the rewritten text, with nothing added."""
        from incremental_coref.render.rewrite import rewrite

        protect = resolution.document.terms if self.protect_terms else ()
        return rewrite(resolution, nominals=self.nominals, protect=protect).text
