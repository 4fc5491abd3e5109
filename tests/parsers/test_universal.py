"""Trees are written as words of ``form/UPOS/label/head``; heads count from 1, the root has 0."""

import random

import pytest

from incremental_coref.parsers.trees import Word
from incremental_coref.parsers.universal import LEFT_OVER, RENAMED, to_ud2


def converted(tree):
    rows = [word.split("/") for word in tree.split()]
    words = [
        Word(i, i + 1, {"is": "be"}.get(form, form), upos, "", label, form=form)
        for i, (form, upos, label, _) in enumerate(rows, 1)
    ]
    for word, (*_, head) in zip(words, rows, strict=True):
        word.head = [None, *words][int(head)]
    to_ud2(words)
    return words


def arcs(words):
    return " ".join(f"{w.form}/{w.deprel}/{w.head.start if w.head else 0}" for w in words)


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
    words = converted(old)
    assert arcs(words) == expected
    to_ud2(words)
    assert arcs(words) == expected


def test_nested_coordination_in_ud2_is_kept():
    words = converted("A/NOUN/root/0 or/CCONJ/cc/3 B/NOUN/conj/1 and/CCONJ/cc/5 C/NOUN/conj/3")
    assert arcs(words) == "A/root/0 or/cc/3 B/conj/1 and/cc/5 C/conj/3"


def test_any_tree_stays_a_tree_and_loses_its_old_labels():
    rng = random.Random(0)
    old = [*RENAMED, *LEFT_OVER, "prep", "agent"]
    labels = [*old, *["prep", "pobj", "pcomp", "attr", "conj", "cc", "expl", "punct"] * 5]
    for _ in range(2000):
        order = rng.sample(range(1, 10), 9)
        heads = {word: rng.choice(order[:i]) if i else 0 for i, word in enumerate(order)}
        words = converted(
            " ".join(
                f"{rng.choice(['is', 'x', ',', '(', ')'])}/{rng.choice(['NOUN', 'VERB', 'ADP'])}"
                f"/{rng.choice(labels) if heads[i] else 'root'}/{heads[i]}"
                for i in range(1, 10)
            )
        )
        assert [word.deprel for word in words if word.head is None] == ["root"]
        assert not {word.deprel for word in words} & set(old)
        for word in words:
            for _ in range(9):
                word = word and word.head
            assert word is None
