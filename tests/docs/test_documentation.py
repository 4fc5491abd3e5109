import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)


def run_page(page, folder):
    shutil.copytree(ROOT / "examples", folder / "examples")
    path = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])
    return subprocess.run(
        [sys.executable, Path(__file__).with_name("run_page.py"), page],
        cwd=folder,
        env=os.environ | {"PATH": path},
        stdin=subprocess.DEVNULL,
        capture_output=True,
        text=True,
        timeout=280,
    )


@each_page
def test_the_examples_run(page, tmp_path):
    done = run_page(page, tmp_path)
    assert done.returncode == 0, done.stderr[-3000:]


@each_page
def test_links_lead_to_files(page):
    prose = re.sub(r"```.*?```|`[^`\n]*`", "", page.read_text(encoding="utf-8"), flags=re.DOTALL)
    targets = re.findall(r"\]\((?!\w+:)([^)#\s]+)", prose)
    assert [target for target in targets if not (page.parent / target).exists()] == []


def test_the_runner_keeps_order_and_state_and_stops_at_a_failure(tmp_path):
    page = tmp_path / "page.md"
    page.write_text(
        "```python\nx = 1\n```\n\n```sh\necho two > file\n```\n\n"
        "<!-- not run: it fails -->\n```sh\nexit 3\n```\n\n"
        "<!-- needs: no_such_module -->\n```python\nimport no_such_module\n```\n\n"
        "<!-- needs: json -->\n```python\nprint(x, open('file').read())\n```\n\n"
        "```sh\nfalse | cat\n```\n"
    )
    done = run_page(page, tmp_path)
    assert done.stdout.strip() == "1 two"
    assert done.returncode == 1
    assert "line 25" in done.stderr
