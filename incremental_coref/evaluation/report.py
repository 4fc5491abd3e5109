"""The scores of a corpus, as a JSON record and as tables for the terminal."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import asdict, dataclass
from typing import Any

from rich.console import Group, RenderableType
from rich.table import Column, Table
from rich.text import Text

from incremental_coref.document import Span
from incremental_coref.evaluation import bionlp, bootstrap, conll, gap
from incremental_coref.evaluation.corpus import Pairing
from incremental_coref.evaluation.counts import Counts, Mistake, PairCounts, Score
from incremental_coref.formats.annotation import Annotation
from incremental_coref.render.terminal import Hanging, in_context, plain_table
from incremental_coref.render.text import counted, one_line

SCHEMA = 1

_TITLES = {
    "protein": "BioNLP protein mode",
    "surface": "BioNLP surface mode",
    "conll": "CoNLL metrics",
    "gap": "GAP",
}
_LABELS = {"muc": "MUC", "bcub": "B-cubed", "ceafm": "CEAF-m", "ceafe": "CEAF-e", "lea": "LEA"}


@dataclass(frozen=True)
class Report:
    """A corpus's counts under one metric. ``interval`` bounds F; one document gives none."""

    metric: str
    pairing: Pairing
    counts: Counts
    interval: tuple[float, float] | None

    @classmethod
    def of(cls, pairing: Pairing, metric: str, *, singletons: bool = False) -> Report:
        """Score every pair of documents."""
        each = [_count(gold, response, metric, singletons) for gold, response in pairing.pairs]
        interval = bootstrap.interval(each) if len(each) > 1 else None
        return cls(metric, pairing, each[0].total(each), interval)

    def to_dict(self, *, errors: bool = False) -> dict[str, Any]:
        """Return the JSON record."""
        counts = self.counts
        record = {"schema": SCHEMA, "metric": self.metric, **_ratios(counts)}
        record["f1_interval"] = self.interval
        if isinstance(counts, PairCounts):
            record |= _tally(counts.overall)
            record["by_type"] = {k: _ratios(s) | _tally(s) for k, s in counts.by_type.items()}
            if self.metric == "gap":
                record["bias"] = gap.bias(counts)
        else:
            record["metrics"] = {k: _ratios(s) | asdict(s) for k, s in counts.scores.items()}
        record["documents"] = {
            "scored": len(self.pairing.pairs),
            "without_response": self.pairing.without_response,
            "without_gold": self.pairing.without_gold,
            "other_text": self.pairing.other_text,
        }
        if errors:
            record["errors"] = [_error_record(error) for error in counts.errors]
        return record

    def scores(self) -> RenderableType:
        """Return the table of scores, with the headline figure under it."""
        documents = counted(len(self.pairing.pairs), "document")
        title = Text.assemble((_TITLES[self.metric], "bold"), (f"  {documents}", "dim"))
        name = "CoNLL F1" if self.metric == "conll" else "F"
        headline = Text.assemble((f"{name} {self.counts.f1:.2f}", "bold green"))
        if self.interval:
            headline.append("  95% interval {:.1f} to {:.1f}".format(*self.interval), "dim")
        if self.metric == "gap" and (bias := gap.bias(self.counts)) is not None:
            headline.append(f"  feminine/masculine {bias:.2f}", "dim")
        return Group(title, Text(), self._table(), Text(), headline)

    def mistakes(self) -> Iterator[RenderableType]:
        """Yield each mistake, with its anaphor in context."""
        for error in self.counts.errors:
            text, missing = error.document.text, error.kind == "missing"
            where = f"  {one_line(error.document.id or '')} {error.anaphor[0]}  {error.type}"
            lines = [Hanging("  ", in_context(text, error.anaphor))]
            gold, given = (error.antecedent, error.instead)[:: 1 if missing else -1]
            for side, span in (("gold", gold), ("response", given)):
                if span:
                    words = Text(f"“{one_line(text[slice(*span)])}”")
                    words.append(f"  at {span[0]}", "dim")
                    lines.append(Hanging(Text(f"  {side:<10}", "dim"), words))
            title = Text.assemble((error.kind, "yellow" if missing else "red"), (where, "dim"))
            yield Group(title, *lines, Text())

    def _table(self) -> Table:
        counts = self.counts
        rows: list[tuple[str, Score | Counts, list[int]]]
        if isinstance(counts, PairCounts):
            headers = ["anaphor", "gold", "response", "correct"]
            scores = counts.by_type | {"all": counts.overall}
            rows = [(k, s, list(_tally(s).values())[:3]) for k, s in scores.items()]
        else:
            headers = ["metric"]
            rows = [(_LABELS.get(k, k), s, []) for k, s in counts.scores.items()]
            rows.append(("CoNLL", counts, []))
        numeric = [*headers[1:], "recall", "precision", "F"]
        table = plain_table(Column(headers[0]), *(Column(h, justify="right") for h in numeric))
        for name, score, tally in rows:
            ratios = (f"{x:.2f}" for x in (score.recall, score.precision, score.f1))
            style = "bold" if name == rows[-1][0] else ""
            table.add_row(name, *map(str, tally), *ratios, style=style)
        return table


def _count(gold: Annotation, response: Annotation, metric: str, singletons: bool) -> Counts:
    if metric == "conll":
        return conll.count(gold, response, singletons)
    if metric == "gap":
        return gap.count(gold, response)
    return bionlp.count(gold, response, "protein" if metric == "protein" else "surface")


def _ratios(score: Score | Counts) -> dict[str, Any]:
    return {"recall": score.recall, "precision": score.precision, "f1": score.f1}


def _tally(score: Score) -> dict[str, int]:
    gold, response, correct = map(round, (score.recall_den, score.precision_den, score.recall_num))
    wrong = {"missing": gold - correct, "spurious": response - correct}
    return {"gold": gold, "response": response, "correct": correct, **wrong}


def _error_record(error: Mistake) -> dict[str, Any]:
    def quoted(span: Span) -> dict[str, Any]:
        return {"start": span[0], "end": span[1], "text": error.document.text[slice(*span)]}

    return {
        "document": error.document.id,
        "kind": error.kind,
        "type": error.type,
        "anaphor": quoted(error.anaphor),
        "antecedent": quoted(error.antecedent),
        "instead": error.instead and quoted(error.instead),
    }
