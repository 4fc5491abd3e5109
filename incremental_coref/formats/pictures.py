"""The HTML page and the GraphML graph as output formats."""

from __future__ import annotations

from incremental_coref.document import Document
from incremental_coref.formats.writer import Writer
from incremental_coref.render import graph, html
from incremental_coref.resolution import Resolution


class HTMLWriter(Writer):
    """Writes one self-contained page."""

    extension = ".html"

    def header(self, first: Document | None = None) -> str:
        """Return the top of the page."""
        return html.header()

    def render(self, resolution: Resolution) -> str:
        """Return a document's section."""
        return html.section(resolution)

    def footer(self) -> str:
        """Return the end of the page."""
        return html.footer()


class GraphMLWriter(Writer):
    """Writes the graph of mentions, links and entities."""

    extension = ".graphml"

    def header(self, first: Document | None = None) -> str:
        """Return the declarations."""
        return graph.graphml_header()

    def render(self, resolution: Resolution) -> str:
        """Return a document's nodes and edges."""
        return graph.graphml_section(resolution)

    def footer(self) -> str:
        """Return the closing tags."""
        return graph.graphml_footer()
