"""A profile's settings, merged and checked for form.

Names of predicates stay strings here. They keep their file and line, so that the layer which owns
a predicate can report an unknown name at its place.
"""

from __future__ import annotations

import hashlib
import math
import os
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, NamedTuple

from incremental_coref.profiles.files import RULES, find
from incremental_coref.profiles.lexicon import Lexicon
from incremental_coref.profiles.merge import read_merged
from incremental_coref.profiles.tables import (
    PrecisionTable,
    SalienceTable,
    load_precision,
    load_salience,
)
from incremental_coref.profiles.yamlfile import Section, Text, is_off, known, located, mistake
from incremental_coref.resolution import MENTION_TYPES

Names = tuple[str, ...]

_KEYS = (
    *("version", "description", "extends", "salience", "confidence", "mentions", "discourse"),
    *("searches", "unreported", "words", "pronouns", "determiners", "types"),
)
_SEARCH_KEYS = (
    *("anaphors", "when", "window", "index", "limit", "members", "filters", "binding"),
    *("restrict_waiting_list", "select", "features", "minimum", "split", "transparent"),
    *("counted_on", "exclusive", "widen", "model", "rules", "among"),
)
_DISCOURSE_KEYS = ("prototypes", "recent_members", "restrict_waiting_list", "binding")

MAX_MODEL_BYTES = 50_000_000


class ModelFile(NamedTuple):
    """A trained model as it was read. The layer that runs it checks its content."""

    path: Path
    content: bytes


@dataclass(frozen=True)
class SearchSettings:
    """One way of looking for an antecedent. ``docs/profiles.md`` explains each setting."""

    name: str
    anaphors: Names
    when: Names
    window: int | None
    index: str
    limit: int
    recent_members: bool
    filters: Names
    binding: bool
    restrict_waiting_list: bool
    select: str
    features: Names
    minimum: float
    split: bool
    transparent: bool
    counted_on: Names
    exclusive: bool
    widen: bool
    model: ModelFile | None = field(repr=False)
    rules: Names
    among: str


@dataclass(frozen=True)
class Profile:
    """Everything that decides a link. ``settings`` is the merged YAML that it was read from."""

    path: Path
    description: str
    settings: dict[str, Any] = field(repr=False)
    lexicon: Lexicon = field(repr=False)
    salience: SalienceTable = field(repr=False)
    precision: PrecisionTable = field(repr=False)
    taggers: dict[str, ModelFile] = field(repr=False)
    finders: Names
    ignore: dict[str, Names]
    span_labels: Names
    span_stops: Names
    prototypes: bool
    recent_members: int
    restrict_waiting_list: bool
    binding: Names
    searches: tuple[SearchSettings, ...]
    unreported: Names

    @property
    def digest(self) -> str:
        """A digest of the model files that the settings name."""
        models = [*self.taggers.values(), *(s.model for s in self.searches if s.model)]
        return hashlib.sha256(b"\0".join(model.content for model in models)).hexdigest()


def load_profile(name: str | os.PathLike[str], *, tables: bool = True) -> Profile:
    """Read a shipped profile, a file or a folder. Fitting leaves the ``tables`` unread."""
    path = find(name, RULES, "profile")
    top = Section(located("the profile", path), read_merged(path), _KEYS)
    mentions = top.section("mentions", ("taggers", "finders", "ignore", "span"))
    taggers = mentions.section("taggers", ("anaphors", "candidates"))
    ignore = mentions.section("ignore", MENTION_TYPES)
    span = mentions.section("span", ("labels", "stops"))
    discourse = top.section("discourse", _DISCOURSE_KEYS)
    searches = top.section("searches")
    if not searches.data:
        remedy = "Add 'extends: biomedical', or a 'searches' section."
        raise mistake(top.at, "the profile has no searches", remedy)
    for entry in top.names("unreported"):
        known(entry, [*MENTION_TYPES, *searches], "anaphor type or search")
    salience, confidence = (top.names(key) if tables else () for key in ("salience", "confidence"))
    return Profile(
        path=path,
        description=str(top.text("description")),
        settings=top.data,
        lexicon=Lexicon(top),
        salience=_stacked_salience(salience),
        precision=_stacked_precision(confidence),
        taggers={str(name): model for name in taggers if (model := _model(taggers, name))},
        finders=mentions.names("finders"),
        ignore={str(kind): ignore.names(kind) for kind in ignore},
        span_labels=span.names("labels"),
        span_stops=span.names("stops"),
        prototypes=discourse.flag("prototypes", True),
        recent_members=discourse.count("recent_members", 8),
        restrict_waiting_list=discourse.flag("restrict_waiting_list", True),
        binding=discourse.names("binding"),
        searches=tuple(
            read_search(searches, key) for key in searches if not is_off(searches.data[key])
        ),
        unreported=top.names("unreported"),
    )


def _stacked_salience(names: Names) -> SalienceTable:
    """Read the first table. A search that it lacks is taken from the next that has it."""
    tables = [load_salience(name) for name in names] or [SalienceTable()]
    searches = {name: counts for t in reversed(tables) for name, counts in t.searches.items()}
    return replace(tables[0], searches=searches)


def _stacked_precision(names: Names) -> PrecisionTable:
    tables = [load_precision(name) for name in reversed(names)]
    return PrecisionTable({rule: bands for table in tables for rule, bands in table.rules.items()})


def read_search(searches: Section, key: str) -> SearchSettings:
    """Read one entry of a ``searches`` section."""
    search = searches.section(key, _SEARCH_KEYS)
    name = search.at
    if "anaphors" not in search:
        remedy = "Add 'anaphors: [personal]', or mend the name if it is to change an inherited one."
        raise mistake(name, f"the search '{name}' names no anaphor types", remedy)
    placed, widen = search.text("window") or search.text("index"), search.flag("widen", False)
    if not placed and not widen:
        remedy = "Add 'window: 3' (sentences) or 'index: string'."
        raise mistake(name, f"the search '{name}' does not say where to look", remedy)
    members = known(search.text("members", "latest"), ("latest", "recent"), "choice of members")
    return SearchSettings(
        name=str(name),
        anaphors=tuple(known(t, MENTION_TYPES, "anaphor type") for t in search.names("anaphors")),
        when=search.names("when"),
        window=search.count("window", 1) if search.text("window") else None,
        index=search.text("index"),
        limit=search.count("limit", 8 if search.text("index") else 80) if placed else 0,
        recent_members=members == "recent",
        filters=search.names("filters"),
        binding=search.flag("binding", True),
        restrict_waiting_list=search.flag("restrict_waiting_list", True),
        select=search.text("select") or "nearest",
        features=search.names("features"),
        minimum=search.number("minimum", 0) if search.text("minimum") else -math.inf,
        split=search.flag("split", False),
        transparent=search.flag("transparent", False),
        counted_on=search.names("counted_on"),
        exclusive=search.flag("exclusive", False),
        widen=widen,
        model=_model(search, "model"),
        rules=search.names("rules"),
        among=search.text("among"),
    )


def _model(section: Section, key: str) -> ModelFile | None:
    """Read the file that a setting names, relative to its profile or else to the shipped ones."""
    if not (name := section.text(key)):
        return None
    path = (name.file.parent if isinstance(name, Text) and name.file else Path()) / name
    if not os.path.lexists(path) and os.path.lexists(RULES / name):
        path = RULES / name
    remedy = "Keep the files that 'train' wrote together, or train again."
    try:
        with path.open("rb") as file:
            content = file.read(MAX_MODEL_BYTES + 1)
    except (OSError, ValueError) as error:
        cause = getattr(error, "strerror", None) or error
        raise mistake(name, f"the model {path} cannot be read ({cause})", remedy) from None
    if len(content) > MAX_MODEL_BYTES:
        raise mistake(name, f"the model {path} is larger than {MAX_MODEL_BYTES:,} bytes", remedy)
    return ModelFile(path, content)
