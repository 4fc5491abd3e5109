"""The combinations that are tried, and the searches that each stands for."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Iterator
from dataclasses import replace
from itertools import product
from typing import Any, NamedTuple

from incremental_coref.profiles import SearchSettings, yamlfile
from incremental_coref.profiles.files import RULES
from incremental_coref.profiles.profile import ModelFile, read_search
from incremental_coref.profiles.yamlfile import Section

Settings = dict[str, Any]

BASE = "biomedical"
RANKERS = (
    *("reconcile", "sentence-flat", "document-flat"),
    *("sentence-structured", "document-structured"),
)
ENTITY_RANKERS = ("entity-linear", "entity-trees")
CRF, HEURISTIC, OWN = "crf", "heuristic", "profile"

REPEATED = "repeated"

_LISTED = "when listed_anaphor"


class Combination(NamedTuple):
    """A method, and the detectors of its anaphors and candidates. ``OWN`` is the base profile's."""

    method: str
    anaphors: str = OWN
    candidates: str = OWN

    def __str__(self) -> str:
        detectors = f", on {self.anaphors} anaphors and {self.candidates} candidates"
        return self.method + detectors * (self.anaphors != OWN)

    @property
    def view(self) -> str:
        """What the method sees. The entity rankers see the same."""
        return "entity" if self.method in ENTITY_RANKERS else self.method

    @property
    def kind(self) -> str:
        """The kind of its model, or nothing if it learns none."""
        return "" if self.method in ("rules", BASE) else self.view.rpartition("-")[2]


PAPER = (
    *(Combination(*one) for one in product(RANKERS, (CRF, HEURISTIC), (CRF, HEURISTIC))),
    *(Combination("rules", anaphors, HEURISTIC) for anaphors in (CRF, HEURISTIC)),
)
OURS = tuple(map(Combination, (BASE, *ENTITY_RANKERS)))
EVERY = (*OURS, *PAPER)


def taggers(combinations: Collection[Combination]) -> list[str]:
    """Name the taggers that some combinations need."""
    names = "anaphors", "candidates"
    return [name for name in names if any(getattr(one, name) == CRF for one in combinations)]


class Methods:
    """The shipped templates, for the anaphor types that are not wholly ``unreported``.

    ``types`` maps a type of the grid to its mention types, and ``type_of`` the other way.
    """

    def __init__(self, unreported: Collection[str] = ()) -> None:
        self._data = yamlfile.read(RULES / "hybrid" / "methods.yaml")
        self._ordered = yamlfile.read(RULES / "parts" / "ordered.yaml")["searches"]
        self.types: dict[str, list[str]] = {
            str(name): of["anaphors"]
            for name, of in self._data["types"].items()
            if set(of["anaphors"]).difference(unreported)
        }
        self.type_of = {str(kind): name for name, kinds in self.types.items() for kind in kinds}
        #: The mention types for which the paper has detectors and methods.
        self.detectable = {kind for kind, type in self.type_of.items() if type != REPEATED}
        self.spared: dict[str, str] = dict(self._data["spared"])
        self.most = {type: int(most) for type, most in self._data["most"].items()}

    def suited(self, type: str, combinations: Iterable[Combination]) -> list[Combination]:
        """Return the combinations that can be tried on a type."""
        return [one for one in combinations if type != REPEATED or one in OURS]

    def searches(self, type: str, combination: Combination) -> dict[str, Settings]:
        """Return by name the searches that make up a combination, as a profile states them."""
        detectors = {CRF: ["when tagged_anaphor"], HEURISTIC: [_LISTED], OWN: []}
        first = detectors[combination.anaphors]
        last = ["is tagged_candidate"] * (combination.candidates == CRF)
        spared = [f"not {self.spared[type]}"] if type in self.spared else []
        return {
            name: {
                **search,
                "when": [*search.get("when", ()), *spared],
                "filters": [*first, *(f for f in search["filters"] if f != _LISTED), *last],
            }
            for name, search in self._templates(type, combination)
        }

    def _templates(self, type: str, combination: Combination) -> Iterator[tuple[str, Settings]]:
        data, method = self._data, combination.method
        if method == "rules":
            yield from (s for s in self._ordered.items() if s[1]["anaphors"] == self.types[type])
        elif method != BASE:
            own = data["rankers"][method] if method in RANKERS else data["entity"][type]
            settings = {"anaphors": self.types[type], **data["every"], **data["types"][type], **own}
            yield f"{method}_{self.types[type][0]}".replace("-", "_"), settings


def settle(searches: dict[str, Settings], model: ModelFile | None = None) -> list[SearchSettings]:
    """Read searches as a profile would, with a model that is in no file yet."""
    section = Section("searches", searches)
    return [replace(read_search(section, name), model=model) for name in searches]
