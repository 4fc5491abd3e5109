"""The programs that the speed bench runs side by side, each in an environment of its own."""

import json
import subprocess
import sys
from importlib import metadata
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).resolve().parents[1]

# Linux counts a parent's memory towards its child's peak, so the parent must be a small process.
MEASURE = """
import json, resource, subprocess, sys, time
start = time.perf_counter()
subprocess.run(sys.argv[1:], stdout=subprocess.DEVNULL, check=True)
seconds = time.perf_counter() - start
peak = resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss
print(json.dumps([seconds, peak * (1 if sys.platform == "darwin" else 1024) / 1e6]))
"""
LOAD_SPACY = "import spacy; nlp = spacy.load('en_core_web_sm')"
RUN_SPACY = f"""{LOAD_SPACY}
import json, sys
texts = (json.loads(line)["text"] for line in open(sys.argv[1], encoding="utf-8"))
for doc in nlp.pipe(texts, batch_size=32):
    pass
"""
RUN_XRENNER = """
import contextlib, json, sys, time
from xrenner import Xrenner
failures = 0
with contextlib.redirect_stdout(sys.stderr):
    xrenner = Xrenner(rule_based=True, no_seq=True)
    documents = json.load(sys.stdin)
    start = time.process_time()
    for document in documents:
        try:
            xrenner.analyze(document, "none")
        except Exception:
            failures += 1
print(json.dumps([time.process_time() - start, failures]))
"""


class Cost(NamedTuple):
    seconds: float
    megabytes: float


def measure(*command):
    """The wall time and the peak memory of a whole process."""
    return Cost(*json.loads(_run(sys.executable, "-c", MEASURE, *command)))


def plain_install(folder):
    """Install this checkout without extras, and return the environment's ``bin``."""
    python = _environment(folder / "plain", [ROOT])
    _run(python, "-m", "pip", "install", "--no-deps", "--force-reinstall", ROOT)
    return python.parent


def with_spacy_model(programs):
    """Let an environment use this one's en_core_web_sm, and return its Python."""
    try:
        model = metadata.distribution("en_core_web_sm")
    except metadata.PackageNotFoundError:
        raise SystemExit("This row needs: python -m spacy download en_core_web_sm") from None
    (site,) = programs.parent.glob("lib/python*/site-packages")
    for source in Path(model.locate_file("")).glob("en_core_web_sm*"):
        (site / source.name).unlink(missing_ok=True)
        (site / source.name).symlink_to(source)
    return programs / "python"


def run_xrenner(folder, documents):
    """The time that xrenner's rules take on CoNLL-U documents, and on how many they fail."""
    needs = ["numpy", "scikit-learn", "six", "xmltodict"]
    python = _environment(folder / "xrenner", needs, ["--no-deps", "xrenner==2.2.1.1"])
    return json.loads(_run(python, "-c", RUN_XRENNER, input=json.dumps(documents)))


def _environment(folder, *installs):
    python = folder / "bin" / "python"
    if not (folder / "ready").exists():
        print(f"Installing into {folder}", file=sys.stderr)
        _run(sys.executable, "-m", "venv", "--clear", folder)
        for arguments in installs:
            _run(python, "-m", "pip", "install", *arguments)
        (folder / "ready").touch()
    return python


def _run(*command, input=""):
    done = subprocess.run(command, input=input, capture_output=True, text=True)
    if done.returncode:
        raise SystemExit(f"{command[0]} failed:\n{done.stderr[-3000:]}")
    return done.stdout
