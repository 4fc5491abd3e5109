"""Parse with a Stanza pipeline, from models that are already on disk: nothing is downloaded."""

from __future__ import annotations

import json
import re
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import stanza

from incremental_coref.errors import SetupError
from incremental_coref.parsers.base import Parse, Parser, Run
from incremental_coref.parsers.foreign import first_line, naturalise
from incremental_coref.parsers.hosts import stanza_spans, stanza_words

PROCESSORS = ["tokenize", "pos", "lemma", "depparse"]
PREFERRED = ["genia", "craft", "default"]
# The folder that Stanza keeps each kind of file in, and how its trainers end the file's name.
FILE_ENDINGS = {
    "tokenize": "tokenizer.pt",
    "mwt": "mwt_expander.pt",
    "pos": "tagger.pt",
    "lemma": "lemmatizer.pt",
    "depparse": "parser.pt",
    "pretrain": "pretrain.pt",
    "forward_charlm": "forward_charlm.pt",
    "backward_charlm": "backward_charlm.pt",
}


class StanzaParser(Parser):
    """Stanza's tokens, sentences, tags and trees. ``model`` is a package name or a folder."""

    def __init__(self, model: str) -> None:
        super().__init__()
        folder = Path(model)
        # A folder that only shares its name with a package, such as a corpus, is not a model.
        if re.fullmatch(r"[\w-]+", model) and not any(folder.rglob("*.pt")):
            self._pipeline = _from_package(model, Path(stanza.resources.common.DEFAULT_MODEL_DIR))
        elif (folder / "resources.json").is_file():
            self._pipeline = _from_package(None, folder)
        else:
            self._pipeline = _from_files(folder)

    def _parse(self, text: str, runs: list[Run]) -> list[Parse]:
        if runs[0].tokens is not None:
            return self._parse_tokens(text, runs)
        views = [run.visible(text) for run in runs]
        docs = iter(self._pipeline.bulk_process([visible for visible, _ in views if visible]))
        return [_read(text, next(docs), *view) if view[0] else [] for view in views]

    def _parse_tokens(self, text: str, runs: list[Run]) -> list[Parse]:
        tokens = [run.words(text) for run in runs]
        rows = [[{"id": i, "text": text[a:b]} for i, (a, b) in enumerate(t, 1)] for t in tokens]
        doc = self._pipeline(stanza.Document(rows), processors=PROCESSORS[1:])
        return [
            [naturalise(text, stanza_words(part, spans), keep_tokens=True)]
            for part, spans in zip(doc.sentences, tokens, strict=True)
        ]


def _read(text: str, doc: Any, visible: str, offsets: list[int]) -> Parse:
    found = stanza_spans(visible, [token for part in doc.sentences for token in part.tokens])
    spans = ((offsets[start], offsets[end - 1] + 1) for start, end in found)
    parse = (stanza_words(part, [next(spans) for _ in part.tokens]) for part in doc.sentences)
    return [kept for words in parse if (kept := naturalise(text, words))]


def _from_package(package: str | None, folder: Path) -> Any:
    """Load from a folder that ``stanza.download`` filled; with no name, the best that it has."""
    present = _packages(folder)
    name = package or (present or PREFERRED)[0]
    place = "" if package else f", model_dir={folder.as_posix()!r}"
    download = f"import stanza; stanza.download('en', package={name!r}{place})"
    remedy = f'Download it with: python -c "{download}"'
    if name not in present:
        raise SetupError(f"The Stanza package {name!r} is not in {folder}. {remedy}")
    return _pipeline(folder, remedy, package=name, processors=PROCESSORS)


def _packages(folder: Path) -> list[str]:
    """List the English packages whose parser is on disk, the preferred ones first."""
    files = sorted(path.stem for path in folder.glob("en/depparse/*.pt"))
    try:
        listed = json.loads((folder / "resources.json").read_bytes())["en"].get("packages", {})
        named = [name for name, models in listed.items() if models.get("depparse") in files]
    except (OSError, ValueError, LookupError, AttributeError, TypeError):
        return []
    return [name for name in PREFERRED if name in named + files] + named + files


def _from_files(folder: Path) -> Any:
    """Load the files that Stanza's trainers wrote."""
    remedy = "Give a folder with one Stanza tokenizer, tagger and parser, or a package's name."
    paths = sorted(folder.rglob("*.pt"))
    files = {}
    for kind, ending in FILE_ENDINGS.items():
        found = [p for p in paths if p.name.endswith(ending)]
        found = found or [p for p in paths if kind in (p.parent.name, p.stem)]
        if len(found) > 1 or (not found and kind in ("tokenize", "pos", "depparse")):
            raise SetupError(f"{folder}: {len(found) or 'no'} {kind} models here. {remedy}")
        if found:
            files[kind] = str(found[0])
    processors = [kind for kind in (*PROCESSORS, "mwt") if kind in files]
    options: dict[str, Any] = {f"{kind}_model_path": files[kind] for kind in processors}
    for kind in files.keys() - processors:
        options |= {f"{user}_{kind}_path": files[kind] for user in ("pos", "lemma", "depparse")}
    options["lemma_use_identity"] = "lemma" not in files
    with TemporaryDirectory() as scratch:
        index = Path(scratch, "resources.json")  # Stanza insists on one
        index.write_text('{"en": {"packages": {}, "tokenize": {}}}', encoding="utf-8")
        return _pipeline(folder, remedy, processors=PROCESSORS, resources_filepath=index, **options)


def _pipeline(folder: Path, remedy: str, **options: Any) -> Any:
    try:
        return stanza.Pipeline("en", str(folder), download_method=None, verbose=False, **options)
    except Exception as error:  # a missing or damaged file surfaces as any of a dozen types
        raise SetupError(
            f"The Stanza models in {folder} cannot be loaded: {first_line(error)}. {remedy}"
        ) from error
