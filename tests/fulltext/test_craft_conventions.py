"""What the profile ``craft`` can link. Counts are switched off, so refitting changes nothing."""

from dataclasses import replace

import pytest
from trees import document

from incremental_coref import Resolver

MICE = "Mice/NNS/nsubj/2 ran/VBD/root/0"
LOSS = "Bone/NN/compound/3 marrow/NN/compound/3 loss/NN/nsubj/4 followed/VBD/root/0"


@pytest.fixture(scope="module")
def found(tmp_path_factory):
    path = tmp_path_factory.mktemp("craft") / "uncounted.yaml"
    path.write_text(
        "version: 1\nextends: craft\nsearches:\n  sortal: false\n  same_head: false\n"
        "  known_phrase: {select: nearest, minimum: -99}\n"
        "  same_phrase: {select: nearest, minimum: -99}\n"
    )
    resolver = Resolver(path)

    def links(*trees):
        parsed = document(*trees)
        paragraphs = tuple(replace(s, starts_paragraph=True) for s in parsed.sentences)
        result = resolver(replace(parsed, sentences=paragraphs))
        return [(link.anaphor.text, link.antecedents[0].text) for link in result.links]

    return links


def test_a_common_noun_in_either_number(found):
    genes = "Mouse/NN/compound/2 genes/NNS/nsubj/3 vary/VBP/root/0"
    mice = MICE.replace("/2", "/2/mouse")
    assert found(mice, mice, genes) == [("Mice", "Mice"), ("Mouse", "Mice")]


def test_nouns_before_a_noun(found):
    marrow = "Bone/NN/compound/2 marrow/NN/nsubj/3 grew/VBD/root/0"
    assert found(marrow, LOSS) == [("Bone", "Bone"), ("Bone marrow", "Bone marrow")]


def test_a_phrase_with_of_is_its_compound(found):
    loss = "Loss/NN/nsubj/5 of/IN/case/4 bone/NN/compound/4 marrow/NN/nmod/1 followed/VBD/root/0"
    assert ("Loss of bone marrow", "Bone marrow loss") in found(LOSS, loss)


def test_other_modifiers_make_another_phrase(found):
    loss = "Loss/NN/nsubj/4 of/IN/case/3 {}/NN/nmod/1 followed/VBD/root/0"
    assert found(loss.format("hair"), loss.format("weight")) == []


def test_the_last_modifier_with_a_shared_head(found):
    both = "Young/JJ/amod/4 and/CC/cc/3 old/JJ/conj/1 rats/NNS/nsubj/5 ran/VBD/root/0"
    assert found(both, "Old/JJ/amod/2 rats/NNS/nsubj/3 slept/VBD/root/0") == [
        ("Old rats", "old rats")
    ]


def test_the_noun_before_a_number(found):
    exon = "Exon/NN/nsubj/3 {}/CD/nummod/1 ends/VBZ/root/0"
    assert found(exon.format(4), exon.format(5)) == [("Exon", "Exon")]


def test_a_name_tagged_as_an_adjective(found):
    knockout = "Xyz1-/-/JJ/amod/2 {}/NNS/nsubj/3 shrank/VBD/root/0"
    assert found(knockout.format("lungs"), knockout.format("eyes")) == [("Xyz1-/-", "Xyz1-/-")]


def test_a_short_form_in_brackets_is_not_reported(found):
    definition = (
        "Nitric/JJ/amod/2 oxide/NN/nsubj/6 (/-LRB-/punct/4 NO/NN/appos/2 )/-RRB-/punct/4 "
        "rose/VBD/root/0"
    )
    assert found(definition, "NO/NN/nsubj/2 fell/VBD/root/0") == [("NO", "Nitric oxide")]


def test_a_panel_belongs_to_the_figure_above_it(found):
    cited = "See/VB/root/0 Fig./NN/obj/1 2B/NN/dep/2"
    panel = "(/-LRB-/punct/2 B/LS/dep/4 )/-RRB-/punct/2 Lungs/NNS/root/0"
    assert ("B", "Fig. 2B") in found(cited, "Figure/NN/root/0 2/CD/nummod/1", panel)
    assert ("B", "Fig. 2B") not in found(cited, "Figure/NN/root/0 3/CD/nummod/1", panel)


def test_a_range_of_panels_is_not_a_pair(found):
    cited = "See/VB/root/0 Fig./NN/obj/1 2A/NN/dep/2 –/SYM/dep/5 2C/NN/nmod/3"
    legend = "Figure/NN/root/0 2/CD/nummod/1"
    panels = "(/-LRB-/punct/2 A/LS/dep/6 {}/dep/4 C/NN/conj/2 )/-RRB-/punct/2 Eyes/NNS/root/0"
    assert found(cited, legend, panels.format("–/SYM")) == [("A – C", "Fig. 2A – 2C")]
    assert found(cited, legend, panels.format("and/CC")) == []


def test_a_citation_by_author_and_year(found):
    bracketed = (
        "See/VB/root/0 (/-LRB-/punct/3 Okafor/NNP/dep/1 et/FW/dep/3 al./FW/dep/3 {}/CD/dep/3 "
        ")/-RRB-/punct/3"
    )
    assert found(bracketed.format(2004), bracketed.format(2004)) == [("Okafor et al. 2004",) * 2]
    assert found(bracketed.format(2004), bracketed.format(1999)) == []


def test_the_authors_are_we(found):
    trees = "We/PRP/nsubj/2 agree/VBP/root/0", "The/DT/det/2 authors/NNS/nsubj/3 agree/VBP/root/0"
    assert found(*trees) == [("The authors", "We")]


def test_animals_are_mice_after_the_same_modifier(found):
    mice = "Old/JJ/amod/2 mice/NNS/nsubj/3/mouse ran/VBD/root/0"
    animals = "{}/JJ/amod/2 animals/NNS/nsubj/3 ran/VBD/root/0"
    assert found(mice, animals.format("Old")) == [("Old animals", "Old mice")]
    assert found(mice, animals.format("Young")) == []


def test_a_span_takes_in_the_opening_of_its_bracket(found):
    mice = "(/-LRB-/punct/5 KO/NN/compound/4 )/-RRB-/punct/2 mice/NNS/nsubj/5 ran/VBD/root/0"
    assert ("( KO ) mice",) * 2 in found(mice, mice)
