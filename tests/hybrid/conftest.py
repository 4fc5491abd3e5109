"""A profile trained on made-up abstracts."""

import pytest
from command_line import invoke
from made_up_gold import conllu


@pytest.fixture(scope="session")
def learn():
    for name in ("lightgbm", "pycrfsuite", "sklearn"):
        pytest.importorskip(name)


@pytest.fixture(scope="session")
def small_gold(tmp_path_factory):
    path = tmp_path_factory.mktemp("gold") / "gold.conllu"
    path.write_text(conllu(range(40)), encoding="utf-8")
    return path


def train(gold, folder, *options):
    result = invoke("train", gold, "-o", folder, "--folds", 2, *options)
    assert result.exit_code == 0, result.output
    return folder, result


@pytest.fixture(scope="session")
def training(learn, small_gold, tmp_path_factory):
    """The folder that ``train`` wrote, and what it printed."""
    return train(small_gold, tmp_path_factory.mktemp("trained") / "new")


@pytest.fixture(scope="session")
def paper(learn, small_gold, tmp_path_factory):
    """The folder that ``train --paper`` wrote. It has taggers and rankers."""
    return train(small_gold, tmp_path_factory.mktemp("paper"), "--paper")[0]
