import pytest

from incremental_coref import Resolver


@pytest.fixture(scope="session")
def default():
    return Resolver()


@pytest.fixture(scope="session")
def klenner():
    return Resolver("klenner")


@pytest.fixture
def changed(tmp_path):
    """Make a resolver from a shipped profile and some lines of YAML."""

    def make(parent, lines, **options):
        path = tmp_path / "mine.yaml"
        path.write_text(f"extends: {parent}\n{lines}\n", encoding="utf-8")
        return Resolver(path, **options)

    return make
