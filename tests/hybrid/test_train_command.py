import csv
import json
import os
import pickle
import shutil
import sys

import pytest
from command_line import invoke, snapshot, start
from made_up_gold import abstract, conllu
from trees import document, links

from incremental_coref import Resolver
from incremental_coref.profiles import load_profile
from incremental_coref.profiles.tables import load_salience


def grid(folder):
    return list(csv.DictReader((folder / "grid.tsv").read_text().splitlines(), delimiter="\t"))


def test_the_trained_profile_learns_what_the_default_gets_wrong(training):
    trees = abstract(100)
    wanted = ("It", trees[0].split()[2].split("/")[0])
    assert wanted not in links(Resolver(), *trees)
    assert wanted in links(Resolver(training[0]), *trees)


def test_every_combination_is_scored_and_the_best_is_chosen(training):
    folder, result = training
    for type in ("relative", "personal"):
        cells = [cell for cell in grid(folder) if cell["type"] == type]
        (chosen,) = [cell for cell in cells if cell["chosen"]]
        assert len(cells) == 25
        assert float(chosen["all F"]) == max(float(cell["all F"]) for cell in cells) == 100
    assert result.stdout.count("sentence-structured") == 8
    assert "CRF true" in result.stdout
    assert "The definite anaphors stay with 'biomedical': the gold has only 0." in result.stderr
    assert "Cross-validating" in result.stderr


def test_confidence_is_the_precision_on_held_out_documents(training):
    result = Resolver(training[0])(document(*abstract(100)))
    (link,) = [link for link in result.links if link.anaphor.text == "It"]
    assert link.confidence == round(41 / 42, 3)


def test_explain_shows_what_weighed_most(paper):
    result = Resolver(paper).explain(document(*abstract(100)))
    (decision,) = [decision for decision in result.decisions if decision.text == "It"]
    (winner,) = [verdict for verdict in decision.candidates if verdict.chosen]
    assert 2 <= len(winner.reasons) <= 7
    assert sum(weight for _, weight in winner.reasons) == pytest.approx(winner.score)
    assert winner.reasons[0][0] in result.explain("It")


def test_he_and_she_stay_with_the_rules_when_the_gold_has_none(paper):
    trees = "Mary/NNP/nsubj/2 saw/VBD/root/0 Abl1/NN/obj/2", "She/PRP/nsubj/2 left/VBD/root/0"
    assert links(Resolver(paper), *trees) == [("She", "Mary")]


def test_a_folder_can_be_moved_and_its_resolver_outlives_it(paper, tmp_path):
    moved = shutil.copytree(paper, tmp_path / "moved")
    resolver = Resolver(moved)
    shutil.rmtree(moved)
    copy, trees = pickle.loads(pickle.dumps(resolver)), abstract(101)
    assert links(copy, *trees) == links(Resolver(paper), *trees) != []


def test_the_fingerprint_covers_the_models(paper, tmp_path):
    copy = shutil.copytree(paper, tmp_path / "copy")
    assert Resolver(copy).fingerprint == Resolver(paper).fingerprint
    model = json.loads((copy / "personal.json").read_text())
    model["weights"]["a feature of another release"] = 9.0
    (copy / "personal.json").write_text(json.dumps(model))
    assert Resolver(copy).fingerprint != Resolver(paper).fingerprint
    assert links(Resolver(copy), *abstract(100)) == links(Resolver(paper), *abstract(100))


def test_the_paper_option_tries_22_combinations(paper):
    assert len(grid(paper)) == 2 * 22


def test_training_again_in_another_process_gives_the_same_bytes(paper, small_gold, tmp_path):
    again = shutil.copytree(paper, tmp_path / "again")
    (again / "personal.json").write_text("from an earlier training")
    command = "train", small_gold, "-o", again, "--paper", "--folds", 2
    process = start(*command, env={**os.environ, "PYTHONHASHSEED": "1"})
    assert process.communicate()[1].endswith(f"--profile {again}.\n".encode())
    assert snapshot(again) == snapshot(paper)


@pytest.mark.parametrize("documents", [1, 5, 15])
def test_too_little_gold_is_refused(learn, tmp_path, documents):
    (tmp_path / "few.conllu").write_text(conllu(range(documents)))
    result = invoke("train", tmp_path / "few.conllu", "-o", tmp_path / "out")
    assert result.exit_code == 2
    assert "too little gold" in result.stderr
    assert not (tmp_path / "out").exists()


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (["--metric", "protien"], "Did you mean 'protein'?"),
        (["--metric", "protein"], "Use '--metric links'"),
        (["--profile", "hybrid"], "Build on the profile it extends"),
    ],
)
def test_a_wrong_option_is_explained(learn, small_gold, tmp_path, options, message):
    result = invoke("train", small_gold, "-o", tmp_path / "out", *options)
    assert result.exit_code == 2
    assert message in result.stderr


def test_the_users_own_files_are_never_replaced(learn, small_gold, tmp_path):
    (tmp_path / "profile.yaml").write_text("extends: biomedical\n")
    before = snapshot(tmp_path)
    for output in (tmp_path, tmp_path / "profile.yaml", tmp_path / "profile.yaml" / "below"):
        assert invoke("train", small_gold, "-o", output).exit_code == 2
    assert snapshot(tmp_path) == before


def test_a_missing_extra_is_named(small_gold, tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, "lightgbm", None)
    result = invoke("train", small_gold, "-o", tmp_path / "out")
    assert result.exit_code == 2
    assert "pip install '.[learn]'" in result.stderr


def test_what_the_gold_does_not_count_comes_from_the_base_profiles_tables(training):
    trained, base = load_profile(training[0]), load_profile("biomedical")
    assert "person" not in load_salience(training[0] / "salience.yaml").searches
    assert trained.salience.searches["person"] == base.salience.searches["person"]
    assert trained.salience.searches["salience"] != base.salience.searches["salience"]
    assert trained.precision.rules["personal/person"] == base.precision.rules["personal/person"]
