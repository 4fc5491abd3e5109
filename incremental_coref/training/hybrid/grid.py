"""The cross-validated score of every combination for every anaphor type, and the choice."""

from __future__ import annotations

from collections.abc import Collection, Iterator

from incremental_coref.evaluation.counts import Score
from incremental_coref.training.hybrid.methods import Combination
from incremental_coref.training.hybrid.table import Array

Choice = dict[str, Combination]

COLUMNS = ("type", "method", "anaphors", "candidates", "R", "P", "F", "all F", "links F", "chosen")


class Grid:
    """``cells`` holds the summed ``Worth`` of links, and ``rest`` that of the types left alone.

    Recall is over all the gold's ``pairs`` or ``links``, so that the recalls of the types add up.
    """

    def __init__(self, pairs: int, links: int, rest: Array) -> None:
        self.cells: dict[str, dict[Combination, Array]] = {}
        self._pairs, self._links, self._rest = pairs, links, rest

    def score(self, choice: Choice, alone: bool = False) -> Score:
        """Return a choice's score by the metric, with the other types' links or ``alone``."""
        correct, given = self._total(choice, alone)[:2]
        return Score(correct, self._pairs, correct, given)

    def links(self, choice: Choice) -> Score:
        """Return a choice's score by links."""
        correct, given = self._total(choice)[2:]
        return Score(correct, self._links, correct, given)

    def _total(self, choice: Choice, alone: bool = False) -> list[float]:
        cells = (self.cells[type][one] for type, one in choice.items())
        return list(map(float, sum(cells, self._rest * (not alone))))

    def choose(self, among: Collection[Combination]) -> Choice:
        """Return combinations of which none can be changed for a better sum of the two F scores.

        Links are several times as many as protein pairs, and steady a choice that a few pairs
        would otherwise decide. Of equals, the first is taken.
        """
        options = {type: [one for one in of if one in among] for type, of in self.cells.items()}
        choice, before = {type: of[0] for type, of in options.items()}, None
        while choice != before:
            before = choice
            for type, of in options.items():
                choice = max([choice, *({**choice, type: one} for one in of)], key=self._merit)
        return choice

    def _merit(self, choice: Choice) -> float:
        return self.score(choice).f1 + self.links(choice).f1

    def rows(self, choice: Choice) -> Iterator[tuple[str, ...]]:
        """Yield the table under ``COLUMNS``. Its last two scores include the other types."""
        for type, cells in self.cells.items():
            for one in cells:
                own, whole = self.score({type: one}, alone=True), {**choice, type: one}
                both = self.score(whole).f1, self.links(whole).f1
                figures = (f"{x:.1f}" for x in (own.recall, own.precision, own.f1, *both))
                yield type, *one, *figures, "*" * (one == choice[type])
