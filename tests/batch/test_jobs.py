from itertools import count, islice

import awkward
import pytest
from command_line import invoke, start, wait_for, write_records, write_trees

from incremental_coref import Document, Resolver, formats
from incremental_coref.batch import tasks
from incremental_coref.batch.processes import Processes
from incremental_coref.batch.work import Outcome, Position, Work, sources
from incremental_coref.errors import SetupError


@pytest.fixture(autouse=True)
def small_batches(monkeypatch):
    monkeypatch.setattr(tasks, "BATCH_CHARACTERS", 3 * tasks.RECORD_CHARACTERS)


def test_two_jobs_give_the_bytes_of_one_from_raw_text(tmp_path):
    texts = (f"Kinase K{n} binds its substrate. It then moves. " * (n % 4) for n in range(30))
    source = write_records(tmp_path / "in.jsonl", *({"text": text} for text in texts), {"text": 5})
    one, two = (invoke("resolve", source, "--jobs", jobs) for jobs in (1, 2))
    assert (one.exit_code, one.stdout.count("\n")) == (1, 30)
    assert (two.exit_code, two.stdout_bytes, two.stderr) == (1, one.stdout_bytes, one.stderr)


def test_workers_share_one_file_with_one_thread_each(tmp_path, monkeypatch):
    monkeypatch.setenv("OPENBLAS_NUM_THREADS", "8")
    ids = [*map(str, range(30)), "chatty"]
    lines, errors = awkward.run(write_trees(tmp_path / "in.conllu", ids), jobs=2)
    written, processes, threads = zip(*lines, strict=True)
    assert (list(written), len(set(processes)), set(threads), errors) == (ids, 2, {"1"}, [])


def test_a_dead_worker_costs_only_a_document_that_kills_it_twice(tmp_path):
    ids = ["a", "fatal-once", "b", "c", "fatal", "d", "bug", "e"]
    lines, errors = awkward.run(write_trees(tmp_path / "in.conllu", ids), jobs=2)
    assert [line[0] for line in lines] == ["a", "fatal-once", "b", "c", "d", "e"]
    fatal, bug = errors
    assert "document fatal: its worker process ended with status -9" in fatal
    assert "document bug" in bug and "by design" in bug


class SharedFate:
    """A pool in which a fatal task takes down every task that is out with it, as Dask's does."""

    def __init__(self):
        self.out = []

    def capacity(self):
        return 4

    def submit(self, task):
        fate = {"task": task, "lost": False}
        self.out.append(fate)
        if any(r.document.id == "fatal" for other in self.out for r in other["task"].records()):
            for other in self.out:
                other["lost"] = True

        def result():
            self.out = [other for other in self.out if other is not fate]
            if fate["lost"]:
                raise tasks.TaskLost("its worker died")
            return [Outcome(record.position, record.document.id) for record in task.records()]

        return result


def test_no_document_is_blamed_for_its_neighbour():
    ids = [*"abcd", "fatal", *"efgh", "fatal", *"ijk"]
    files = [tasks.Files([s]) for s in sources((Document("", id) for id in ids), Position())]
    outcomes = tasks.in_order(SharedFate(), files)
    assert [(o.id, bool(o.error)) for o in outcomes] == [(id, id == "fatal") for id in ids]


def test_a_fault_of_the_setup_ends_the_run(tmp_path):
    with pytest.raises(SetupError, match="model is missing"):
        awkward.run(write_trees(tmp_path / "in.conllu", ["a", "setup"]), jobs=2)


def test_an_endless_input_is_read_only_a_little_ahead():
    numbers = count()
    endless = (Document("", str(number), sentences=()) for number in numbers)
    pool = Processes(Work(Resolver(), formats.get_writer("jsonl")), 2)
    try:
        outcomes = tasks.in_order(pool, pool.tasks(sources(endless, Position())))
        assert [outcome.id for outcome in islice(outcomes, 100)] == list(map(str, range(100)))
    finally:
        pool.close()
    assert next(numbers) <= 100 + 3 * pool.capacity()


def test_workers_do_not_outlive_a_killed_parent(tmp_path):
    psutil = pytest.importorskip("psutil")
    with start("resolve", write_trees(tmp_path / "in.conllu", range(5000)), "-j", 2) as process:
        wait_for(lambda: len(psutil.Process(process.pid).children()) == 2)
        process.kill()
        # The workers hold standard error open for as long as they live.
        assert process.communicate(timeout=60)[1] == b""
