import json
import shutil
import signal
from pathlib import Path

import pytest
from command_line import invoke, snapshot, start, wait_for, write_trees

from incremental_coref.batch import journal

EVERY_DOCUMENT = "from incremental_coref.batch import journal; journal.CHECKPOINT_SECONDS = 0"
DISK_OF = "import resource; resource.setrlimit(resource.RLIMIT_FSIZE, ({0}, {0}))"
CALL = ["resolve", "corpus", "-o", "out"]
JOURNAL = Path(".out.partial/journal")


def write_corpus(folder, documents):
    """Two files with the same ids, and a bad document near the start."""
    (folder / "corpus").mkdir()
    for name in ("1.conllu", "2.conllu"):
        write_trees(folder / "corpus" / name, range(documents // 2), broken=[3])


def unbroken(*options):
    assert invoke("resolve", "corpus", "-o", "unbroken", *options).exit_code == 1
    return snapshot(Path("unbroken"))


def assert_resumes(*options):
    done = invoke(*CALL, *options, "--resume")
    assert "Resuming after" in done.stderr
    assert (done.exit_code, done.stderr.count("error: ")) == (1, 2)
    assert snapshot(Path("out")) == unbroken(*options)
    assert not JOURNAL.parent.exists()


@pytest.mark.parametrize(
    "stop, format, jobs",
    [(signal.SIGINT, "html", 1), (signal.SIGKILL, "bionlp", 1), (signal.SIGTERM, "jsonl", 2)],
)
def test_a_stopped_run_is_finished_with_the_same_bytes(tmp_path, monkeypatch, stop, format, jobs):
    monkeypatch.chdir(tmp_path)
    write_corpus(tmp_path, 600)
    default_interrupt = "import signal; signal.signal(signal.SIGINT, signal.default_int_handler)"
    prelude = f"{EVERY_DOCUMENT}\n{default_interrupt}"
    with start(*CALL, "--to", format, "--jobs", jobs, prelude=prelude) as process:
        wait_for(lambda: JOURNAL.exists() and JOURNAL.read_bytes().count(b"\n") > 8)
        process.send_signal(signal.SIGSTOP)
        try:
            second = invoke(*CALL, "--to", format, "--resume")
        finally:
            process.send_signal(stop)
            process.send_signal(signal.SIGCONT)
        said = process.communicate()[1].decode()
    assert (second.exit_code, "another run" in second.stderr) == (2, True)
    if stop != signal.SIGKILL:
        assert process.returncode == 128 + stop
        assert ("--resume" in said, "Traceback" in said) == (True, False)
    assert not Path("out").exists()
    assert_resumes("--to", format)


@pytest.fixture(scope="module")
def full_disk(tmp_path_factory):
    """A folder in which a run ran out of space in its second file, and what the run said."""
    folder = tmp_path_factory.mktemp("full")
    write_corpus(folder, 40)
    (folder / "out").write_text("old")
    whole = len(invoke("resolve", folder / "corpus").stdout_bytes)
    prelude = f"{EVERY_DOCUMENT}\n{DISK_OF.format(whole * 3 // 4)}"
    process = start(*CALL, prelude=prelude, cwd=folder)
    return folder, process.communicate()[1].decode(), process.returncode


@pytest.fixture
def stopped(full_disk, tmp_path, monkeypatch):
    monkeypatch.chdir(shutil.copytree(full_disk[0], tmp_path / "copy"))


def test_a_full_disk_leaves_the_old_output_and_can_be_resumed(full_disk, stopped):
    _, said, status = full_disk
    assert (status, "out: File too large" in said, "--resume" in said) == (2, True, True)
    assert Path("out").read_text() == "old"
    assert_resumes()


def test_finished_documents_are_not_resolved_again(stopped):
    spool = JOURNAL.with_name("output")
    spool.write_bytes(spool.read_bytes().replace(b"Calpain", b"CALPAIN", 1))
    invoke(*CALL, "--resume", "--jobs", "2")
    assert Path("out").read_bytes() == unbroken().replace(b"Calpain", b"CALPAIN", 1)


def test_a_torn_checkpoint_is_ignored(stopped):
    JOURNAL.write_bytes(JOURNAL.read_bytes()[:-7])
    assert_resumes()


def test_a_lost_spool_is_made_again(stopped):
    JOURNAL.with_name("output").unlink()
    invoke(*CALL, "--resume")
    assert Path("out").read_bytes() == unbroken()


def assert_refused(options, message):
    before = snapshot(Path())
    done = invoke(*CALL, *options)
    assert done.exit_code == 2
    assert message in done.stderr
    assert snapshot(Path()) == before


@pytest.mark.parametrize(
    "options, message",
    [
        (["--profile", "klenner"], "profile"),
        (["--min-confidence", "0.9"], "--min-confidence"),
        (["--to", "text"], "output format"),
        (["corpus/1.conllu"], "the input"),
    ],
)
def test_changed_settings_are_refused(stopped, options, message):
    assert_refused(["--resume", *options], message)


def test_changed_content_is_refused_even_at_the_same_size(stopped):
    path = Path("corpus/1.conllu")
    path.write_text(path.read_text().replace("Calpain", "Caspase"))
    assert_refused(["--resume"], "the input")


def test_a_newer_journal_is_refused(stopped):
    JOURNAL.write_text(json.dumps({"version": journal.VERSION + 1}) + "\n")
    assert_refused(["--resume"], f"version {journal.VERSION + 1}")


def test_without_resume_a_short_run_is_discarded_and_a_long_one_is_not(stopped, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(journal, "PRECIOUS_SECONDS", 0)
        assert_refused([], "Add --resume")
    assert "discarding" in invoke(*CALL, "--to", "text").stderr
    assert Path("out").read_bytes() == unbroken("--to", "text")


def test_resume_with_nothing_to_resume_runs_from_the_start(stopped):
    shutil.rmtree(JOURNAL.parent)
    invoke(*CALL, "--resume")
    assert Path("out").read_bytes() == unbroken()
