"""The profile "general": its conventions, its filters and the features that its counts go by."""

import pytest
from everyday_trees import chains, last, markables, resolver, subject
from trees import document

from incremental_coref.discourse import catalogue

HE, THEY = subject("He/PRP", "returned"), subject("They/PRP", "returned")
HUSBAND = (
    "Her/PRP$/nmod:poss/2 husband/NN/nsubj/6 ,/,/punct/4 Claude/NNP/appos/2 ,/,/punct/4"
    " left/VBD/root/0"
)
OWNS = "Alice/NNP/nsubj/2 sold/VBD/root/0 her/PRP$/nmod:poss/4 house/NN/obj/2"


def mayor(city):
    return f"The/DT/det/2 mayor/NN/nsubj/5 of/IN/case/4 {city}/NNP/nmod/2 left/VBD/root/0"


def test_an_apposition_is_part_of_the_mention_and_gives_it_its_head():
    result = resolver("general")(document(HUSBAND, HE))
    (antecedent,) = result.links[0].antecedents
    assert antecedent.text == "Her husband , Claude"
    assert result.document.text[slice(*antecedent.head)] == "Claude"


def test_a_place_after_a_name_is_a_mention_of_its_own():
    tree = "Irving/NNP/nsubj/4 ,/,/punct/3 Texas/NNP/appos/1 grew/VBD/root/0"
    assert chains("general", tree, subject("Texas/NNP")) == [["Texas", "Texas"]]


def test_a_span_holds_its_relative_clause_and_the_pronoun_is_no_mention():
    tree = "A/DT/det/2 man/NN/nsubj/5 who/WP/nsubj/4 sang/VBD/acl:relcl/2 left/VBD/root/0"
    assert chains("general", tree, HE) == [["A man who sang", "He"]]


def test_a_possessor_keeps_its_ending():
    tree = "Bob/NNP/nmod:poss/3 's/POS/case/1 key/NN/nsubj/4 broke/VBD/root/0"
    assert chains("general", tree, HE) == [["Bob 's", "He"]]


def test_a_name_before_a_noun_is_a_mention():
    trees = subject("Texas/NNP"), subject("Some/DT Texas/NNP senators/NNS")
    assert chains("general", *trees) == [["Texas", "Texas"]]


@pytest.mark.parametrize(
    ("before", "phrase", "part", "is_mention"),
    [
        ("Yes/UH", "Acme/NNP Prize/NNP", "Acme", False),
        ("Acme/NNP", "Acme/NNP Prize/NNP", "Acme", True),
        ("Yes/UH", "Kenya/NNP Prize/NNP", "Kenya", True),
        ("Alice/NNP", "Alice/NNP Dorn/NNP", "Alice", False),
        ("Yes/UH", "Mrs/NNP Dorn/NNP", "Mrs", False),
    ],
)
def test_a_part_of_a_name_is_a_mention_only_if_it_is_known(before, phrase, part, is_mention):
    found = markables("general", subject(before), subject(phrase))
    assert (part in [m.text for m in found if m.tree.number == 1]) is is_mention


def test_a_listed_place_is_known_by_its_kind():
    (kenya,) = markables("general", subject("Kenya/NNP"))
    assert (kenya.semantic, "country" in kenya.kinds) == ("place", True)
    assert chains("general", subject("Kenya/NNP"), HE) == []


def test_an_emphatic_reflexive_is_no_mention():
    tree = "Bob/NNP/nsubj/3 himself/PRP/nmod:unmarked/1 came/VBD/root/0"
    assert chains("general", tree) == []
    assert chains("general", "Bob/NNP/nsubj/2 hurt/VBD/root/0 himself/PRP/obj/2") == [
        ["Bob", "himself"]
    ]


def test_they_may_be_a_body_but_no_single_thing():
    assert chains("general", subject("The/DT team/NN"), THEY) == [["The team", "They"]]
    assert chains("general", subject("The/DT bridge/NN"), THEY) == []


@pytest.mark.parametrize(
    ("first", "second", "linked"),
    [
        ("A/DT stone/NN bridge/NN", "The/DT bridge/NN", True),
        ("The/DT old/JJ bridge/NN", "The/DT new/JJ bridge/NN", False),
        ("A/DT bridge/NN", "A/DT bridge/NN", False),
        ("Alice/NNP Dorn/NNP", "Dorn/NNP", True),
        ("Alice/NNP Dorn/NNP", "Marie/NNP Dorn/NNP", False),
        ("The/DT Acme/NNP Trading/NNP Company/NNP", "The/DT ATC/NNP", True),
    ],
)
def test_names_and_nouns_that_come_again(first, second, linked):
    assert bool(chains("general", subject(first), subject(second))) is linked


def test_a_number_is_part_of_a_name():
    one, two = (f"Gate/NNP/nsubj/3 {n}/CD/nummod/1 shut/VBD/root/0" for n in (1, 2))
    assert chains("general", one, two, one) == [["Gate 1", "Gate 1"]]


def value(feature, trees, anaphor, candidate):
    found = markables("general", *trees, resolved=True)
    first = next(markable for markable in found if markable.text == candidate)
    return catalogue.feature.get(feature)(last(found, anaphor), first, 0)


@pytest.mark.parametrize(
    ("feature", "candidate", "anaphor", "expected"),
    [
        ("name_form", "Alice/NNP Dorn/NNP", "Alice/NNP", "start"),
        ("name_form", "Dorn/NNP", "Alice/NNP Dorn/NNP", "end, longer"),
        ("name_form", "Alice/NNP Dorn/NNP", "A./NNP Dorn/NNP", "shortened"),
        ("name_form", "U.S./NNP", "US/NNP", "same"),
        ("bearers", "Kenya/NNP", "Mr/NNP Kenya/NNP", "person and thing"),
        ("bearers", "Acme/NNP", "Kenya/NNP", "one unknown"),
        ("words_before_head", "A/DT red/JJ car/NN", "The/DT car/NN", "dropped"),
        ("words_before_head", "A/DT red/JJ car/NN", "The/DT blue/JJ car/NN", "different"),
        ("same_text", "The/DT car/NN", "the/DT car/NN", "yes"),
        ("same_text", "A/DT red/JJ car/NN", "The/DT bus/NN", "no"),
        ("set_phrase", "A/DT way/NN", "The/DT way/NN", "light noun"),
        ("set_phrase", "A/DT car/NN", "The/DT next/JJ car/NN", "selecting word"),
        ("own_determiner", "A/DT car/NN", "Cars/NNS", "bare"),
        ("own_type", "A/DT car/NN", "The/DT city/NN", "place"),
        ("called", "Kenya/NNP", "The/DT country/NN", "so called"),
        ("called", "Kenya/NNP", "The/DT man/NN", "no"),
        ("personhood", "Alice/NNP", "He/PRP", "gendered"),
        ("personhood", "Okafor/NNP", "We/PRP", "name"),
        ("personhood", "The/DT drummer/NN", "We/PRP", "agent"),
        ("kind_of_thing", "The/DT team/NN", "We/PRP", "organisation"),
        ("pronoun_before", "She/PRP", "she/PRP", "same"),
        ("pronoun_before", "Alice/NNP", "She/PRP", "in set"),
        ("words_between", "Alice/NNP", "She/PRP", "under 20"),
        ("subjecthood", "Alice/NNP", "She/PRP", "2"),
        ("lately", "Alice/NNP", "He/PRP", "1"),
        ("word_before", "Alice/NNP", "She/PRP", "start"),
        ("same_verb", "Alice/NNP", "She/PRP", "yes"),
        ("turn", "Alice/NNP", "She/PRP", "same"),
        ("predication", "Alice/NNP", "It/PRP", "VERB"),
    ],
)
def test_features_of_two_subjects(feature, candidate, anaphor, expected):
    texts = [" ".join(word.split("/")[0] for word in p.split()) for p in (anaphor, candidate)]
    assert value(feature, [subject(candidate), subject(anaphor)], *texts) == expected


def test_features_of_modifiers_and_owners():
    mayors = [mayor("Lima"), mayor("Quito")]
    assert value("words_after_head", mayors, "The mayor", "The mayor") == "different"
    inner = [subject("Kenya/NNP"), subject("A/DT Kenya/NNP firm/NN")]
    assert value("embedding", inner, "Kenya", "Kenya") == "phrase and premodifier"
    assert value("owners", [OWNS, subject("Her/PRP$ house/NN")], "Her house", "her house") == "same"
    other = [OWNS, subject("My/PRP$ house/NN")]
    assert value("owners", other, "My house", "her house") == "different"
