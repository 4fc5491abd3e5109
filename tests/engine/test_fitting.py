"""``salience fit`` and ``show``, the precision bands, and the shipped tables."""

import pytest
import yaml
from trees import links
from typer.testing import CliRunner

from incremental_coref import Resolver
from incremental_coref.cli.app import app
from incremental_coref.profiles import load_profile
from incremental_coref.profiles.files import TABLES
from incremental_coref.profiles.tables import PrecisionTable, load_salience
from incremental_coref.training.corpora import Corpora
from incremental_coref.training.precision import bands
from incremental_coref.training.shipped import WEIGHTS, fitting

# In this corpus "it" is always the object of the sentence before.
DOCUMENT = """# newdoc id = d{number}
# global.Entity = eid
1	Calpain	calpain	NOUN	NN	_	2	nsubj	_	_
2	cleaves	cleave	VERB	VBZ	_	0	root	_	_
3	talin	talin	NOUN	NN	_	2	obj	_	Entity=(e{number})

1	It	it	PRON	PRP	_	2	nsubj	_	Entity=(e{number})
2	moves	move	VERB	VBZ	_	0	root	_	_

"""
TREES = "Renin/NN/nsubj/2 cleaves/VBZ/root/0 actin/NN/obj/2", "It/PRP/nsubj/2 moves/VBZ/root/0"


def fit(tmp_path, documents, *options):
    gold, table = tmp_path / "gold.conllu", tmp_path / "table.yaml"
    gold.write_text("".join(DOCUMENT.format(number=n) for n in range(documents)))
    return CliRunner().invoke(
        app, ["salience", "fit", str(gold), "-o", str(table), *options]
    ), table


def test_a_weight_is_the_share_of_gold_mentions(tmp_path):
    result, path = fit(tmp_path, 3)
    table = yaml.safe_load(path.read_text())
    assert table["counts"] == {"nsubj": 3, "obj": 3}
    assert table["weights"] == {"nsubj": 0.5, "obj": 0.5}
    assert (table["version"], table["total"], table["parser"]) == (1, 6, "given trees")
    assert "0 could not be aligned" in result.stderr
    assert "Too few gold links" in result.stderr


@pytest.mark.parametrize("documents", [3, 30])
def test_a_fitted_table_changes_the_choice(tmp_path, default, documents):
    _, path = fit(tmp_path, documents, "--antecedents-of", "pronoun")
    assert load_salience(path).counts == {"obj": documents}
    assert ("salience" in load_salience(path).searches) == (documents == 30)
    assert links(default, *TREES) == [("It", "Renin")]
    assert links(Resolver(salience=path), *TREES) == [("It", "actin")]


def test_standoff_gold_is_parsed_and_what_cannot_be_aligned_is_told(tmp_path):
    (tmp_path / "a.txt").write_text("Thrombin cleaves fibrinogen. It also activates platelets.")
    (tmp_path / "a.ann").write_text(
        "T1\tExp 0 8\tThrombin\nT2\tExp 29 31\tIt\nT3\tExp 17 36\tfibrinogen. It also\n"
        "*\tCoreference T1 T2 T3\n"
    )
    result = CliRunner().invoke(app, ["salience", "fit", str(tmp_path), "-o", f"{tmp_path}/t.yaml"])
    assert "1 could not be aligned" in result.stderr
    assert load_salience(tmp_path / "t.yaml").counts == {"nsubj": 2}


@pytest.mark.parametrize(
    ("options", "expected"),
    [
        (["--antecedents-of", "pronon"], "'pronoun'"),
        (["--antecedents-of", "relative"], "no antecedent"),
    ],
)
def test_nothing_is_written_for_a_wrong_call(tmp_path, options, expected):
    result, path = fit(tmp_path, 2, *options)
    assert (result.exit_code, path.exists()) == (2, False)
    assert expected in result.stderr


def test_gold_is_never_overwritten(tmp_path):
    result, _ = fit(tmp_path, 2, "-o", str(tmp_path / "gold.conllu"))
    assert result.exit_code == 2
    assert (tmp_path / "gold.conllu").read_text().startswith("# newdoc")


def test_show_ranks_subjects_first():
    rows = [
        row
        for row in CliRunner().invoke(app, ["salience", "show"]).stdout.splitlines()
        if "█" in row
    ]
    assert rows[0].split()[0] == "nsubj"
    assert rows[0].count("█") > rows[1].count("█")
    assert (
        "nearness" in CliRunner().invoke(app, ["salience", "show", "--search", "salience"]).stdout
    )


def test_precision_bands_only_rise():
    def some(certainty, right, wrong):
        return [(certainty, True)] * right + [(certainty, False)] * wrong

    found = bands(some(0.2, 20, 20) + some(0.5, 10, 30) + some(0.9, 39, 1))
    assert found == {0.0: (30, 80), 0.9: (39, 40)}
    table = PrecisionTable({"personal/salience": found})
    curve = table.curve("personal/salience")
    assert (curve(0.5), curve(0.95)) == (round(31 / 82, 3), round(40 / 42, 3))
    assert table.curve("personal/unmeasured")(0.5) == round(70 / 122, 3)


@pytest.mark.parametrize("name", WEIGHTS)
def test_shipped_tables_count_the_features_that_their_profile_names(name):
    profile = load_profile(name)
    named = {search.name: set(search.features) for search in profile.searches}
    for search, counts in profile.salience.searches.items():
        assert set(counts) == named[search]


def test_a_shipped_table_is_what_fitting_gives(data):
    shipped = yaml.safe_load((TABLES / "klenner.yaml").read_text(encoding="utf-8"))
    fitted = fitting("klenner", Corpora(data)).salience()
    # Another processor may round differently, and so parse a few words otherwise.
    assert fitted.weights == pytest.approx(shipped["weights"], abs=0.002)
