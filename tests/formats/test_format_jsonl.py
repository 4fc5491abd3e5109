import json

import pytest

from incremental_coref import formats
from incremental_coref.document import Document, Term
from incremental_coref.errors import InputError
from incremental_coref.evaluation import from_resolution
from incremental_coref.formats import json_stream

RECORDS = [
    {"id": 7, "text": "Titin\u2028folds.", "terms": [{"start": 0, "end": 5, "type": "Protein"}]},
    {"text": "", "year": 1.5e3},
]
DOCUMENTS = [Document("Titin\u2028folds.", "7", (Term(0, 5, "Protein"),)), Document("", "in-2")]
LINES = [json.dumps(record, ensure_ascii=False) for record in RECORDS]


@pytest.mark.parametrize(
    "content",
    [
        "\n".join(LINES),
        "\ufeff\r\n" + "\r\n \r\n".join(LINES) + "\r\n",
        json.dumps(RECORDS),
        json.dumps(RECORDS, indent=2),
        "\n".join(json.dumps(record, indent=2) for record in RECORDS),
    ],
)
@pytest.mark.parametrize("chunk", [1, 1000])
def test_every_layout_gives_the_same_documents(outcomes, monkeypatch, content, chunk):
    monkeypatch.setattr(json_stream, "CHUNK", chunk)
    assert outcomes("in.json", content) == DOCUMENTS


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ('{"text": "cut', "not valid JSON"),
        ('{"body": "x"}', 'no "text"'),
        ('{"text": null}', "not a string"),
        ("3", "not a JSON object"),
        ('{"id": "d", "text": "ab", "terms": [{"start": 1, "end": 3}]}', "is no span"),
        ('{"text": "ab", "terms": [{"start": -1, "end": 1}]}', "is no span"),
        ('{"schema": 2, "content": "x"}', "schema 2, and this version reads up to 1. Upgrade"),
        pytest.param("[" * 100_000, "nested too deeply", id="deep"),
    ],
)
def test_a_broken_line_is_reported_among_good_ones(outcomes, line, cause):
    first, error, last = outcomes("in.jsonl", f'{{"text": "a"}}\n{line}\n{{"text": "b"}}\n')
    assert "in.jsonl, line 2" in error
    assert cause in error
    assert (first.text, last.text, last.id) == ("a", "b", "in-3")


def test_half_an_emoji_keeps_the_offsets_and_can_be_written(only):
    assert only("in.jsonl", r'{"text": "a\ud83d b"}').text == "a\ufffd b"


def test_output_is_read_again_as_input_and_as_a_response(linked, save):
    document = Document("Titin meets\u2028actin. They bind it.", "d", (Term(0, 5, "Gene", "7273"),))
    result = linked(document, ("They", "Titin", "actin"), (r"\bit\b", "actin"))
    path = save("jsonl", result)
    assert len(path.read_text("utf-8").splitlines()) == 1
    assert list(formats.read(*formats.find_inputs([path]))) == [document]
    (response,) = formats.read_annotations(path)
    assert response.links == from_resolution(result).links
    assert set(response.chains) == set(from_resolution(result).chains)


def test_input_is_no_response(put):
    with pytest.raises(InputError, match="'mentions' is missing"):
        list(formats.read_annotations(put("in.jsonl", LINES[0])))
