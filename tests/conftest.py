import os
from pathlib import Path

import pytest

DEFAULT_DATA = Path(__file__).resolve().parents[2] / "shared" / "data"


@pytest.fixture(scope="session")
def data():
    """The folder of corpora. A test that asks for it is skipped where there is none."""
    folder = Path(os.environ.get("INCREMENTAL_COREF_DATA", DEFAULT_DATA))
    if not folder.is_dir():
        pytest.skip(f"needs the corpora in {folder}; set INCREMENTAL_COREF_DATA to their folder")
    return folder
