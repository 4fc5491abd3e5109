"""Run the examples of one Markdown page in the working folder: ``python run_page.py PAGE``.

The ``python`` blocks share one namespace, and each ``sh`` block has its own shell. A comment on the
line before a block leaves it out: ``<!-- not run: why -->`` always, and ``<!-- needs: module -->``
where that optional module is not installed.
"""

import re
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path
from textwrap import dedent
from types import ModuleType

BLOCK = re.compile(
    r"^(?:[ ]*<!-- *(?P<mark>not run|needs): *(?P<detail>[^\n]*?\S) *-->\n+)?"
    r"[ ]*```(?P<language>[^\n`]*)\n(?P<code>.*?)^[ ]*```$",
    re.MULTILINE | re.DOTALL,
)


def examples(page):
    """The language, first line number and code of each block that is to run."""
    text = page.read_text(encoding="utf-8")
    for block in BLOCK.finditer(text):
        if block["language"] not in ("python", "sh", "bash") or block["mark"] == "not run":
            continue
        if block["mark"] == "needs" and not all(
            map(find_spec, re.findall(r"\w+", block["detail"]))
        ):
            continue
        line = text.count("\n", 0, block.start("code")) + 1
        yield block["language"], line, dedent(block["code"])


def run(page):
    sys.path[0] = str(Path.cwd())
    namespace = sys.modules["__main__"] = ModuleType("__main__")
    for language, line, code in examples(page):
        if language == "python":
            exec(compile("\n" * (line - 1) + code, str(page), "exec"), vars(namespace))
        elif status := subprocess.run(["bash", "-euo", "pipefail", "-c", code]).returncode:
            sys.exit(f"{page}, line {line}: exit status {status} from\n{code}")


if __name__ == "__main__":
    run(Path(sys.argv[1]))
