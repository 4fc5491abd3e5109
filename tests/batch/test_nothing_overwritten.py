import os
import shutil
from pathlib import Path

import pytest
from command_line import invoke, read_records, snapshot, start, write_records, write_trees
from hypothesis import given, settings
from hypothesis import strategies as st

from incremental_coref.batch.atomic import write_atomically
from incremental_coref.batch.guard import file_stem

EXAMPLES = Path(__file__).resolve().parents[2] / "examples"


@pytest.fixture
def folder(tmp_path, monkeypatch):
    shutil.copytree(EXAMPLES / "bionlp", tmp_path / "gold")
    shutil.copytree(EXAMPLES / "bionlp", tmp_path / "texts", ignore=shutil.ignore_patterns("*.a?"))
    trees = write_trees(tmp_path / "in.conllu", ["a"])
    (tmp_path / "soft.conllu").symlink_to(trees)
    (tmp_path / "hard.conllu").hardlink_to(trees)
    (tmp_path / "alias").symlink_to(tmp_path / "gold")
    (tmp_path / "mine.yaml").write_text("version: 1\nweights: {nsubj: 1}\n")
    monkeypatch.chdir(tmp_path)
    return tmp_path


@pytest.mark.parametrize(
    "call",
    [
        "in.conllu -o in.conllu",
        "in.conllu -o soft.conllu",
        "in.conllu -o hard.conllu",
        "in.conllu -o gold/../in.conllu",
        "in.conllu --salience mine.yaml -o mine.yaml",
        "in.conllu -o gold/kinase.a2",
        "in.conllu -o gold/kinase.txt",
        "gold/kinase.txt --to jsonl -o gold/kinase.a1",
        "gold --to bionlp -o gold",
        "gold --to bionlp -o alias",
        "texts --to bionlp -o gold",
        "texts --to text -o texts",
    ],
)
def test_input_and_gold_stay_as_they_are(folder, call):
    before = snapshot(folder)
    done = invoke("resolve", *call.split())
    assert (done.exit_code, "another place" in done.stderr) == (2, True)
    assert snapshot(folder) == before


def test_nor_are_they_overwritten_through_redirection(folder):
    before = snapshot(folder)
    with Path("in.conllu").open("ab") as out, Path("in.conllu").open("rb") as source:
        appending = start("resolve", "in.conllu", stdout=out)
        reading = start("resolve", "-", "-o", "in.conllu", stdin=source)
    for process in (appending, reading):
        assert b"another place" in process.communicate()[1]
    assert snapshot(folder) == before


def test_annotations_may_join_texts_that_have_none(folder):
    before = snapshot(folder / "texts")
    assert invoke("resolve", "texts", "--to", "brat", "-o", "texts").exit_code == 0
    after = snapshot(folder / "texts")
    assert after.items() >= before.items()
    assert after.keys() - before.keys() == {"factors.ann", "kinase.ann", "receptor.ann"}


def test_earlier_output_is_replaced_and_its_neighbours_stay(folder):
    Path("out").mkdir()
    Path("out/a.a2").write_text("old")
    Path("out/notes").write_text("mine")
    assert invoke("resolve", "in.conllu", "--to", "bionlp", "-o", "out").exit_code == 0
    after = snapshot(Path("out"))
    assert (b"Coref" in after.pop("a.a2"), after) == (True, {"notes": b"mine"})


def test_a_replaced_file_keeps_its_links_and_permissions(folder):
    Path("real.jsonl").touch(0o600)
    Path("out.jsonl").symlink_to("real.jsonl")
    invoke("resolve", "in.conllu", "-o", "out.jsonl")
    assert Path("out.jsonl").is_symlink()
    assert Path("real.jsonl").stat().st_mode & 0o777 == 0o600
    assert len(read_records(Path("real.jsonl").read_bytes())) == 1


def test_a_named_pipe_is_written_into(folder):
    os.mkfifo("pipe")
    reader = os.open("pipe", os.O_RDONLY | os.O_NONBLOCK)
    assert invoke("resolve", "in.conllu", "-o", "pipe").exit_code == 0
    assert read_records(os.read(reader, 65536))[0]["id"] == "a"
    os.close(reader)


def test_every_id_gets_a_file_of_its_own_inside_the_folder(tmp_path):
    ids = ["d", "d~3", "d", "d", "../up", f"{tmp_path}/rooted", "a/b", "a%2Fb", "..", ".", "\0"]
    ids += ["é" * 300, "é" * 301, "..\\up"]
    records = ({"id": id, "text": f"Text {number}."} for number, id in enumerate(ids))
    source = write_records(tmp_path / "in.jsonl", *records)
    done = invoke("resolve", source, "--to", "text", "-o", f"{tmp_path}/out/")
    assert done.exit_code == 0
    assert {path.name for path in tmp_path.iterdir()} == {"in.jsonl", "out"}
    written = snapshot(tmp_path / "out")
    assert sorted(written.values()) == sorted(b"Text %d." % n for n in range(len(ids)))
    assert (written["d.txt"], written["d~4.txt"]) == (b"Text 0.", b"Text 3.")
    assert "d~4" in done.stderr


@settings(derandomize=True, database=None, deadline=None)
@given(st.text(st.sampled_from("./\\\0\n\ud800") | st.characters(), max_size=300))
def test_any_id_gives_a_plain_visible_name(id):
    stem = file_stem(id, 1)
    assert Path(stem).parts == (stem,)
    assert not stem.startswith(".") and "\0" not in stem
    assert len(stem.encode()) <= 200


def test_a_failed_atomic_write_names_the_file_and_leaves_nothing(tmp_path):
    (tmp_path / "folder").mkdir()
    with pytest.raises(OSError, match=r"folder'$"):
        write_atomically(tmp_path / "folder", b"new")
    write_atomically(tmp_path / "file", b"new")
    assert snapshot(tmp_path) == {"folder": False, "file": b"new"}
