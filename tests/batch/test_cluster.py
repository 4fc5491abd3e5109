"""A real Dask scheduler and real workers, all on the loopback interface."""

import json
import os
import socket
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

import awkward
import pytest
from command_line import invoke, wait_for, write_trees

from incremental_coref.batch import cluster

distributed = pytest.importorskip("distributed")

LOCAL = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]


@pytest.fixture(scope="module")
def dask(tmp_path_factory):
    """The address of a scheduler, and the processes of its two workers."""
    folder = tmp_path_factory.mktemp("dask")
    env = os.environ | {"PYTHONPATH": str(Path(__file__).parent)}
    processes = []

    def launch(*arguments):
        command = [sys.executable, "-m", "dask", *arguments, *LOCAL, "--scheduler-file", "address"]
        processes.append(subprocess.Popen(command, cwd=folder, env=env, stderr=subprocess.DEVNULL))

    def address():
        with suppress(OSError, ValueError):
            return json.loads((folder / "address").read_text())["address"]

    try:
        launch("scheduler", "--port", "0")
        for _ in range(2):
            launch("worker", "--no-nanny", "--nthreads", "1", "--local-directory", ".")
        with distributed.Client(wait_for(address), set_as_default=False) as client:
            client.wait_for_workers(2, timeout=90)
        yield address(), processes[1:]
    finally:
        for process in processes:
            process.kill()
            process.wait()


def test_the_bytes_are_those_of_a_local_run(dask, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)  # the workers have another working folder
    Path("corpus").mkdir()
    Path("corpus/raw.txt").write_text("Thrombin cleaves fibrinogen. It also activates platelets.")
    Path("corpus/raw.a1").write_text("T1\tProtein 0 8\tThrombin\n")
    piped = write_trees(Path("corpus/trees.conllu"), ["a", "bad", "b"], broken=["bad"]).read_bytes()
    local = invoke("resolve", "corpus", "-", input=piped)
    remote = invoke("resolve", "corpus", "-", "--scheduler", dask[0], input=piped)
    assert (local.stdout.count("\n"), '"Protein"' in local.stdout) == (5, True)
    assert (remote.exit_code, remote.stdout_bytes) == (1, local.stdout_bytes)


def test_a_worker_with_another_release_is_refused(dask, monkeypatch):
    monkeypatch.setattr(cluster, "release", lambda: "incremental-coref 0.0")
    done = invoke("resolve", "--text", "It binds.", "--scheduler", dask[0])
    assert (done.exit_code, "same versions" in done.stderr) == (2, True)


def test_a_worker_killed_mid_run_loses_nothing(dask, tmp_path, monkeypatch):
    address, workers = dask
    monkeypatch.setattr(cluster, "TASK_BYTES", 1)
    ids = [f"d{number}" for number in range(200)]
    ids[105] = "fatal-once"
    (tmp_path / "corpus").mkdir()
    for first in range(0, 200, 10):
        write_trees(tmp_path / "corpus" / f"{first:03}.conllu", ids[first : first + 10])
    lines, errors = awkward.run(tmp_path / "corpus", scheduler=address)
    assert ([line[0] for line in lines], errors) == (ids, [])
    assert {int(line[1]) for line in lines} <= {worker.pid for worker in workers}
    assert {worker.poll() for worker in workers} == {None, -9}


def test_an_address_without_a_scheduler_is_a_wrong_call(tmp_path, monkeypatch):
    monkeypatch.setattr(cluster, "CONNECT_SECONDS", 0.2)
    with socket.socket() as ours:
        ours.bind(("127.0.0.1", 0))
        address = f"tcp://127.0.0.1:{ours.getsockname()[1]}"
        done = invoke("resolve", "--text", "x", "--scheduler", address, "-o", tmp_path / "out")
    assert (done.exit_code, f"{address}: no scheduler" in done.stderr) == (2, True)
    assert list(tmp_path.iterdir()) == []
