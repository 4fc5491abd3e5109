"""A trained profile as files. It states its searches in full, so it outlives the templates."""

from __future__ import annotations

import json
import tempfile
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple

from incremental_coref.errors import SetupError
from incremental_coref.profiles.files import FOLDER_PROFILE, PRECISION, RULES, TABLES, find
from incremental_coref.profiles.yamlfile import Section, dump
from incremental_coref.training.hybrid.grid import Choice
from incremental_coref.training.hybrid.study import Study

HEADER = "# Written by 'incremental-coref train'.\n"


class Layout(NamedTuple):
    """How a profile names its tables, and the folder of its models."""

    salience: str = "./salience.yaml"
    confidence: str = "./precision.yaml"
    models: str = "."


class Trained(NamedTuple):
    """The content of the profile, of its tables, and by name of its models."""

    profile: bytes
    salience: bytes
    precision: bytes
    models: dict[str, bytes]


def trained(
    study: Study, choice: Choice, description: str, origin: dict[str, str], layout: Layout
) -> Trained:
    """Fit a choice on all the gold. ``origin`` goes into every file, with its ``licence``."""
    precision, profile = study.precision(choice), study.profile(choice)
    models = {search.name: search.model for search in profile.searches if search.model}
    searches = {
        name: search | ({"model": f"{layout.models}/{models[name].path}"} if name in models else {})
        for type, one in choice.items()
        for name, search in study.methods.searches(type, one).items()
    }
    base = Section("the profile", study.base.settings)
    taggers = {name: f"{layout.models}/{model.path}" for name, model in profile.taggers.items()}
    used = json.dumps(searches)
    lists = {"listed_phrases": "listed_anaphor", "listed_heads": "listed_head"}
    words = {name: of for name, of in study.preparation.words().items() if lists[name] in used}
    settings = {
        "version": "1",
        "description": description,
        "extends": [_name(study.base.path, RULES), "words/hybrid"],
        "salience": [layout.salience, *(_name(t, TABLES) for t in base.names("salience"))],
        "confidence": [layout.confidence, *(_name(t, PRECISION) for t in base.names("confidence"))],
        "mentions": {"taggers": taggers} if taggers else {},
        "searches": {name: _filled(search) for name, search in searches.items()},
        "words": words,
    }
    licence = f"# {origin['licence']}\n" if "licence" in origin else ""
    chosen = "".join(f"# {type}: {one}\n" for type, one in choice.items())
    counted = study.preparation.salience()
    salience = replace(counted, origin=origin | counted.origin)
    note = f'{{"origin":{json.dumps(origin)},\n'.encode()
    return Trained(
        (HEADER + licence + chosen + dump(_filled(settings))).encode(),
        (licence + salience.dump()).encode(),
        (licence + replace(precision, origin=origin).dump()).encode(),
        {str(m.path): note + m.content[1:] for m in (*profile.taggers.values(), *models.values())},
    )


def _name(name: str | Path, shipped: Path) -> str:
    """Name a shipped file by its name, and any other by its whole path."""
    path = find(name, shipped, "file").resolve()
    return path.stem if path.parent == shipped else str(path)


def _filled(settings: dict[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in settings.items() if value}


def check(folder: Path) -> None:
    """Refuse a place that cannot be written, or that holds anything but an earlier training."""
    if folder.exists() and not folder.is_dir():
        raise SetupError(f"{folder} is a file. Name a folder for the profile and its models.")
    profile = folder / FOLDER_PROFILE
    earlier = profile.is_file() and profile.read_bytes().startswith(HEADER.strip().encode())
    if folder.is_dir() and not earlier and any(folder.iterdir()):
        raise SetupError(f"{folder} holds other files than a trained profile. Name a new folder.")
    existing = next(place for place in (folder, *folder.resolve().parents) if place.exists())
    try:
        tempfile.TemporaryFile(dir=existing).close()
    except OSError as error:
        raise SetupError(f"{folder} cannot be written ({error.strerror}). Name another.") from None


def write(folder: Path, files: Trained, grid: str) -> None:
    """Write a profile's folder. Nothing in it is replaced until every file has been drafted."""
    layout = Layout()
    contents = {
        **files.models,
        layout.salience: files.salience,
        layout.confidence: files.precision,
        "grid.tsv": grid.encode(),
        FOLDER_PROFILE: files.profile,
    }
    folder.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=folder, prefix=".") as drafts:
        for name, content in contents.items():
            Path(drafts, name).write_bytes(content)
        for name in contents:
            Path(drafts, name).replace(folder / name)
