"""Score a response against gold data: one module a metric, whose ``count`` takes a document."""

from incremental_coref.evaluation import bionlp, bootstrap, conll, gap
from incremental_coref.evaluation.response import from_resolution

__all__ = ["bionlp", "bootstrap", "conll", "from_resolution", "gap"]
