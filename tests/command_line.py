"""Ways to run the command, and a parsed corpus that spares a test the loading of the parser."""

import json
import subprocess
import sys
import time

from typer.testing import CliRunner

from incremental_coref.cli.app import app

TREE = """\
# newdoc id = {id}
# text = Calpain cleaves its substrate.
1 Calpain Calpain PROPN NNP _ 2 nsubj _ _
2 cleaves cleave VERB VBZ _ 0 root _ _
3 its its PRON PRP$ _ 4 nmod:poss _ _
4 substrate substrate NOUN NN _ 2 obj _ SpaceAfter=No
5 . . PUNCT . _ 2 punct _ _

"""
BROKEN = TREE.replace("0 root", "4 root")  # a cycle


def write_trees(path, ids, broken=()):
    """Write a CoNLL-U file with a document for each id."""
    lines = (
        line if line.startswith("#") else line.replace(" ", "\t")
        for id in ids
        for line in (BROKEN if id in broken else TREE).format(id=id).splitlines(keepends=True)
    )
    path.write_text("".join(lines), encoding="utf-8")
    return path


def write_records(path, *records):
    path.write_text("".join(json.dumps(record) + "\n" for record in records), encoding="utf-8")
    return path


def read_records(content):
    return [json.loads(line) for line in content.split(b"\n") if line]


def invoke(*arguments, input=None):
    """Run the command in this process. A traceback fails the test."""
    return CliRunner().invoke(app, list(map(str, arguments)), input=input, catch_exceptions=False)


def start(*arguments, prelude="", **options):
    """Start the command as a process, after the Python statements of ``prelude``."""
    command = [sys.executable, "-c", f"{prelude}\nfrom incremental_coref.cli import main\nmain()"]
    streams = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    return subprocess.Popen([*command, *map(str, arguments)], **streams | options)


def wait_for(condition, seconds=90):
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < deadline, "waited in vain"
        time.sleep(0.005)
    return value


def snapshot(path):
    """The bytes of a file, or of every file in a folder, hidden ones too."""
    if path.is_file():
        return path.read_bytes()
    return {str(p.relative_to(path)): p.is_file() and p.read_bytes() for p in path.rglob("*")}
