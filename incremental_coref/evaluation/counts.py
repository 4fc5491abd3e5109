"""What every metric returns: numerators and denominators that add up over documents.

A ratio is taken only after the adding, so a corpus's score is never a mean of documents' scores.
Ratios run from 0 to 100, and one with an empty denominator is 0.
"""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Literal, NamedTuple, TypeVar

from incremental_coref.document import Document, Span

C = TypeVar("C", bound="Counts")


@dataclass(frozen=True, slots=True)
class Score:
    """The two fractions of one metric."""

    recall_num: float = 0
    recall_den: float = 0
    precision_num: float = 0
    precision_den: float = 0

    def __add__(self, other: Score) -> Score:
        return Score(
            self.recall_num + other.recall_num,
            self.recall_den + other.recall_den,
            self.precision_num + other.precision_num,
            self.precision_den + other.precision_den,
        )

    @property
    def recall(self) -> float:
        """The share of the gold that was found."""
        return 100 * self.recall_num / self.recall_den if self.recall_den else 0.0

    @property
    def precision(self) -> float:
        """The share of the response that is right."""
        return 100 * self.precision_num / self.precision_den if self.precision_den else 0.0

    @property
    def f1(self) -> float:
        """The harmonic mean of precision and recall."""
        precision, recall = self.precision, self.recall
        return 2 * precision * recall / (precision + recall) if precision + recall else 0.0


Outcome = Literal["correct", "missing", "spurious"]

WORTH: dict[Outcome, Score] = {
    "correct": Score(1, 1, 1, 1),
    "missing": Score(recall_den=1),
    "spurious": Score(precision_den=1),
}


class Mistake(NamedTuple):
    """A gold pair that the response lacks (``missing``), or the reverse (``spurious``).

    ``instead`` is what the other side gives for the same anaphor, if it gives anything.
    """

    document: Document
    kind: Outcome
    type: str
    anaphor: Span
    antecedent: Span
    instead: Span | None = None


@dataclass(frozen=True)
class Counts:
    """Named scores and the mistakes behind them. ``+`` and ``sum`` join documents."""

    scores: dict[str, Score] = field(default_factory=dict)
    errors: tuple[Mistake, ...] = field(default=(), repr=False)

    @classmethod
    def total(cls: type[C], counts: Iterable[Counts]) -> C:
        """Add many counts, in linear time."""
        scores: dict[str, Score] = {}
        errors: list[Mistake] = []
        for one in counts:
            errors += one.errors
            for name, score in one.scores.items():
                scores[name] = scores[name] + score if name in scores else score
        return cls(scores, tuple(errors))

    def __add__(self: C, other: C) -> C:
        return self.total((self, other))

    def __radd__(self: C, other: Literal[0]) -> C:
        return self

    def __getitem__(self, name: str) -> Score:
        return self.scores.get(name, Score())

    @property
    def overall(self) -> Score:
        """The sum of the named scores."""
        return sum(self.scores.values(), Score())

    @property
    def precision(self) -> float:
        """The overall precision."""
        return self.overall.precision

    @property
    def recall(self) -> float:
        """The overall recall."""
        return self.overall.recall

    @property
    def f1(self) -> float:
        """The overall F."""
        return self.overall.f1


class PairCounts(Counts):
    """The counts of a metric in which each pair is right or wrong, by the anaphor's type."""

    @classmethod
    def tally(cls, correct: Iterable[str], errors: Iterable[Mistake]) -> PairCounts:
        """Count the right pairs, given by their types, and the mistakes."""
        errors = tuple(errors)
        scores: dict[str, Score] = {}
        worths = [(name, WORTH["correct"]) for name in correct]
        for name, worth in worths + [(error.type, WORTH[error.kind]) for error in errors]:
            scores[name] = scores.get(name, Score()) + worth
        return cls(scores, errors)

    @property
    def by_type(self) -> dict[str, Score]:
        """The score of each type of anaphor, the commonest in the gold first."""
        return dict(sorted(self.scores.items(), key=lambda item: (-item[1].recall_den, item[0])))

    @property
    def gold(self) -> int:
        """The number of gold pairs."""
        return round(self.overall.recall_den)

    @property
    def response(self) -> int:
        """The number of response pairs."""
        return round(self.overall.precision_den)

    @property
    def correct(self) -> int:
        """The number of response pairs that are right."""
        return round(self.overall.precision_num)
