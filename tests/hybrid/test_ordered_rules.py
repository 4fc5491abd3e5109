import pytest
from trees import document, links

from incremental_coref import ProfileError, Resolver


def profile(folder, text):
    (folder / "profile.yaml").write_text(text)
    return Resolver(folder)


@pytest.fixture(scope="module")
def ordered(tmp_path_factory):
    return profile(
        tmp_path_factory.mktemp("ordered"),
        "extends: [bionlp, parts/ordered]\n"
        "words: {listed_phrases: [these proteins, these factors, this protein, this kinase]}\n",
    )


def says(subject, tag="NN"):
    """Return a sentence whose subject is a head and the words before it."""
    *before, head = subject.split()
    n = len(before) + 1
    words = [
        f"{w}/DT/det/{n}" if w.istitle() and w.isalpha() else f"{w}/NN/compound/{n}" for w in before
    ]
    return " ".join([*words, f"{head}/{tag}/nsubj/{n + 1}", "acted/VBD/root/0"])


FOS_AND_JUN = "Fos/NN/nsubj/4 and/CC/cc/3 Jun/NN/conj/1 acted/VBD/root/0"
THESE = says("These proteins", "NNS")
TERMS = dict.fromkeys(("Fos", "Jun", "rel"), "Protein")


@pytest.mark.parametrize(
    ("trees", "antecedent"),
    [
        # Plural: a family, the same head, or a list; but any rule in a nearer sentence goes first.
        ([says("The rel family"), THESE], "The rel family"),
        ([says("The viral family"), THESE], None),
        ([says("viral proteins", "NNS"), says("cells", "NNS"), THESE], "viral proteins"),
        ([says("viral proteins", "NNS"), FOS_AND_JUN, THESE], "Fos and Jun"),
        ([FOS_AND_JUN.replace("Fos", "heat").replace("Jun", "cold"), THESE], None),
        (
            [
                FOS_AND_JUN.replace("Fos", "heat").replace("Jun", "cold"),
                says("These factors", "NNS"),
            ],
            "heat and cold",
        ),
        # Singular: the same head in any of three sentences, and only then a name.
        ([says("A kinase"), says("Elf-1"), says("This kinase")], "A kinase"),
        ([says("A kinase"), says("Elf-1"), says("heat"), says("This kinase")], "Elf-1"),
        ([says("Fos"), says("heat"), says("This protein")], "Fos"),
        ([says("Fos"), says("heat"), says("This kinase")], None),
        # An anaphor that is not listed.
        ([says("A ligand"), says("This ligand")], None),
        # Personal: a name in the sentence, then any noun in it, then a name before it.
        (
            ["Elf-1/NN/nsubj/2 gives/VBZ/root/0 heat/NN/iobj/2 its/PRP$/nmod:poss/5 role/NN/obj/2"],
            "Elf-1",
        ),
        (
            [says("Elf-1"), "Heat/NN/nsubj/2 had/VBD/root/0 its/PRP$/nmod:poss/4 role/NN/obj/2"],
            "Heat",
        ),
        ([says("Elf-1"), says("heat"), says("It", "PRP")], "Elf-1"),
        # The walk reaches a governor before its dependents.
        (
            [
                "Loss/NN/nsubj/4 of/IN/case/3 heat/NN/nmod/1 had/VBD/root/0 "
                "its/PRP$/nmod:poss/6 role/NN/obj/4"
            ],
            "Loss of heat",
        ),
        # Demonstrative: the phrase before "or", though it is singular.
        (["Cells/NNS/nsubj/2 got/VBD/root/0 heat/NN/obj/2 or/CC/cc/5 both/DT/conj/3"], "heat"),
        ([says("cells", "NNS"), says("heat"), says("These", "DT")], "cells"),
        # Relative: the nearest, whatever the verb's number.
        (
            [
                "Levels/NNS/root/0 of/IN/case/3 heat/NN/nmod/1 "
                "which/WDT/nsubj/5 rise/VBP/acl:relcl/1"
            ],
            "heat",
        ),
    ],
)
def test_the_rules_of_the_paper(ordered, trees, antecedent):
    found = [link[1] for link in links(ordered, *trees, terms=TERMS)]
    assert found == ([antecedent] if antecedent else [])


def test_explain_names_the_rule(ordered):
    result = ordered.explain(document(says("A kinase"), says("This kinase")))
    assert "rule 1: equal_heads" in result.explain("This kinase")


def test_an_exclusive_search_keeps_the_others_only_from_its_own_anaphors(tmp_path):
    resolver = profile(
        tmp_path,
        "extends: biomedical\nsearches:\n"
        "  none: {anaphors: [personal], exclusive: true, when: [plural], window: 1}\n",
    )
    assert links(resolver, says("Elf-1"), says("It", "PRP")) == [("It", "Elf-1")]
    assert links(Resolver(), says("cells", "NNS"), says("They", "PRP")) == [("They", "cells")]
    assert links(resolver, says("cells", "NNS"), says("They", "PRP")) == []


def test_a_widened_search_reaches_what_the_replaced_ones_do(tmp_path):
    trees = says("Elf-1"), says("heat"), says("Elf-1")
    search = "extends: biomedical\nsearches:\n  own: {anaphors: [name], exclusive: true, %s}\n"
    assert links(profile(tmp_path, search % "window: 1"), *trees) == []
    assert links(profile(tmp_path, search % "widen: true"), *trees) == [("Elf-1", "Elf-1")]


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ("select: ordered", "has none"),
        ("select: ordered, rules: [number + preceeds]", "line 3.*Did you mean 'precedes'"),
        ("select: ordered, rules: [number], among: sentences", "Did you mean 'sentence'"),
        ("select: learned", "names none"),
        ("select: learned, model: absent.json", "line 3.*absent.json cannot be read"),
    ],
)
def test_mistakes_are_reported_at_their_line(tmp_path, settings, message):
    text = f"extends: biomedical\nsearches:\n  own: {{anaphors: [personal], window: 1, {settings}}}"
    with pytest.raises(ProfileError, match=message):
        profile(tmp_path, text)
