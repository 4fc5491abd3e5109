"""The cross-validated score of every combination for every anaphor type, and the choice."""

from __future__ import annotations

from collections.abc import Collection, Iterator

from incremental_coref.evaluation.counts import Score
from incremental_coref.training.hybrid.methods import Combination
from incremental_coref.training.hybrid.table import Array

Choice = dict[str, Combination]

COLUMNS = ("type", "method", "anaphors", "candidates", "R", "P", "F", "all F", "chosen")


class Grid:
    """``cells`` holds the summed ``Worth`` of links, and ``rest`` that of the types left alone.

    Recall is over all ``expected`` gold pairs, so that the recalls of the types add up.
    """

    def __init__(self, expected: int, rest: Array) -> None:
        self.cells: dict[str, dict[Combination, Array]] = {}
        self._expected, self._rest = expected, rest

    def score(self, choice: Choice, alone: bool = False) -> Score:
        """Return the score of a choice, with the other types' links or ``alone``."""
        total = sum(
            (self.cells[type][one] for type, one in choice.items()), self._rest * (not alone)
        )
        return Score(float(total[0]), self._expected, float(total[0]), float(total[1]))

    def choose(self, among: Collection[Combination]) -> Choice:
        """Return the combinations that together give the best F.

        A link raises F when it is right with more than half of F's probability. So each type can
        choose alone once F is known, and a few rounds find it (Dinkelbach's method). Of equals, the
        one with the better links is taken, and then the first.
        """
        best, f1 = {}, 0.0
        while True:
            gains = {
                type: {
                    one: (round(2 * worth[0] - f1 * worth[1], 6), 2 * worth[2] - f1 * worth[3])
                    for one, worth in cells.items()
                    if one in among
                }
                for type, cells in self.cells.items()
            }
            best = {type: max(of, key=of.__getitem__) for type, of in gains.items()}
            f1, before = self.score(best).f1 / 100, f1
            if f1 <= before:
                return best

    def rows(self, choice: Choice) -> Iterator[tuple[str, ...]]:
        """Yield the table under ``COLUMNS``. "all F" is with the other types' chosen cells."""
        for type, cells in self.cells.items():
            for one in cells:
                own, whole = self.score({type: one}, alone=True), self.score({**choice, type: one})
                figures = (f"{x:.1f}" for x in (own.recall, own.precision, own.f1, whole.f1))
                yield type, *one, *figures, "*" * (one == choice[type])
