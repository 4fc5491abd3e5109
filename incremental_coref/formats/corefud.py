"""Write CoNLL-U with CorefUD's ``Entity=`` and ``SplitAnte=``.

CoNLL-U input comes back line for line. Coreference that it held is renamed (``EntityInInput=``),
so that no scorer takes it for ours. Entity ids must be unique in a file, not only in a document,
so they start with a number made from the document.
"""

from __future__ import annotations

import hashlib
import re
from itertools import pairwise

from incremental_coref.document import Document, Sentence, Token
from incremental_coref.formats import conllu
from incremental_coref.formats.brackets import Grid, bracket_cells
from incremental_coref.formats.conllu_trees import DEPREL, HEAD, LEMMA, MISC
from incremental_coref.formats.lines import Record
from incremental_coref.formats.writer import UNNAMED, Writer, on_one_line
from incremental_coref.resolution import Resolution

_DECLARATION = "# global.Entity = eid-etype-head-other"
_COREFERENCE = re.compile(r"^(Entity|SplitAnte|Split|Bridge)=")


class CoNLLUWriter(Writer):
    """Writes trees and coreference."""

    extension = ".conllu"

    def render(self, resolution: Resolution) -> str:
        """Return one document."""
        document = resolution.document
        grid = document.source if isinstance(document.source, conllu.Source) else _new(document)
        if not grid.sentences:
            return ""  # the format has no place for a document without a sentence
        digest = hashlib.sha256(repr((document.id, document.text)).encode()).hexdigest()
        prefix = f"e{int(digest, 16) % 10**12:012}"
        cells = bracket_cells(
            resolution, grid, lambda id, head: (f"{prefix}{id}--{head}", f"{prefix}{id}")
        )
        added = {index: [f"Entity={''.join(cell)}"] for index, cell in cells.brackets.items()}
        for entity in resolution.entities:
            parts = [f"{prefix}{p}<{prefix}{entity.id}" for p in entity.parts if p in cells.first]
            if len(parts) > 1 and entity.id in cells.first:
                added[cells.first[entity.id]].append(",".join(parts))
        lines = _with_coreference(_with_trees(grid, document), added)
        text = "\n".join(_with_header(lines, document.id or UNNAMED))
        return re.sub(r"\n\s*\n", "\n\n", text.strip()) + "\n\n"


def _with_trees(grid: Grid, document: Document) -> list[str]:
    """Return the lines, with our parse in the empty columns of sentences that had no tree."""
    lines = list(grid.record.lines)
    for words, sentence in zip(grid.sentences, document.sentences or (), strict=False):
        if conllu.columns(lines[words[0][0]])[HEAD] == "_" and len(words) == len(sentence.tokens):
            for (index, _), token in zip(words, sentence.tokens, strict=True):
                row = conllu.columns(lines[index])
                for column, cell in enumerate(_parse(token), LEMMA):
                    row[column] = cell if row[column] == "_" or column == DEPREL else row[column]
                lines[index] = "\t".join(row)
    return lines


def _with_coreference(lines: list[str], added: dict[int, list[str]]) -> list[str]:
    from_us = _DECLARATION in lines and any("EntityInInput" in line for line in lines)
    for index, line in enumerate(lines):
        if line.startswith("#") or not line.strip():
            renamed = line.replace("global.Entity", "global.EntityInInput", 1)
            lines[index] = renamed if conllu.ENTITY_FIELDS.match(line) else line
            continue
        row = conllu.columns(line)
        items = [
            _COREFERENCE.sub(r"\1InInput=", item)
            for item in row[MISC].split("|")
            if item != "_" and not (from_us and _COREFERENCE.match(item))
        ]
        entity, *splits = added.get(index, [""])
        ours = [entity, f"SplitAnte={','.join(splits)}" if splits else ""]
        lines[index] = "\t".join([*row[:MISC], "|".join(filter(None, ours + items)) or "_"])
    stale = _DECLARATION.replace("Entity", "EntityInInput")
    if from_us:
        lines.remove(stale)
    return lines


def _with_header(lines: list[str], id: str) -> list[str]:
    """Name the document, and declare the fields of ``Entity=`` right after."""
    at = next((i for i, line in enumerate(lines) if conllu.NEWDOC.match(line)), None)
    if at is None:
        at = next(
            i for i, line in enumerate(lines) if line.strip() and "global.columns" not in line
        )
        lines.insert(at, f"# newdoc id = {on_one_line(id)}")
    return [*lines[: at + 1], _DECLARATION, *lines[at + 1 :]]


def _new(document: Document) -> Grid:
    """Return a document from another format. ``TokenRange`` leads back to its text."""
    lines: list[str] = []
    sentences = []
    name = "_".join((document.id or UNNAMED).replace("/", " ").split())
    for number, sentence in enumerate(document.sentences or (), 1):
        forms = [_cell(token.text) for token in sentence.tokens]
        spaced = [*(a.end != b.start for a, b in pairwise(sentence.tokens)), True]
        text = "".join(form + " " * space for form, space in zip(forms, spaced, strict=True))
        lines += _comments(sentence, f"{name}-{number}", text.rstrip())
        words = []
        for position, (token, form) in enumerate(zip(sentence.tokens, forms, strict=True)):
            words.append((len(lines), (token.start, token.end)))
            misc = "SpaceAfter=No|" * (not spaced[position]) + "TokenRange={}:{}".format(
                *words[-1][1]
            )
            lines.append("\t".join([str(position + 1), form, *_parse(token), "_", misc]))
        lines.append("")
        sentences.append(tuple(words))
    return Grid(Record(1, lines), tuple(sentences))


def _comments(sentence: Sentence, id: str, text: str) -> list[str]:
    paragraph = ["# newpar"] if sentence.starts_paragraph else []
    speaker = [f"# speaker = {_cell(sentence.speaker)}"] if sentence.speaker else []
    return [*paragraph, f"# sent_id = {id}", *speaker, f"# text = {text}"]


def _parse(token: Token) -> list[str]:
    """Return the columns from LEMMA to DEPREL."""
    cells = (token.lemma, token.upos, token.xpos, token.feats, str(token.head + 1), token.deprel)
    return [_cell(cell) for cell in cells]


def _cell(text: str) -> str:
    return " ".join(text.split()) or "_"
