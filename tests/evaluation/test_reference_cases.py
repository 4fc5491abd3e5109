"""The counts of the BioNLP shared task's scorer and of the CoNLL reference scorer."""

import csv
from dataclasses import asdict
from functools import cache

import pytest

from incremental_coref.evaluation.corpus import pair
from incremental_coref.evaluation.report import Report
from incremental_coref.formats import read_annotations


def rows(folder):
    with (folder / "expected.tsv").open(encoding="utf-8") as file:
        return list(csv.DictReader(file, delimiter="\t"))


@cache
def paired(gold, response):
    keys = list(read_annotations(gold))
    return pair(keys, list(read_annotations(response, gold=keys)))


def test_bionlp(data):
    folder = data / "scorer-cases" / "bionlp"
    expected, found = rows(folder), []
    for row in expected:
        pairing = paired(data / "bionlp2011-co" / "dev", folder / row["response"])
        record = Report.of(pairing, row["mode"]).to_dict()
        counts = {name: str(record[name]) for name in ("gold", "correct", "missing", "spurious")}
        found.append(row | counts | {"response_links": str(record["response"])})
    assert len(found) == 8
    assert found == expected


def test_conll(data):
    folder = data / "scorer-cases" / "conll"
    expected = rows(folder)
    assert len(expected) > 100
    for row in expected:
        pairing = paired(folder / row["key"], folder / row["response"])
        score = asdict(Report.of(pairing, "conll", singletons=True).counts[row["metric"]])
        assert score == pytest.approx({name: float(row[name]) for name in score}), row
