import contextlib
import gzip
import json
import os
import re
import select
import subprocess
from pathlib import Path

import pytest
from command_line import invoke, read_records, start, write_records, write_trees

from incremental_coref import Resolver, formats

SENTENCE = "Calpain cleaves its substrate."


@pytest.fixture
def trees(tmp_path):
    return write_trees(tmp_path / "in.conllu", ["a", "b"])


def ids(content):
    return [record["id"] for record in read_records(content)]


def test_a_pipe_gets_the_record_of_the_python_api():
    done = invoke("resolve", "--text", SENTENCE)
    assert (done.exit_code, done.stderr) == (0, "")
    record = json.loads(done.stdout)
    assert record == Resolver()(SENTENCE).to_dict() | {"id": "text"}
    assert [mention["text"] for mention in record["mentions"]] == ["Calpain", "its"]


def test_an_empty_text_is_a_document():
    assert json.loads(invoke("resolve", "--text", "").stdout)["links"] == []


def test_standard_input(trees):
    assert ids(invoke("resolve", "-", input=trees.read_bytes()).stdout_bytes) == ["a", "b"]


@pytest.mark.parametrize(
    "name, format",
    [
        ("out", "jsonl"),
        ("out.html", "html"),
        ("out.txt", "text"),
        ("out.graphml", "graphml"),
        ("out.conllu", "conllu"),
        ("out.xml", "bioc-xml"),
        ("out.bioc.json", "bioc-json"),
    ],
)
def test_the_extension_chooses_the_format_and_the_file_is_the_writers(trees, name, format):
    target = trees.parent / "new" / name
    assert invoke("resolve", trees, "-o", target).exit_code == 0
    documents = formats.read(next(formats.find_inputs([trees])))
    expected = formats.get_writer(format).dumps(map(Resolver(), documents)).encode()
    assert target.read_bytes() == expected == invoke("resolve", trees, "--to", format).stdout_bytes
    assert list(target.parent.iterdir()) == [target]


def test_gz_is_compressed(trees):
    invoke("resolve", trees, "-o", trees.parent / "out.jsonl.gz")
    assert ids(gzip.decompress((trees.parent / "out.jsonl.gz").read_bytes())) == ["a", "b"]


def test_bionlp_writes_a_file_for_every_document_even_an_empty_one(tmp_path):
    records = [{"id": "linked", "text": SENTENCE}, {"id": "bare", "text": "Samples froze."}]
    source = write_records(tmp_path / "in.jsonl", *records)
    assert invoke("resolve", source, "--to", "bionlp", "-o", tmp_path / "out").exit_code == 0
    assert "Coref Anaphora:" in (tmp_path / "out" / "linked.a2").read_text()
    assert (tmp_path / "out" / "bare.a2").read_text() == ""


def test_one_document_of_a_standoff_format_needs_no_folder(trees):
    assert "Coref Anaphora:" in invoke("resolve", "--text", SENTENCE, "--to", "bionlp").stdout
    done = invoke("resolve", trees, "-o", trees.parent / "out.a2")
    assert (done.exit_code, "-o FOLDER" in done.stderr) == (2, True)
    assert list(trees.parent.iterdir()) == [trees]


def test_a_folder_gets_a_file_per_document_in_any_format(trees):
    invoke("resolve", trees, "--to", "text", "-o", f"{trees.parent}/out/")
    assert (trees.parent / "out" / "b.txt").read_text().strip() == (
        "Calpain cleaves Calpain's substrate."
    )


def test_rewriting_options(tmp_path):
    text = "CDK4 is active. This protein is small."
    terms = [{"start": 0, "end": 4, "type": "Protein"}, {"start": 16, "end": 28}]
    source = write_records(tmp_path / "in.jsonl", {"text": text, "terms": terms})

    def rewritten(*options):
        return invoke("resolve", source, "--profile", "klenner", "--to", "text", *options).stdout

    assert rewritten("--nominals") == "CDK4 is active. CDK4 is small."
    assert rewritten() == rewritten("--nominals", "--protect-terms") == text


def test_min_confidence_reaches_the_resolver(trees):
    records = read_records(invoke("resolve", trees, "--min-confidence", "1").stdout_bytes)
    assert [record["links"] for record in records] == [[], []]


@pytest.mark.parametrize(
    "arguments, message",
    [
        ([], "Nothing to read"),
        (["absent.txt"], "absent.txt: no such file"),
        (["in.conllu", "absent.txt"], "absent.txt: no such file"),
        (["in.conllu", "--text", "x"], "not both"),
        (["in.conllu", "--to", "jsnl"], "Did you mean jsonl?"),
        (["in.conllu", "--from", "pdf"], "pdf"),
        (["--text", "x", "--from", "jsonl"], "plain text"),
        (["in.conllu", "--profile", "biomedicl"], "biomedical"),
        (["in.conllu", "--salience", "absent.yaml"], "absent.yaml"),
        (["in.conllu", "--parser", "none"], "builtin"),
        (["in.conllu", "--min-confidence", "7"], "7"),
        (["in.conllu", "--jobs", "0"], "1 or more"),
        (["in.conllu", "--jobs", "2", "--scheduler", "x"], "not both"),
        (["in.conllu", "--resume"], "-o PATH"),
        (["-", "--resume", "-o", "out.jsonl"], "pipe cannot be read again"),
        (["in.conllu", "--nominals"], "--to text"),
        (["in.conllu", "-o", ""], "-o is empty"),
        (["in.conllu", "-o", "in.conllu/out.jsonl"], "in.conllu"),
        (["--text", "x", "--to", "brat", "-o", "in.conllu"], "not a folder"),
    ],
)
def test_a_wrong_call_says_why_and_writes_nothing(trees, monkeypatch, arguments, message):
    monkeypatch.chdir(trees.parent)
    done = invoke("resolve", *arguments)
    assert (done.exit_code, done.stdout) == (2, "")
    assert message in done.stderr
    assert list(trees.parent.iterdir()) == [trees]


def test_bad_documents_are_named_and_the_rest_is_written(tmp_path):
    write_trees(tmp_path / "1.conllu", ["a", "cyclic", "c"], broken=["cyclic"])
    (tmp_path / "2.txt").write_bytes(b"%PDF-1.4\0\1\2")
    (tmp_path / "3.jsonl").write_text('{"text": \n{"id": "d", "text": "It binds."}\n')
    done = invoke("resolve", tmp_path)
    assert (done.exit_code, ids(done.stdout_bytes)) == (1, ["a", "c", "d"])
    for part in ("cyclic", "2.txt", "binary", "3.jsonl, line 1", "3 failed"):
        assert part in done.stderr


def test_a_run_in_which_all_fails_leaves_the_old_output(tmp_path):
    source = write_trees(tmp_path / "in.conllu", ["a"], broken=["a"])
    (tmp_path / "out.jsonl").write_text("old")
    assert invoke("resolve", source, "-o", tmp_path / "out.jsonl").exit_code == 1
    assert (tmp_path / "out.jsonl").read_text() == "old"


def test_messages_obey_neither_markup_nor_escape_codes():
    done = invoke("resolve", "[red]\x1b]0;title\x07[/x]")
    assert r"[red]\x1b]0;title\x07[/x]" in done.stderr


def on_terminal(*arguments):
    """What a terminal is sent."""
    pty = pytest.importorskip("pty")
    screen, terminal = pty.openpty()
    env = {name: value for name, value in os.environ.items() if name != "NO_COLOR"}
    shown = b""
    with start(*arguments, stdout=terminal, stderr=terminal, env=env | {"TERM": "xterm"}):
        os.close(terminal)
        with contextlib.suppress(OSError):
            while chunk := os.read(screen, 4096):
                shown += chunk
    os.close(screen)
    return shown.decode()


def test_a_terminal_gets_colours_a_bar_and_no_escape_codes_from_the_text(tmp_path):
    source = write_trees(tmp_path / "in.conllu", ["a"])
    assert re.search(r"\x1b\[[\d;]+mCalpain", on_terminal("resolve", source))
    assert "Resolving" in on_terminal("resolve", source, "-o", tmp_path / "out.jsonl")
    source.write_text(source.read_text().replace("substrate", "sub\x1b[5mstrate"))
    assert r"sub\x1b[5mstrate" in on_terminal("resolve", source, "--to", "text")


def test_each_line_of_a_pipe_is_answered_before_the_next_is_sent():
    with start("resolve", stdin=subprocess.PIPE) as process:
        for id in "ab":
            process.stdin.write(json.dumps({"id": id, "text": SENTENCE}).encode() + b"\n")
            process.stdin.flush()
            assert select.select([process.stdout], [], [], 90)[0]
            assert ids(process.stdout.readline()) == [id]
    assert process.returncode == 0


@pytest.mark.parametrize("command", [["resolve"], ["resolve", "--jobs", "2"], ["explain"]])
def test_a_closed_pipe_ends_quietly(tmp_path, command):
    with start(*command, write_trees(tmp_path / "in.conllu", range(2000))) as process:
        process.stdout.readline()
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == (b"", 0)


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs /dev/full")
def test_a_full_standard_output_is_one_message(trees):
    with Path("/dev/full").open("wb") as full, start("resolve", trees, stdout=full) as process:
        assert process.stderr.read() == b"error: No space left on device.\n"
    assert process.returncode == 2


def test_help_loads_nothing_heavy():
    prelude = "import atexit, sys; atexit.register(lambda: print(*sys.modules, file=sys.stderr))"
    shown, modules = start("--help", prelude=prelude).communicate()
    for command in ("resolve", "explain", "salience", "rules", "evaluate"):
        assert command.encode() in shown
    heavy = {"spacy", "numpy", "lxml", "networkx", "yaml", "incremental_coref.resolver"}
    assert heavy & set(modules.decode().split()) == set()


def test_the_builtin_parser_does_not_load_an_installed_torch(tmp_path):
    (tmp_path / "torch.py").write_text("raise SystemExit('torch was imported')")
    prelude = f"import sys; sys.path.insert(0, {str(tmp_path)!r})"
    written, said = start("resolve", "--text", SENTENCE, prelude=prelude).communicate()
    assert (ids(written), said) == (["text"], b"")


def test_help_names_every_format():
    words = set(re.findall(r"[\w-]+", invoke("resolve", "--help").stdout))
    assert {*formats.INPUT_FORMATS, *formats.OUTPUT_FORMATS} <= words
