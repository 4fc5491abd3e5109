import csv
import io

import pytest

from incremental_coref import formats
from incremental_coref.document import Document
from incremental_coref.errors import InputError
from incremental_coref.evaluation import from_resolution, gap

TEXT = '"Hi," said Ada to the aunt of Bea. She left.'
ROWS = [
    "ID Text Pronoun Pronoun-offset A A-offset A-coref B B-offset B-coref URL".split(),  # noqa: SIM905
    ["g-1", TEXT, "She", "35", "Ada", "11", "TRUE", "Bea", "30", "FALSE", "none"],
]
TSV = "".join("\t".join(row) + "\n" for row in ROWS)


def test_the_resolver_gets_the_text_alone(only):
    assert only("in.tsv", TSV) == Document(TEXT, "g-1")
    assert only("in.tsv", TSV.replace("TRUE", "").replace("FALSE", "")) == Document(TEXT, "g-1")


@pytest.mark.parametrize("delimiter", "\t,;")
def test_a_spreadsheets_copy_is_the_same(only, delimiter):
    csv.writer(saved := io.StringIO(), delimiter=delimiter).writerows(ROWS)
    assert only("in.csv", saved.getvalue()) == Document(TEXT, "g-1")


@pytest.mark.parametrize(
    ("antecedent", "answers", "f1"),
    [("Ada", "TRUE\tFALSE", 100), ("Bea", "FALSE\tTRUE", 0), ("the aunt", "FALSE\tFALSE", 0)],
)
def test_answers_score_as_the_result_does(put, linked, save, antecedent, answers, f1):
    (gold,) = formats.read_annotations(put("in.tsv", TSV))
    result = linked(gold.document, ("She", antecedent))
    path = save("gap", result)
    assert path.read_text() == f"g-1\t{answers}\n"
    (response,) = formats.read_annotations(path, gold=[gold])
    assert gap.count(gold, response).f1 == gap.count(gold, from_resolution(result)).f1 == f1


def test_a_wrong_offset_is_named(only):
    assert "line 2: the text does not have 'She' at offset 3" in only(
        "in.tsv", TSV.replace("35", "3")
    )


def test_output_needs_a_question(linked):
    with pytest.raises(InputError, match="Resolve a GAP file"):
        formats.get_writer("gap").render(linked(Document(TEXT)))
