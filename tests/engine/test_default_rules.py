"""The default profile's markables and anaphors, on fixed trees."""

import pytest
from trees import document, links

CLEAVES = "Calpain/NN/nsubj/2 cleaves/VBZ/root/0 talin/NN/obj/2"
BINDS = "Smad2/NN/nsubj/2 binds/VBZ/root/0 Smad3/NN/obj/2"
IT_MOVES = "It/PRP/nsubj/2 moves/VBZ/root/0"
THEY_MOVE = "They/PRP/nsubj/2 move/VBP/root/0"


@pytest.mark.parametrize(
    ("tree", "word", "reason"),
    [
        (
            "It/PRP/nsubj/3 is/VBZ/cop/3 likely/JJ/root/0 that/IN/mark/6 cells/NNS/nsubj/6 "
            "die/VBP/ccomp/3",
            "It",
            "pleonastic",
        ),
        (
            "It/PRP/nsubj:pass/3 was/VBD/aux:pass/3 shown/VBN/root/0/show that/IN/mark/6 "
            "cells/NNS/nsubj/6 die/VBP/ccomp/3",
            "It",
            "pleonastic",
        ),
        (
            "We/PRP/nsubj/2 show/VBP/root/0 that/IN/mark/5 cells/NNS/nsubj/5 die/VBP/ccomp/2",
            "that",
            "complementiser",
        ),
        ("These/DT/det/2 cells/NNS/nsubj/3 die/VBP/root/0", "These", "determiner"),
        ("Which/WDT/det/2 cells/NNS/nsubj/3 die/VBP/root/0", "Which", "interrogative"),
    ],
)
def test_words_that_are_no_anaphors(default, tree, word, reason):
    result = default.explain(document(CLEAVES, tree))
    assert not result.links
    assert reason in next(d.outcome for d in result.decisions if d.text == word)


def test_it_before_an_infinitive_refers(default):
    tree = (
        "It/PRP/nsubj:pass/3 was/VBD/aux:pass/3 shown/VBN/root/0/show to/TO/mark/5 move/VB/xcomp/3"
    )
    assert links(default, CLEAVES, tree) == [("It", "Calpain")]


@pytest.mark.parametrize(
    ("verb", "antecedent"), [("move/VBP", "levels of talin"), ("moves/VBZ", "talin")]
)
def test_a_relative_pronoun_agrees_with_its_verb(default, verb, antecedent):
    tree = (
        "We/PRP/nsubj/2 saw/VBD/root/0 levels/NNS/obj/2 of/IN/case/5 talin/NN/nmod/3 "
        f"that/WDT/nsubj/7 {verb}/acl:relcl/5"
    )
    assert links(default, tree) == [("that", antecedent)]


def test_both_of_which_takes_the_coordination(default):
    tree = (
        "We/PRP/nsubj/2 saw/VBD/root/0 Smad2/NN/obj/2 and/CC/cc/5 Smad3/NN/conj/3 ,/,/punct/3 "
        "both/DT/nsubj/10 of/IN/case/9 which/WDT/nmod/7 move/VBP/acl:relcl/3"
    )
    assert links(default, tree) == [("which", "Smad2 and Smad3")]


def test_a_pronoun_passes_over_a_predicate_and_a_sortal_learns_from_it(default):
    tree = "Zyx/NNP/nsubj/4 is/VBZ/cop/4 a/DT/det/4 drug/NN/root/0"
    assert links(default, tree, IT_MOVES) == [("It", "Zyx")]
    sortal = "The/DT/det/2 drug/NN/nsubj/3 acts/VBZ/root/0"
    assert links(default, tree, sortal) == [("The drug", "Zyx")]


@pytest.mark.parametrize(("noun", "antecedent"), [("drug", "Zyx"), ("kinase", "Abl1")])
def test_the_types_of_given_terms_guide_a_sortal(default, noun, antecedent):
    trees = (
        "Zyx/NN/nsubj/2 blocks/VBZ/root/0 Abl1/NN/obj/2",
        f"This/DT/det/2 {noun}/NN/nsubj/3 acts/VBZ/root/0",
    )
    terms = {"Zyx": "Chemical", "Abl1": "Protein"}
    assert links(default, *trees, terms=terms) == [(f"This {noun}", antecedent)]


def test_a_definite_phrase_that_identifies_itself_is_no_anaphor(default):
    tree = "The/DT/det/2 receptor/NN/nsubj/5 of/IN/case/4 insulin/NN/nmod/2 moves/VBZ/root/0"
    assert links(default, CLEAVES, tree) == []


def test_a_term_of_several_words_is_one_markable(default):
    tree = "Inhibitor/NN/nsubj/4 of/IN/case/3 growth/NN/nmod/1 moves/VBZ/root/0"
    result = default.explain(document(tree, terms={"Inhibitor of growth": "Protein"}))
    assert [(d.text, d.type) for d in result.decisions] == [("Inhibitor of growth", "name")]


def test_split_antecedents_found_an_entity_of_parts(default):
    result = default(document(BINDS, THEY_MOVE, THEY_MOVE))
    assert [m.text for m in result.links[0].antecedents] == ["Smad2", "Smad3"]
    assert [(e.name, len(e.mentions), e.parts) for e in result.entities] == [
        ("Smad2", 1, ()),
        ("Smad3", 1, ()),
        ("They", 2, (0, 1)),
    ]


@pytest.mark.parametrize(("word", "antecedent"), [("former", "Smad2"), ("latter", "Smad3")])
def test_the_former_and_the_latter(default, word, antecedent):
    tree = f"The/DT/det/2 {word}/JJ/nsubj/3 moves/VBZ/root/0"
    assert links(default, BINDS, tree) == [(f"The {word}", antecedent)]


def test_a_number_of_is_plural(default):
    tree = "A/DT/det/2 number/NN/nsubj/5 of/IN/case/4 genes/NNS/nmod/2 act/VBP/root/0"
    assert links(default, tree, THEY_MOVE) == [("They", "A number of genes")]


def test_a_pronoun_in_a_conjunct_takes_the_conjunct_before(default):
    tree = CLEAVES + " and/CC/cc/6 its/PRP$/nmod:poss/6 partners/NNS/conj/3"
    assert links(default, tree) == [("its", "talin")]


def test_trees_without_fine_tags_are_read_from_feats(default):
    whole = document("Sheep/NNS/nsubj/2 eat/VBP/root/0 grass/NN/obj/2", THEY_MOVE)

    def bare(token):
        return token._replace(xpos="", feats="Number=Plur" if token.xpos == "NNS" else "")

    sentences = tuple(type(s)(tuple(map(bare, s.tokens))) for s in whole.sentences)
    (link,) = default(type(whole)(whole.text, sentences=sentences)).links
    assert link.antecedents[0].text == "Sheep"


def test_a_term_on_a_common_noun_does_not_make_it_a_name(default):
    trees = "Zyx/NN/nsubj/2 helps/VBZ/root/0", "The/DT/det/2 drug/NN/nsubj/3 acts/VBZ/root/0"
    terms = {"Zyx": "Chemical", "drug": "Chemical"}
    assert links(default, *trees, terms=terms) == [("The drug", "Zyx")]
