"""The first and second person: authors, speakers and quotations."""

from dataclasses import replace

from everyday_trees import chains, subject
from trees import document

WE, OUR = subject("We/PRP"), subject("Our/PRP$ cells/NNS")
ME, YOU = subject("I/PRP"), subject("You/PRP")


def quotation(pronoun, sayer, opening='"', closing='"'):
    return (
        f"{opening}/``/punct/3 {pronoun}/PRP/nsubj/3 agree/VBP/ccomp/5 {closing}/''/punct/3"
        f" said/VBD/root/0/say {sayer}/nsubj/5"
    )


def changed(trees, field, values):
    source = document(*trees)
    pairs = zip(source.sentences, values, strict=True)
    return replace(source, sentences=tuple(replace(s, **{field: value}) for s, value in pairs))


def test_the_authors_last_through_a_long_article():
    between = [subject(f"w{number}/JJ thing{number}/NN") for number in range(200)]
    assert chains("biomedical", WE, *between, OUR) == [["We", "Our"]]


def test_i_we_and_you_are_three_parties():
    assert chains("biomedical", ME, WE, YOU, ME, OUR) == [["I", "I"], ["We", "Our"]]


def test_a_quoted_we_is_not_the_authors():
    assert chains("biomedical", WE, quotation("we", "Alice/NNP"), OUR) == [["We", "Our"]]


def test_each_quotation_has_its_own_speaker():
    trees = ME, quotation("I", "Alice/NNP"), quotation("I", "he/PRP", "‘", "’")
    assert chains("biomedical", *trees) == [["I", "Alice"], ["I", "he"]]


def test_a_prime_opens_no_quotation():
    tree = "The/DT/det/4 5/CD/nummod/4 '/SYM/dep/2 end/NN/root/0"
    assert chains("biomedical", WE, tree, OUR) == [["We", "Our"]]


def test_an_unclosed_quotation_ends():
    trees = [WE, '"/``/punct/2 Fine/JJ/root/0', OUR]
    assert chains("biomedical", *trees) == []
    new_paragraph = changed(trees, "starts_paragraph", [True, False, True])
    assert chains("biomedical", new_paragraph) == [["We", "Our"]]
    assert chains("biomedical", *trees[:2], *["Yes/UH/root/0"] * 12, OUR) == [["We", "Our"]]


def test_you_is_the_one_who_spoke_before():
    dialogue = changed([ME, subject("My/PRP$ dog/NN"), YOU], "speaker", ["A", "B", "B"])
    assert chains("biomedical", dialogue) == [["I", "You"]]


def test_a_speaker_is_the_person_of_that_name():
    alice = subject("Alice/NNP Dorn/NNP")
    before = changed([alice, ME], "speaker", ["Bob", "Alice Dorn"])
    assert chains("general", before) == [["Alice Dorn", "I"]]
    after = changed([ME, alice], "speaker", ["Alice", "Bob"])
    assert chains("general", after) == [["I", "Alice Dorn"]]
