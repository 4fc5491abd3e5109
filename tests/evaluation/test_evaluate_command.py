import json
from pathlib import Path

import pytest
from typer.testing import CliRunner

from incremental_coref import Resolver
from incremental_coref.cli.app import app
from incremental_coref.evaluation import bionlp, from_resolution
from incremental_coref.formats import get_writer, read_annotations

TEXT = "Ras binds [b]Raf, and it stays."
RIGHT = "T3\tExp 0 3\tRas\nT4\tExp 22 24\tit\nR1\tCoref Anaphora:T4 Antecedent:T3\n"
WRONG = RIGHT.replace("0 3\tRas", "13 16\tRaf")


@pytest.fixture(autouse=True)
def corpus(tmp_path, monkeypatch):
    """Two gold abstracts, and a response that gets the first right and the second wrong."""
    monkeypatch.chdir(tmp_path)
    for name, response in (("one", RIGHT), ("two", WRONG)):
        write(f"gold/{name}.txt", TEXT)
        write(f"gold/{name}.a1", "T1\tProtein 0 3\tRas\nT2\tProtein 13 16\tRaf\n")
        write(f"gold/{name}.a2", RIGHT)
        write(f"out/{name}.a2", response)


def write(path, content):
    Path(path).parent.mkdir(exist_ok=True)
    Path(path).write_text(content, encoding="utf-8")


def evaluate(*arguments, status=0):
    result = CliRunner().invoke(app, ["evaluate", *arguments])
    assert result.exit_code == status, result.output
    return result


def record(*arguments, status=0):
    return json.loads(evaluate(*arguments, "--json", status=status).stdout)


def jsonl(id, text):
    start = text.index(" it ") + 1
    mentions = [{"id": 0, "start": 0, "end": 3}, {"id": 1, "start": start, "end": start + 2}]
    links = [{"anaphor": 1, "antecedents": [0]}]
    return json.dumps({"id": id, "text": text, "mentions": mentions, "links": links}) + "\n"


def test_protein_mode_is_the_default_for_bionlp():
    scores = record("gold", "out")
    assert (scores["metric"], scores["f1"], scores["f1_interval"]) == ("protein", 50, [0, 100])
    assert scores["by_type"]["personal"]["spurious"] == 1


def test_errors_are_shown_in_context():
    output = evaluate("gold", "out", "--metric", "surface", "--errors").stdout
    assert "Ras binds [b]Raf, and [it] stays." in output
    assert "gold      “Ras”" in output
    assert "response  “Raf”" in output
    assert "F 50.00" in output
    errors = record("gold", "out", "--errors")["errors"]
    assert [(e["document"], e["kind"], e["antecedent"]["text"]) for e in errors] == [
        ("two", "missing", "Ras"),
        ("two", "spurious", "Raf"),
    ]


def test_conll_metrics():
    assert record("gold", "out", "--metric", "conll")["metrics"]["bcub"]["f1"] == 62.5
    assert "CoNLL F1 62.50" in evaluate("gold", "out", "--metric", "conll").stdout


def test_a_missing_response_costs_recall_and_an_extra_one_is_reported():
    Path("out/two.a2").rename("out/three.a2")
    result = evaluate("gold", "out", "--json")
    scores = json.loads(result.stdout)
    assert (scores["recall"], scores["precision"]) == (50, 100)
    assert scores["documents"]["without_gold"] == ["three"]
    assert "1 document without a response, scored as empty: two" in result.stderr
    assert "not scored: three" in result.stderr


def test_other_white_space_is_aligned_and_other_words_fail():
    write(
        "out.jsonl",
        jsonl("one", TEXT.replace(" binds", "\r\n  binds")) + jsonl("two", "Myc as it is"),
    )
    scores = record("gold", "out.jsonl", status=1)
    assert (scores["correct"], scores["response"]) == (1, 1)
    assert scores["documents"]["other_text"] == ["two"]


def test_gap_answers():
    write(
        "gap.tsv",
        "ID\tText\tPronoun\tPronoun-offset\tA\tA-offset\tA-coref\tB\tB-offset\tB-coref\tURL\n"
        "g1\tEve met Ada as she left.\tshe\t15\tEve\t0\tTRUE\tAda\t8\tFALSE\t-\n"
        "g2\tBob met Tom as he left.\the\t15\tBob\t0\tTRUE\tTom\t8\tFALSE\t-\n",
    )
    write("answers.tsv", "g1\tTRUE\tTRUE\ng2\tTRUE\tFALSE\n")
    scores = record("gap.tsv", "answers.tsv")
    assert (scores["metric"], scores["f1"]) == ("gap", pytest.approx(80))
    assert scores["bias"] == pytest.approx(2 / 3)
    assert "feminine/masculine 0.67" in evaluate("gap.tsv", "answers.tsv").stdout


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["gold", "nowhere"], "nowhere"),
        (["gold", "other.jsonl"], "no document has the id of a gold one"),
        (["gold", "out", "--metric", "gap"], "no GAP questions"),
        (["other.jsonl", "other.jsonl", "--metric", "protein"], "names no proteins"),
        (["gold", "out", "--singletons"], "Add --metric conll"),
    ],
)
def test_a_wrong_call_is_refused(arguments, message):
    write("other.jsonl", jsonl("x", TEXT))
    assert message in evaluate(*arguments, status=2).stderr


@pytest.mark.parametrize("mode", ["protein", "surface"])
def test_a_result_scores_the_same_in_memory_and_in_files(mode):
    folder = Path(__file__).parents[2] / "examples" / "bionlp"
    gold, resolver = list(read_annotations(folder)), Resolver()
    results = [resolver(key.document) for key in gold]
    total = sum(
        bionlp.count(k, from_resolution(r), mode) for k, r in zip(gold, results, strict=True)
    )
    write("all.jsonl", get_writer("jsonl").dumps(results))
    for result in results:
        write(f"a2/{result.id}.a2", get_writer("bionlp").files(result)[".a2"])
    assert total.correct > 0
    for response in ("all.jsonl", "a2"):
        assert record(str(folder), response, "--metric", mode)["f1"] == total.f1
