"""Trees are written as words of ``form/UPOS/label/head``; heads count from 1, the root has 0."""

import random

import pytest

from incremental_coref.document import Token
from incremental_coref.parsers.universal import LEFT_OVER, RENAMED, tokens_in_ud2


def read(tree):
    tokens = []
    for i, word in enumerate(tree.split()):
        form, upos, label, head = word.split("/")
        lemma, xpos = {"is": "be"}.get(form, form), "TO" if upos == "PART" else ""
        tokens.append(Token(form, i, i + 1, lemma, upos, xpos, int(head) - 1, label))
    return tuple(tokens)


def arcs(tokens):
    return " ".join(f"{t.text}/{t.deprel}/{t.head + 1}" for t in tokens)


CASES = {
    "prepositions": (
        "loss/NOUN/nsubj/4 of/ADP/prep/1 p53/NOUN/pobj/2 acts/VERB/root/0 in/ADP/prep/4 "
        "mice/NOUN/pobj/5",
        "loss/nsubj/4 of/case/3 p53/nmod/1 acts/root/0 in/case/6 mice/obl/4",
    ),
    "copula": (
        "it/PRON/nsubj/2 is/AUX/root/0 not/PART/neg/2 a/DET/det/5 gene/NOUN/attr/2",
        "it/nsubj/5 is/cop/5 not/advmod/5 a/det/5 gene/root/0",
    ),
    "copula with a place": (
        "it/PRON/nsubj/2 is/AUX/root/0 in/ADP/prep/2 cells/NOUN/pobj/3",
        "it/nsubj/4 is/cop/4 in/case/4 cells/root/0",
    ),
    "existential": (
        "there/PRON/expl/2 is/VERB/root/0 iron/NOUN/attr/2",
        "there/expl/2 is/root/0 iron/nsubj/2",
    ),
    "passive": (
        "it/PRON/nsubjpass/3 is/AUX/auxpass/3 cut/VERB/root/0 by/ADP/agent/3 Ku/NOUN/pobj/4",
        "it/nsubj:pass/3 is/aux:pass/3 cut/root/0 by/case/5 Ku/obl/3",
    ),
    "clause under a preposition": (
        "acts/VERB/root/0 by/ADP/prep/1 binding/VERB/pcomp/2 DNA/NOUN/dobj/3",
        "acts/root/0 by/mark/3 binding/advcl/1 DNA/obj/3",
    ),
    "two prepositions": (
        "died/VERB/root/0 because/SCONJ/prep/1 of/ADP/pcomp/2 stress/NOUN/pobj/2",
        "died/root/0 because/case/4 of/case/4 stress/obl/1",
    ),
    "nested prepositions": (
        "came/VERB/root/0 from/ADP/prep/1 within/ADP/pcomp/2 cells/NOUN/pobj/3",
        "came/root/0 from/case/4 within/case/4 cells/obl/1",
    ),
    "chain of conjuncts": (
        "A/NOUN/root/0 ,/PUNCT/punct/1 B/NOUN/conj/1 ,/PUNCT/punct/3 and/CCONJ/cc/3 C/NOUN/conj/3",
        "A/root/0 ,/punct/3 B/conj/1 ,/punct/6 and/cc/6 C/conj/1",
    ),
    "conjoined prepositions": (
        "acts/VERB/root/0 in/ADP/prep/1 A/NOUN/pobj/2 and/CCONJ/cc/2 in/ADP/conj/2 B/NOUN/pobj/5",
        "acts/root/0 in/case/3 A/obl/1 and/cc/6 in/case/6 B/conj/3",
    ),
    "relative clause": (
        "gene/NOUN/root/0 to/ADP/prep/5 which/PRON/pobj/2 it/PRON/nsubj/5 is/AUX/relcl/1 "
        "close/ADJ/acomp/5",
        "gene/root/0 to/case/3 which/obl/6 it/nsubj/6 is/cop/6 close/acl:relcl/1",
    ),
    "brackets": (
        "its/PRON/poss/2 ligand/NOUN/root/0 (/PUNCT/punct/2 L/NOUN/appos/2 )/PUNCT/punct/2",
        "its/nmod:poss/2 ligand/root/0 (/punct/4 L/appos/2 )/punct/4",
    ),
    "UD v1": (
        "binds/VERB/root/0 to/ADP/case/3 A/NOUN/nmod/1 and/CCONJ/cc/3 B/NOUN/conj/3",
        "binds/root/0 to/case/3 A/obl/1 and/cc/5 B/conj/3",
    ),
}


@pytest.mark.parametrize(("old", "expected"), CASES.values(), ids=CASES)
def test_conversion(old, expected):
    converted = tokens_in_ud2(read(old))
    assert arcs(converted) == expected
    assert tokens_in_ud2(converted) == converted


def test_nested_coordination_in_ud2_is_kept():
    tokens = read("A/NOUN/root/0 or/CCONJ/cc/3 B/NOUN/conj/1 and/CCONJ/cc/5 C/NOUN/conj/3")
    assert tokens_in_ud2(tokens) == tokens


def test_any_tree_stays_a_tree_and_loses_its_old_labels():
    rng = random.Random(0)
    old = [*RENAMED, *LEFT_OVER, "prep", "agent"]
    labels = [*old, *["prep", "pobj", "pcomp", "attr", "conj", "cc", "expl", "punct"] * 5]
    for _ in range(2000):
        order = rng.sample(range(1, 10), 9)
        heads = {word: rng.choice(order[:i]) if i else 0 for i, word in enumerate(order)}
        words = [
            f"{rng.choice(['is', 'x', ',', '(', ')'])}/{rng.choice(['NOUN', 'VERB', 'ADP'])}"
            f"/{rng.choice(labels)}/{heads[i]}"
            for i in range(1, 10)
        ]
        tokens = tokens_in_ud2(read(" ".join(words)))
        assert [t.deprel for t in tokens if t.head < 0] == ["root"]
        assert not {t.deprel for t in tokens} & set(old)
        for i in range(9):
            for _ in range(9):
                i = tokens[i].head if i >= 0 else i
            assert i == -1
