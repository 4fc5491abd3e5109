import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]


def test_a_wheel_built_from_the_sdist_works_away_from_the_checkout(tmp_path):
    pytest.importorskip("build")
    pytest.importorskip("hatchling")
    build = [sys.executable, "-m", "build", "--no-isolation", "--outdir", tmp_path, ROOT]
    subprocess.run(build, check=True, capture_output=True)
    (wheel,) = tmp_path.glob("*.whl")
    site = tmp_path / "site"
    with zipfile.ZipFile(wheel) as archive:
        archive.extractall(site)

    package = site / "incremental_coref"
    for folder in ("rules", "salience_tables"):
        shipped = {path.relative_to(package) for path in (package / folder).rglob("*")}
        assert shipped == {path.relative_to(ROOT) for path in (ROOT / folder).rglob("*")}
    assert (package / "py.typed").exists()
    assert {path.name for path in site.glob("*.dist-info/licenses/*")} == {"LICENSE", "NOTICE"}

    script = (
        "import incremental_coref as package\n"
        "result = package.Resolver()('Calpain cleaves its substrate.')\n"
        "print(package.__file__, result.rewrite(), result.to_html(), sep='\\n')"
    )
    command = [sys.executable, "-X", "utf8", "-c", script]
    lines = subprocess.check_output(command, cwd=site, encoding="utf-8").splitlines()
    assert Path(lines[0]).parent.samefile(package)
    assert lines[1] == "Calpain cleaves Calpain's substrate."
