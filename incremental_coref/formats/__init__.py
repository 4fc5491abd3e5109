"""Readers and writers. A format's module is imported when it is first used.

A module that reads has ``read(input)``, and ``read_coreference(input, gold)`` if its format
can state any. ``read`` never lets gold mentions or links into a Document's text, terms or trees.
"""

from __future__ import annotations

import os
from collections.abc import Iterable, Iterator
from importlib import import_module
from pathlib import Path
from types import ModuleType

from incremental_coref.document import Document
from incremental_coref.errors import InputError, SetupError
from incremental_coref.formats import inputs
from incremental_coref.formats.alignment import realigned
from incremental_coref.formats.annotation import Annotation
from incremental_coref.formats.streams import Input, plain
from incremental_coref.formats.writer import Writer

__all__ = [
    "INPUT_FORMATS",
    "OUTPUT_FORMATS",
    "Annotation",
    "Input",
    "Writer",
    "find_inputs",
    "format_for_output",
    "get_writer",
    "read",
    "read_annotations",
]

INPUT_FORMATS = (
    *("text", "jsonl", "conllu", "conll2012", "bionlp", "brat"),
    *("bioc-xml", "bioc-json", "pubtator", "pubmed", "jats", "gap"),
)
_WRITERS = {
    "jsonl": "jsonl.JsonLinesWriter",
    "bionlp": "bionlp.BioNLPWriter",
    "brat": "brat.BratWriter",
    "conllu": "corefud.CoNLLUWriter",
    "conll2012": "conll2012.CoNLL2012Writer",
    "bioc-xml": "bioc_xml.BioCXMLWriter",
    "bioc-json": "bioc_json.BioCJSONWriter",
    "gap": "gap.GapWriter",
    "text": "text.RewrittenWriter",
    "html": "pictures.HTMLWriter",
    "graphml": "pictures.GraphMLWriter",
}
OUTPUT_FORMATS = ("pretty", *_WRITERS)
_ENDINGS = {
    "bioc-json": (".bioc.json",),
    "jsonl": (".jsonl", ".ndjson", ".json"),
    "bionlp": (".a2",),
    "brat": (".ann",),
    "conllu": (".conllu",),
    "conll2012": (".conll", ".conll2012", "_conll"),
    "bioc-xml": (".xml",),
    "gap": (".tsv",),
    "text": (".txt",),
    "html": (".html", ".htm"),
    "graphml": (".graphml",),
}


def find_inputs(
    paths: Iterable[str | os.PathLike[str]], format: str | None = None
) -> Iterator[Input]:
    """Yield the inputs in files, folders and "-", lazily and in order.

    Raises InputError for a path that does not exist or a folder without inputs.
    """
    _check_input_format(format)
    return inputs.find(paths, format)


def read(input: Input) -> Iterator[Document | InputError]:
    """Stream an input's documents. A bad record is yielded as its error, and reading goes on."""
    try:
        with inputs.identified(input) as known:
            yield from _module(known.format).read(known)
    except InputError as error:
        yield error.with_traceback(None)


def read_annotations(
    path: str | os.PathLike[str], format: str | None = None, *, gold: Iterable[Annotation] = ()
) -> Iterator[Annotation]:
    """Yield the coreference that a file or folder states, or raise InputError.

    When reading a response, pass the ``gold`` that it answers. A response without text (.a2 files
    alone, GAP answers) takes the text from it, and one whose format does not keep white space
    (CoNLL) is moved to the gold's offsets.
    """
    _check_input_format(format)
    documents = {annotation.document.id: annotation.document for annotation in gold}
    annotated = False
    for found in inputs.find([path], format, lone=True):
        with inputs.identified(found) as input:
            if reader := getattr(_module(input.format), "read_coreference", None):
                annotated = True
                for annotation in reader(input, documents):
                    yield realigned(annotation, documents.get(annotation.document.id))
    if not annotated:
        raise Input(Path(path)).error(
            None,
            "no coreference annotation was found",
            "Give BioNLP, brat, CoNLL-U, CoNLL-2012, BioC, GAP or JSON Lines with links.",
        )


def format_for_output(path: str | os.PathLike[str]) -> str | None:
    """Return the output format that a file's extension stands for, looking past ".gz"."""
    name = plain(Path(path)).name.lower()
    return next((format for format, endings in _ENDINGS.items() if name.endswith(endings)), None)


def get_writer(name: str) -> Writer:
    """Return the writer of any output format but "pretty", which is for terminals."""
    if name not in _WRITERS:
        raise SetupError(f"There is no writer for {name!r}. Choose from {', '.join(_WRITERS)}.")
    module, _, writer = _WRITERS[name].partition(".")
    instance: Writer = getattr(_module(module), writer)()
    return instance


def _check_input_format(name: str | None) -> None:
    if name is not None and name not in INPUT_FORMATS:
        raise SetupError(f"{name!r} is no input format. Choose from {', '.join(INPUT_FORMATS)}.")


def _module(format: str) -> ModuleType:
    return import_module(f"{__name__}.{format.replace('-', '_')}")
