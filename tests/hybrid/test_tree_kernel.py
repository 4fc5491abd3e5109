import random

import pytest

from incremental_coref.selection.learned.kernel import Forest, Kernel, KernelModel

A_CAT = ("NP", ("D", "a"), ("N", "cat"))
A_DOG = ("NP", ("D", "a"), ("N", "dog"))
BROUGHT = ("VP", ("V", "brought"), A_CAT)


def kernel(one, other, decay):
    """Compare two trees as a model does whose only support tree is the first."""
    forest = Forest()
    nodes = forest.add(one)
    subtrees = [[nodes.count(number), *parts] for number, parts in enumerate(forest.subtrees)]
    return KernelModel({"decay": decay, "bias": 0, "subtrees": subtrees}).scores([other])[0]


@pytest.mark.parametrize(
    ("one", "other", "decay", "value"),
    [
        # (D a), (N cat), and NP with each child either expanded or not.
        (A_CAT, A_CAT, 1, 1 + 1 + 2 * 2),
        # (D a), (NP D N) and (NP (D a) N).
        (A_CAT, A_DOG, 1, 3),
        # The six of the NP, (V brought), and VP with 2 ways for V and 5 for NP.
        (BROUGHT, BROUGHT, 1, 6 + 1 + 2 * 5),
        (BROUGHT, A_CAT, 1, 6),
        # A fragment weighs the decay once for each of its productions.
        (A_CAT, A_CAT, 0.5, 0.5 + 0.5 + 0.5 * 1.5 * 1.5),
        (A_CAT, A_DOG, 0.4, 0.4 + 0.4 + 0.4 * 0.4),
        # The order of the children belongs to the production.
        (A_CAT, ("NP", ("N", "cat"), ("D", "a")), 1, 2),
        # A subtree that comes twice counts twice.
        (("S", ("D", "a"), ("D", "a")), ("D", "a"), 1, 2),
        (A_CAT, ("V", "ran"), 1, 0),
    ],
)
def test_values_worked_out_on_small_trees(one, other, decay, value):
    assert kernel(one, other, decay) == pytest.approx(value)
    assert kernel(other, one, decay) == pytest.approx(value)


def nodes(tree):
    return [] if isinstance(tree, str) else [tree, *(n for part in tree[1:] for n in nodes(part))]


def shared(one, other, decay):
    """The recursion as it is defined, with nothing stored."""
    if isinstance(one, str) or isinstance(other, str):
        return 0
    if [part[0] for part in one] != [part[0] for part in other]:
        return 0
    value = decay
    for a, b in zip(one[1:], other[1:], strict=True):
        value *= 1 + shared(a, b, decay)
    return value


def random_tree(chance, depth):
    children = [
        random_tree(chance, depth - 1) if depth and chance.random() < 0.7 else chance.choice("AB")
        for _ in range(chance.randint(1, 2))
    ]
    return (chance.choice("AB"), *children)


@pytest.mark.parametrize("seed", range(30))
def test_the_shared_forest_agrees_with_the_definition(seed):
    chance = random.Random(seed)
    one, other = random_tree(chance, 4), random_tree(chance, 4)
    expected = sum(shared(m, n, 0.7) for m in nodes(one) for n in nodes(other))
    assert kernel(one, other, 0.7) == pytest.approx(expected)


def test_a_subtree_is_stored_once():
    forest = Forest()
    forest.add(BROUGHT)
    forest.add(A_DOG)
    assert len(forest.subtrees) == 7
    assert len(Kernel(forest.subtrees).members["NP", "D", "N"]) == 2
