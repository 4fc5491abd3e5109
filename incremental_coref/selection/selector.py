"""What a selector is. It scores the candidates; the highest wins, and of equals the most recent."""

from __future__ import annotations

import math
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple, Protocol

from incremental_coref.mentions.markable import Markable
from incremental_coref.profiles import Profile, SearchSettings
from incremental_coref.profiles.registry import Registry
from incremental_coref.profiles.tables import SalienceTable

REFUSED = -math.inf

#: Describes a candidate in a word, given the anaphor and how many candidates are nearer.
Feature = Callable[[Markable, Markable, int], str]
Reasons = list[tuple[str, float]]


class Joint:
    """Features that are counted together, by name. Its value is theirs, joined by " + "."""

    def __init__(self, parts: dict[str, Feature]) -> None:
        self.parts = parts

    def __call__(self, anaphor: Markable, candidate: Markable, rank: int) -> str:
        return " + ".join([part(anaphor, candidate, rank) for part in self.parts.values()])


class Selector(Protocol):
    """Candidates come most recent first. A selector keeps nothing between calls."""

    #: The score that a winner must reach. It is the score of having no antecedent.
    minimum: float

    def scores(self, anaphor: Markable, candidates: Sequence[Markable]) -> Sequence[float]:
        """Score every candidate."""

    def reasons(self, anaphor: Markable, candidates: Sequence[Markable]) -> list[Reasons]:
        """Say for every candidate what makes up its score."""


class Setting(NamedTuple):
    """What a selector is made from. ``salience`` is the table that the user chose, if any."""

    profile: Profile
    search: SearchSettings
    features: dict[str, Feature]
    salience: SalienceTable | None
    #: The search's ordered ``rules``.
    rules: tuple[tuple[str, Callable[[Markable, Markable], bool]], ...] = ()
    #: The searches that an ``exclusive`` one stands in for.
    advisers: tuple[Any, ...] = ()


selector: Registry[Callable[[Setting], Selector]] = Registry("selector")


class Scoring:
    """A selector made of a function that scores one candidate, or refuses it with None."""

    def __init__(
        self, name: str, score: Callable[[Markable, Markable], float | None], setting: Setting
    ) -> None:
        self._name, self._score, self.minimum = name, score, setting.search.minimum

    def scores(self, anaphor: Markable, candidates: Sequence[Markable]) -> list[float]:
        found = (self._score(anaphor, candidate) for candidate in candidates)
        return [REFUSED if score is None else float(score) for score in found]

    def reasons(self, anaphor: Markable, candidates: Sequence[Markable]) -> list[Reasons]:
        return [[(self._name, score)] for score in self.scores(anaphor, candidates)]


class Nearest:
    """Each candidate scores one less than the one after it."""

    minimum = REFUSED

    def scores(self, anaphor: Markable, candidates: Sequence[Markable]) -> Sequence[float]:
        return range(0, -len(candidates), -1)

    def reasons(self, anaphor: Markable, candidates: Sequence[Markable]) -> list[Reasons]:
        return [[("nearness", score)] for score in self.scores(anaphor, candidates)]


@selector
def nearest(setting: Setting) -> Selector:
    """The most recent candidate."""
    return Nearest()
