"""What the default profile links by spelling, on fixed trees."""

import pytest
from trees import document

from incremental_coref import Resolver
from incremental_coref.mentions.spelling import spell

SEARCHES = {"abbreviation", "inner_name", "same_phrase", "same_name", "same_head"}
FILLER = "Samples/NNS/nsubj/2 thawed/VBD/root/0 ././punct/2"


@pytest.fixture(scope="module")
def resolver():
    return Resolver()


def subject(phrase):
    """A sentence with this subject. Words are ``form/TAG``; the last is the head."""
    words = phrase.split()
    labels = {"DT": "det", "JJ": "amod", "VBN": "amod", "CD": "nummod"}
    size = len(words)
    before = [f"{w}/{labels.get(w.rpartition('/')[2], 'compound')}/{size}" for w in words[:-1]]
    return " ".join([*before, f"{words[-1]}/nsubj/{size + 1} rose/VBD/root/0 ././punct/{size + 1}"])


def repeats(resolver, *trees, terms=None):
    result = resolver(document(*trees, terms=terms))
    return [
        (link.anaphor.text, link.antecedents[0].text)
        for link in result.links
        if link.rule.partition("/")[2] in SEARCHES
    ]


def plain(phrase):
    return " ".join(word.rpartition("/")[0] for word in phrase.split())


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("NF-κB", "NFkappaB"),
        ("IL-2", "il2"),
        ("tumour", "tumor"),
        ("haem", "hem"),
        ("Wnt–1", "Wnt1"),
    ],
)
def test_variants_are_spelt_alike(one, other):
    assert spell(one) == spell(other)


@pytest.mark.parametrize(
    ("one", "other"),
    [("CD4-", "CD4"), ("CD4+", "CD4-"), ("p53-/-", "p53+/-"), ("Nkx2-5", "Nkx25"), ("four", "for")],
)
def test_signs_and_digits_keep_words_apart(one, other):
    assert spell(one) != spell(other)


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ("Smad2/NN", "Smad2/NN"),
        ("Ferritin/NN", "ferritin/NN"),
        ("Notch/NN", "Notch/NN"),
        ("Glucose/NN", "glucose/NN"),
        ("TNF-α/NN", "TNF/NN alpha/NN"),
        ("human/JJ p53/NN", "p53/NN"),
        ("p53/NN", "The/DT p53/NN protein/NN"),
        ("The/DT kinase/NN CDK4/NN", "CDK4/NN"),
        ("mutant/JJ Notch/NN", "The/DT mutant/JJ Notch/NN protein/NN"),
        ("Jurkat/NNP cells/NNS", "The/DT Jurkat/NNP cells/NNS"),
        ("Sonic/JJ hedgehog/NN", "sonic/JJ hedgehog/NN"),
        ("Retinoic/JJ acid/NN", "retinoic/JJ acid/NN"),
        ("The/DT estrogen/NN receptor/NN", "the/DT estrogen/NN receptor/NN"),
        ("Mycobacterium/NN tuberculosis/NN", "M./NN tuberculosis/NN"),
        ("Fig./NN 2/CD", "Figure/NN 2/CD"),
    ],
)
def test_a_name_is_found_again_far_back(resolver, first, second):
    trees = subject(first), *[FILLER] * 150, subject(second)
    assert (plain(second), plain(first)) in repeats(resolver, *trees)


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ("mutant/JJ Notch/NN", "wild-type/JJ Notch/NN"),
        ("mutant/JJ Notch/NN", "Notch/NN"),
        ("The/DT mutant/JJ kinase/NN CDK4/NN", "CDK4/NN"),
        ("human/JJ p53/NN", "mouse/NN p53/NN"),
        ("cyclin/NN D1/NN", "cyclin/NN D2/NN"),
        ("vitamin/NN C/NN", "kinase/NN C/NN"),
        ("Figure/NN 1/CD", "Table/NN 1/CD"),
        ("Supplementary/JJ Table/NN 1/CD", "Table/NN 1/CD"),
        ("Samples/NNS", "Samples/NNS"),
        ("Expression/NN", "Expression/NN"),
        ("Thickness/NN", "Thickness/NN"),
        ("AID/NN", "aid/NN"),
        ("SDS/NN", "SDS-PAGE/NN"),
        ("Escherichia/NN coli/NN", "Entamoeba/NN coli/NN"),
        ("Age/NN", "Age/NN"),
        ("bone/NN loss/NN", "bone/NN mass/NN"),
        ("5/CD mM/NN", "5/CD mM/NN"),
        ("p53/NN", "A/DT p53/NN"),
    ],
)
def test_other_things_and_plain_nouns_stay_apart(resolver, first, second):
    assert repeats(resolver, subject(first), subject(second)) == []


def test_a_bare_name_does_not_bridge_two_species(resolver):
    trees = map(subject, ("human/JJ p53/NN", "p53/NN", "mouse/NN p53/NN"))
    assert repeats(resolver, *trees) == [("p53", "human p53")]


@pytest.mark.parametrize(
    ("name", "phrase"),
    [
        ("p53/NN", "p53/NN levels/NNS"),
        ("leptin/NN", "leptin/NN levels/NNS"),
        ("cyclin/NN D1/NN", "cyclin/NN D1/NN levels/NNS"),
        ("p53/NN", "p53-dependent/JJ arrest/NN"),
        ("IL-2/NN", "IL-2-induced/JJ growth/NN"),
        ("p65/NN", "p50/p65/NN dimers/NNS"),
        ("MDM2/NN", "p53-MDM2/NN binding/NN"),
        ("CD3/NN", "anti-CD3/JJ serum/NN"),
    ],
)
def test_a_name_inside_a_phrase_or_word(resolver, name, phrase):
    assert repeats(resolver, subject(name), subject(phrase)) == [(plain(name), plain(name))]


def test_bases_of_a_primer_are_no_names(resolver):
    first, second = "GAT/NN CCA/NN TTG/NN", "CCA/NN GAT/NN AAC/NN"
    assert repeats(resolver, subject(first), subject(second)) == []


def test_a_capital_in_a_heading_makes_no_name(resolver):
    heading = "Rapid/JJ/amod/2 Onset/NN/root/0 After/IN/case/4 Birth/NN/nmod/2"
    assert repeats(resolver, heading, heading) == []


DEFINITION = (
    "Nitric/JJ/amod/2 oxide/NN/nsubj/6 (/-LRB-/punct/4 NO/NN/appos/2 )/-RRB-/punct/4 "
    "rose/VBD/root/0"
)


def test_both_forms_of_an_abbreviation_are_one_name(resolver):
    trees = DEFINITION, subject("NO/NN"), subject("nitric/JJ oxide/NN")
    assert repeats(resolver, *trees) == [
        ("NO", "Nitric oxide"),
        ("NO", "Nitric oxide"),
        ("nitric oxide", "NO"),
    ]


def test_a_short_form_may_come_before_its_definition(resolver):
    assert repeats(resolver, subject("NO/NN"), DEFINITION)[0] == ("Nitric oxide", "NO")


def test_a_definition_ends_with_its_document(resolver):
    repeats(resolver, DEFINITION)
    assert repeats(resolver, subject("nitric/JJ oxide/NN"), subject("NO/NN")) == []


def test_a_long_form_in_brackets(resolver):
    tree = (
        "BDNF/NN/nsubj/7 (/-LRB-/punct/5 brain-derived/JJ/amod/5 neurotrophic/JJ/amod/5 "
        "factor/NN/appos/1 )/-RRB-/punct/5 rose/VBD/root/0"
    )
    assert repeats(resolver, tree) == [("brain-derived neurotrophic factor", "BDNF")]


def test_a_bracket_that_abbreviates_nothing(resolver):
    assert repeats(resolver, DEFINITION.replace("NO/", "Sigma/")) == []


def test_a_short_form_inside_a_phrase(resolver):
    tree = (
        "Natural/JJ/amod/6 killer/NN/compound/6 (/-LRB-/punct/4 NK/NN/appos/2 )/-RRB-/punct/4 "
        "cells/NNS/nsubj/7 died/VBD/root/0"
    )
    found = repeats(resolver, tree, subject("NK/NN cells/NNS"))
    assert ("NK cells", "Natural killer ( NK ) cells") in found


def test_terms_with_one_identifier_are_one_name(resolver):
    terms = {"HER2": ("Gene", "2064"), "ErbB2": ("Gene", "2064")}
    trees = subject("HER2/NN"), subject("The/DT ErbB2/NN gene/NN")
    assert repeats(resolver, *trees, terms=terms) == [("The ErbB2 gene", "HER2")]
    assert repeats(resolver, *trees) == []


@pytest.mark.parametrize(("identifier", "count"), [("9606", 0), ("MESH:D000001", 1)])
def test_a_number_identifies_only_within_its_type(resolver, identifier, count):
    terms = {"Abc1": ("Gene", identifier), "Xyz2": ("Species", identifier)}
    assert len(repeats(resolver, subject("Abc1/NN"), subject("Xyz2/NN"), terms=terms)) == count


def test_one_spelling_with_two_identifiers(resolver):
    terms = {"APC": ("Gene", "324"), "Apc": ("Gene", "11789")}
    trees = subject("APC/NN"), subject("Apc/NN")
    assert repeats(resolver, *trees, terms=terms) == []
    assert repeats(resolver, *trees) == [("Apc", "APC")]


def test_a_modifier_parts_terms_with_one_identifier(resolver):
    trees = subject("mutant/JJ Notch/NN"), subject("wild-type/JJ Notch/NN")
    assert repeats(resolver, *trees, terms={"Notch": ("Gene", "4851")}) == []


def test_a_definite_phrase_finds_its_head(resolver):
    trees = subject("A/DT viral/JJ vector/NN"), subject("The/DT vector/NN")
    assert repeats(resolver, *trees) == [("The vector", "A viral vector")]


def test_a_new_modifier_makes_another_thing(resolver):
    trees = subject("A/DT viral/JJ vector/NN"), subject("The/DT empty/JJ vector/NN")
    assert repeats(resolver, *trees) == []


@pytest.mark.parametrize("anaphor", ["This/DT protein/NN", "The/DT protein/NN"])
def test_a_vague_phrase_does_not_reach_past_a_nearer_name(resolver, anaphor):
    trees = subject("A/DT small/JJ protein/NN"), FILLER, subject("p53/NN"), subject(anaphor)
    assert repeats(resolver, *trees) == []


def test_from_raw_text(resolver):
    text = (
        "Tumour necrosis factor (TNF) is a cytokine. Leptin is a hormone. "
        "We gave leptin to mice. TNF-induced apoptosis needs tumor necrosis factor."
    )
    chains = [[m.text for m in entity.mentions] for entity in resolver(text).entities]
    assert ["Leptin", "leptin"] in chains
    assert ["Tumour necrosis factor", "TNF", "TNF", "tumor necrosis factor"] in chains


def test_a_latin_name_from_raw_text(resolver):
    result = resolver("Escherichia coli was grown overnight. E. coli lacks the gene.")
    assert [(link.anaphor.text, link.antecedents[0].text) for link in result.links] == [
        ("E. coli", "Escherichia coli")
    ]
