"""Which names are people's, and what "he" and "she" may refer to, under the default profile."""

import pytest
from everyday_trees import chains, last, markables, subject

HE, SHE, IT = (subject(f"{word}/PRP", "returned") for word in ("He", "She", "It"))


def name(phrase, verb="left", terms=None):
    found = markables("biomedical", subject(phrase, verb), terms=terms)
    return max(found, key=lambda markable: len(markable.text))


@pytest.mark.parametrize(
    ("phrase", "proper", "gender"),
    [
        ("Alice/NNP", ("alice",), "feminine"),
        ("Alice/NN", ("alice",), "feminine"),
        ("Martin/NN", ("martin",), "masculine"),
        ("Mrs/NNP Green/NNP", ("green",), "feminine"),
        ("Mr./NNP Okafor/NNP", ("okafor",), "masculine"),
        ("Dr/NNP Okafor/NNP", ("okafor",), ""),
        ("Professor/NNP Anna/NNP Okafor/NNP", ("anna", "okafor"), "feminine"),
        ("Carole/NNP King/NNP", ("carole", "king"), "feminine"),
        ("Anna/NNP King/NNP Okafor/NNP", ("anna", "king", "okafor"), "feminine"),
        ("Ludwig/NNP van/NNP Dorn/NNP", ("ludwig", "dorn"), "masculine"),
        ("her/PRP$ daughter/NN Ngozi/NNP", ("ngozi",), "feminine"),
        ("Max/NNP Okafor/NNP", ("max", "okafor"), "masculine"),
        ("Nguyen/NNP", ("nguyen",), ""),
    ],
)
def test_a_title_or_a_listed_name_makes_a_person(phrase, proper, gender):
    found = name(phrase)
    assert (found.semantic, found.animacy, found.type) == ("person", "animate", "name")
    assert (found.proper, found.gender) == (proper, gender)


@pytest.mark.parametrize(
    "phrase",
    [
        "Notch/NNP",
        "Max/NNP",
        "ADA/NNP",
        "MS/NNP Analyzer/NNP",
        "the/DT kinase/NN Alice/NNP",
        "Victoria/NNP Station/NNP",
    ],
)
def test_other_names_are_no_people(phrase):
    assert name(phrase).animacy != "animate"


def test_a_noun_used_as_an_adjective_is_no_title():
    found = markables("biomedical", subject("adult/NN Xenopus/NNP"), subject("Xenopus/NNP"))
    assert last(found, "Xenopus").animacy != "animate"


def test_a_given_term_keeps_its_type():
    assert name("Alice/NNP", terms={"Alice": "Protein"}).semantic == "protein"
    assert name("Okafor/NNP", terms={"Okafor": "Person"}).semantic == "person"


def test_only_people_speak_or_purify_something():
    assert name("Okafor/NNP", "said/say").semantic == "person"
    assert name("Okafor/NNP", "purified/purify").semantic != "person"
    tree = "Okafor/NNP/nsubj/2 purified/VBD/root/0/purify actin/NN/obj/2"
    assert markables("biomedical", tree)[0].semantic == "person"


def test_a_surname_is_remembered():
    found = markables("biomedical", subject("Dr/NNP Okafor/NNP"), subject("Okafor/NN"))
    assert found[-1].semantic == "person"


def test_a_short_form_joins_its_own_bearer():
    trees = [subject(p) for p in ("Marie/NNP Dorn/NNP", "Paul/NNP Dorn/NNP", "Mrs/NNP Dorn/NNP")]
    assert chains("biomedical", *trees) == [["Marie Dorn", "Mrs Dorn"]]


def test_two_first_names_are_two_people():
    trees = [subject(p) for p in ("Anna/NNP Dorn/NNP", "Dorn/NNP", "Marie/NNP Dorn/NNP")]
    assert chains("biomedical", *trees) == [["Anna Dorn", "Dorn"]]


def test_gender_decides():
    met = "Alice/NNP/nsubj/2 met/VBD/root/0 Bob/NNP/obj/2"
    thanked = "He/PRP/nsubj/2 thanked/VBD/root/0 her/PRP/obj/2"
    assert chains("biomedical", met, thanked) == [["Alice", "her"], ["Bob", "He"]]


@pytest.mark.parametrize("phrase", ["CD4/NN", "Rapamycin/NN", "The/DT dose/NN", "That/DT"])
def test_he_is_no_thing(phrase):
    assert chains("biomedical", subject(phrase), HE) == []


def test_it_is_no_person():
    assert chains("biomedical", subject("Dr/NNP Okafor/NNP"), IT) == []


@pytest.mark.parametrize("tag", ["NNP", "NN"])
def test_an_unknown_name_may_be_a_person(tag):
    assert chains("biomedical", subject(f"Curie/{tag}"), SHE) == [["Curie", "She"]]


@pytest.mark.parametrize(
    "tree",
    [
        subject("Notch/NN"),
        subject("Notch/NNP", "bound/bind"),
        "Notch/NNP/nsubj:pass/3 was/VBD/aux:pass/3 cloned/VBN/root/0/clone",
        "Zorvex/NNP/nsubj:pass/3 was/VBD/aux:pass/3 given/VBN/root/0/give to/IN/obl/3",
    ],
)
def test_a_name_used_as_a_things_yields_to_a_person(tree):
    trees = subject("The/DT patient/NN"), tree, SHE
    assert chains("biomedical", *trees) == [["The patient", "She"]]


def test_a_fronted_pronoun_finds_the_subject_after_it():
    tree = (
        "When/WRB/advmod/3 she/PRP/nsubj/3 came/VBD/advcl/6 ,/,/punct/6 Alice/NNP/nsubj/6"
        " sang/VBD/root/0"
    )
    assert chains("biomedical", tree) == [["she", "Alice"]]


def test_a_main_clause_pronoun_does_not_point_forwards():
    tree = "She/PRP/nsubj/2 came/VBD/root/0 when/WRB/advmod/5 Alice/NNP/nsubj/5 sang/VBD/advcl/2"
    assert chains("biomedical", tree) == []


@pytest.mark.parametrize("profile", ["biomedical", "general"])
@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Alice met Bob. She thanked him.", [["Alice", "She"], ["Bob", "him"]]),
        ("The patient said that she felt better.", [["The patient", "she"]]),
        (
            "Dr Smith examined the sample. He found that it was contaminated.",
            [["Dr Smith", "He"], ["the sample", "it"]],
        ),
        ('"I agree," said Alice. "I do not," said Bob.', [["I", "Alice"], ["I", "Bob"]]),
    ],
)
def test_plain_sentences_from_raw_text(profile, text, expected):
    assert chains(profile, text) == expected
