from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from incremental_coref.document import Term
from incremental_coref.errors import InputError
from incremental_coref.render.rewrite import rewrite

# Each row is a marked text and the end of what it must become.
POSSESSIVES = [
    ("{0 Ras} binds {0 its} target.", "Ras binds Ras's target."),
    ("We saw {0 the cells^NNS} lose {0 their} shape.", "lose the cells' shape."),
    ("We saw {0 the mice^NNS} lose {0 their} fur.", "lose the mice's fur."),
    ("{0 Myc and Ras} lose {0 their} grip.", "lose Myc and Ras's grip."),
    ("{0 Ada^NNP} left. We met {0 her} and {0:possessive her} son.", "met Ada and Ada's son."),
    ("{0 Ada^NNP} won. The prize is {0 hers}.", "is Ada's."),
    ("{0 Ada^NNP's} son took {0:possessive her} hat from {0 her}.", "took Ada's hat from Ada."),
    ("{0 Ras} isn’t slow in {0 its} work.", "in Ras’s work."),
]
CAPITALS = [
    ("{0 The^DT drug} works, and {0 it} is cheap.", "and the drug is cheap."),
    ("We gave {0 the^DT drug}. {0 It} worked.", ". The drug worked."),
    ("We gave {0 leptin}. {0 Its} level rose.", ". Leptin's level rose."),
    ("{0 Samples^NNS} thaw when {0 they} warm.", "when samples warm."),
    ("{0 Blood samples^NNS} clot when {0 they} warm.", "when blood samples warm."),
    ("{0 A^DT sample} clots when {0 it} warms.", "when a sample warms."),
    ("{0 Mutant^JJ:amod Notch} acts when {0 it} binds.", "when mutant Notch binds."),
    ("{0 Wild-type^JJ Notch} acts when {0 it} binds.", "when wild-type Notch binds."),
    ("{0 Leptin} rose, as {0 it} does with leptin.", "as leptin does with leptin."),
    ("(a) {0 The^DT drug} works, and {0 it} is cheap.", "and the drug is cheap."),
    ("Results: {0 The^DT drug} works, and {0 it} is cheap.", "and the drug is cheap."),
    ("We saw {0 The^DT Hague} when {0 it} froze.", "when The Hague froze."),
    ("{0 T cells^NNS} die when {0 they} starve.", "when T cells starve."),
    ("{0 Tax-mediated^JJ growth} stops when {0 it} fails.", "when Tax-mediated growth fails."),
    ("{0 Japanese^JJ:amod patients^NNS} say {0 they} won.", "say Japanese patients won."),
    ("{0 Bill^NNP} paid the bill when {0 he} left.", "when Bill left."),
    ("{0 Barack^JJ Obama^NNP} paid when {0 he} left.", "when Barack Obama left."),
    *(
        (f"We saw {{0 {name}}}. {{0 It}} rose.", f". {name} rose.")
        for name in ("p53", "mRNA", "c-Myc", "β-catenin", "bcl-2", "hsp70")
    ),
]
CONTRACTIONS = [
    ("We like {0 p53}, as {0 it}'s active.", "as p53 is active."),
    ("We like {0 p53}, as {0 it}’s long^RB been known.", "as p53 has long been known."),
    ("We like {0 p53}, as {0 it}'s^VBZ:aux risen^VBN.", "as p53 has risen."),
    ("We like {0 p53}, as {0 it}'s^VBZ:aux:pass bound^VBN.", "as p53 is bound."),
    (
        "We like {0 mice}. {0 They}'re small and {0 they}'ll run.",
        "Mice are small and mice will run.",
    ),
    ("{0 Ada^NNP} said {0 she}'d go if {0 she}'d won^VBN.", "Ada would go if Ada had won."),
]
SHORT_NAMES = [
    ("We saw {0 the leptin (LEP) gene} and {0 its} exon.", "and the leptin gene's exon."),
    ("We saw {0 poly(A) polymerase} and {0 its} exon.", "and poly(A) polymerase's exon."),
    ("We saw {0 leptin (LEP}) and {0 its} exon.", "and leptin's exon."),
    ("We saw leptin ({0 LEP) protein} and {0 its} exon.", "and LEP protein's exon."),
    ("We saw {0 Ca(2+}) and {0 its} pump.", "and Ca(2+)'s pump."),
    ("We saw {0 Ras, a GTPase} and {0 its} GAP.", "and Ras's GAP."),
    ("We saw {0 the song ``Joy} and {0 its} end.", "and the song Joy's end."),
    ("We saw {0 leptin[2][3]} and {0 its} exon.", "and leptin's exon."),
    ("We saw {0 protein\r\nkinase  C} and {0 its} exon.", "and protein kinase C's exon."),
    (
        "We saw {0:coordination p53, a guard^NN:appos-3, and Myc} as {0 they} met.",
        "as p53 and Myc met.",
    ),
    (
        "We saw {0:coordination p53, a guard^NN:conj-3, and Myc} as {0 they} met.",
        "as p53, a guard, and Myc met.",
    ),
]
NESTING = [
    (
        "{0 {1 Ras} and {1 its} GAP} act as {0 they} meet.",
        "Ras and Ras's GAP act as Ras and its GAP meet.",
    ),
    ("{0 Ras} cuts {1:definite {0 its} tail}. {1 It} falls.", "Ras's tail. Ras's tail falls."),
    (
        "We saw {0 the limit of {0 its} range}. {0 It} is low.",
        "its range. The limit of its range is low.",
    ),
]
UNCHANGED = [
    "{0 It} melts. {0 Its} salt does not.",
    "{0 Ras}, {0 which} binds {0 itself}, is small.",
    "{0 The authors} say {0 we} like {0 our} work.",
    "{0 No^DT patient} lost {0 his} sight.",
    "{0 Each^DT cell} copies {0 its} DNA.",
    "{0 A patient} may bring {0 his} or her dog, if s/{0 he} likes.",
    "{0 It^PRP:nsubj+2} is {0 Ras}.",
    "{0 Metformin} works. {0 The drug} is cheap.",
    "{0 " + "very " * 50 + "long names} lose {0 their} use.",
    "",
]
NOMINALS = [
    ("{0 Metformin} works. {0 The drug} is cheap.", ". Metformin is cheap."),
    ("We fed {0 HeLa cells^NNS}. {0 The line}'s growth rose.", ". HeLa cells' growth rose."),
    ("{0 Ras} acts. {0 The protein's} tail is long.", ". Ras's tail is long."),
    ("We saw {0 p53}. {0 The p53 protein} rose.", ". The p53 protein rose."),
    ("We saw {0 a kinase}. {0 This kinase} rose.", ". This kinase rose."),
    ("{0 Ras} binds {1 Raf}. So {1 the partner of {0 it}} acts.", ". So Raf acts."),
]


@pytest.mark.parametrize(
    ("markup", "ending"), POSSESSIVES + CAPITALS + CONTRACTIONS + SHORT_NAMES + NESTING
)
def test_pronouns(marked, markup, ending):
    assert rewrite(marked(markup)).text[-len(ending) :] == ending


@pytest.mark.parametrize("markup", UNCHANGED)
def test_left_alone(marked, markup):
    resolution = marked(markup)
    rewritten = rewrite(resolution)
    assert (rewritten.text, rewritten.replacements) == (resolution.text, ())


@pytest.mark.parametrize(("markup", "ending"), NOMINALS)
def test_nominals(marked, markup, ending):
    assert rewrite(marked(markup), nominals=True).text[-len(ending) :] == ending


def test_the_core_is_inserted_not_the_whole_phrase(marked):
    resolution = marked("{0 Ras, a GTPase,} binds {0 its} target.")
    first, second = resolution.entities[0].mentions
    entity = replace(
        resolution.entities[0], name="Ras", mentions=(replace(first, core=(0, 3)), second)
    )
    assert rewrite(replace(resolution, entities=(entity,))).text.endswith("binds Ras's target.")


def test_split_antecedents_are_listed(marked):
    markup = "{0 The^DT kinase} met {1 Raf} near {2 lipids^NNS}. {3 Their} bond held {3 them}."
    assert rewrite(marked(markup, parts={3: (0, 1, 2)})).text.endswith(
        "The kinase, Raf and lipids' bond held the kinase, Raf and lipids."
    )


def test_a_split_antecedent_with_a_nameless_part_is_left(marked):
    resolution = marked("{0 It} met {1 Raf}. {2 They} fused.", parts={2: (0, 1)})
    assert rewrite(resolution).text == resolution.text


@pytest.mark.parametrize("span", [(10, 13), (12, 20), (0, 11), Term(10, 20)])
def test_a_protected_span_stays(marked, span):
    resolution = marked("{0 Ras} binds {0 its} target, and {0 it} acts.")
    assert rewrite(resolution, protect=[span]).text == "Ras binds its target, and Ras acts."


def test_a_span_that_only_borders_a_pronoun_does_not_protect_it(marked):
    resolution = marked("{0 Ras} binds {0 its} target.")
    assert rewrite(resolution, protect=[(0, 10), (13, 20)]).text == "Ras binds Ras's target."


@pytest.mark.parametrize("protect", [(1, 2), ["its"], [(5, 2)], [(0, 999)], [(1.5, 2)]])
def test_a_wrong_protected_span_is_named(marked, protect):
    with pytest.raises(InputError, match="is no span of this text"):
        rewrite(marked("{0 Ras} binds {0 its} target."), protect=protect)


def test_spans_lead_back(marked):
    rewritten = rewrite(marked("{0 Calpain} cuts {0 its} target."))
    assert str(rewritten) == "Calpain cuts Calpain's target."
    assert rewritten.old_span(13, 20) == (13, 16)
    assert rewritten.old_span(23, 29) == (17, 23)
    assert rewritten.old_offset(len(rewritten.text)) == 24
    with pytest.raises(IndexError):
        rewritten.old_offset(-1)


PIECES = ["{0 p53}", "{0 it}", "{0 It}'s", "{1 𝛼 cells^NNS}", "{1 their}", "{0 the {1 their} gene}"]


def test_every_other_character_stays_and_maps_back(marked):
    @settings(derandomize=True, max_examples=150, deadline=None, database=None)
    @given(
        st.lists(st.sampled_from([*PIECES, ".", "\r\n", "(", "binds"]), max_size=12), st.booleans()
    )
    def check(pieces, nominals):
        resolution = marked(" ".join(pieces))
        rewritten = rewrite(resolution, nominals=nominals)
        restored = rewritten.text
        for old, new, _ in reversed(rewritten.replacements):
            assert rewritten.old_span(*new) == old
            restored = restored[: new[0]] + resolution.text[slice(*old)] + restored[new[1] :]
        assert restored == resolution.text
        for offset, character in enumerate(rewritten.text):
            if not any(r.new[0] <= offset < r.new[1] for r in rewritten.replacements):
                assert resolution.text[rewritten.old_offset(offset)] == character

    check()
