"""Which phrases are names, and which words of such a phrase are the name itself."""

from __future__ import annotations

from incremental_coref.document import Span
from incremental_coref.mentions.finders import inner_name
from incremental_coref.mentions.markable import Markable
from incremental_coref.mentions.names import is_name_shaped
from incremental_coref.mentions.tree import NOUN_TAGS, Tree


def by_span(tree: Tree) -> dict[Span, Markable]:
    """Return the sentence's markables by their cores. Who adds one from here on enters it."""
    found: dict[Span, Markable] | None = tree.memo.get(by_span)
    if found is None:
        found = tree.memo[by_span] = {(m.start, m.end): m for m in tree.markables}
    return found


def add_name(tree: Tree, first: int, last: int) -> Markable:
    """Add a name for some tokens that head no phrase."""
    markable = inner_name(tree, tree.starts[first], tree.ends[last])
    markable.words, markable.lemma = tree.lower[first : last + 1], tree.lemma(last)
    markable.number = "plural" if tree.tags[last] in ("NNS", "NNPS") else "singular"
    by_span(tree)[markable.start, markable.end] = markable
    tree.markables.append(markable)
    return markable


def is_suffix(tree: Tree, token: int) -> bool:
    """Say whether a token only completes a name: "D1" in "cyclin D1", "alpha" in "TNF alpha"."""
    word = tree.words[token]
    if not token or tree.tags[token - 1] not in NOUN_TAGS or not word.isalnum():
        return False
    if len(word) > 2:
        return word.isdigit() or word in tree.lexicon.words["name_endings"]
    return not word.isalpha() or len(word) == 1 or word in ("II", "IV", "VI")


def in_title_case(tree: Tree) -> bool:
    """Say whether a sentence gives every noun a capital, as a heading may."""
    known: bool | None = tree.memo.get(in_title_case)
    if known is None:
        words = [word for word in tree.words[1:] if len(word) > 3 and word.isalpha()]
        known = tree.memo[in_title_case] = 4 * sum(map(str.istitle, words)) > 3 * len(words) and (
            len(words) > 2 or tree.upos[-1] != "PUNCT"
        )
    return known


def is_true_name(markable: Markable) -> bool:
    """Say whether a name is more than a letter, a measure or a word with a heading's capital."""
    tree = markable.tree
    if markable.type != "name" or markable.end - markable.start < 2:
        return False
    if tree.tags[markable.first] == "CD":
        return False
    word = tree.words[markable.last]
    return not (word.istitle() and word.isalpha() and len(word) > 2 and in_title_case(tree))


def works_as_name(markable: Markable) -> bool:
    """Say whether a common noun's phrase names a thing: "IL-2 mRNA", "glucose", "lung cancer"."""
    if markable.conjuncts:
        return all(map(is_true_name, markable.conjuncts))
    if markable.semantic == "process" or markable.is_pronoun:
        return False
    tree, word = markable.tree, markable.lemma
    lexicon, alone = tree.lexicon, markable.first == markable.last
    if markable.named and markable.semantic and not alone:
        return markable.type != "name"
    if markable.number != "singular" or len(word) < 3 or word in lexicon.words["plain_nouns"]:
        return False
    if markable.determiner:  # "the estrogen receptor", but not "the same receptor"
        typed = markable.semantic in lexicon.words["types_with_compound_names"]
        return typed and markable.type == "definite" and tree.tags[markable.head - 1] == "NN"
    if word in lexicon.nouns:
        types = "types_with_mass_names" if alone else "types_with_compound_names"
        return lexicon.nouns[word] in lexicon.words[types]
    if tree.tags[markable.first] == "CD":
        return False
    endings = lexicon.words["abstract_endings"]
    return word[-3:] not in endings and word[-4:] not in endings


def bare_name(markable: Markable, body: int) -> range | None:
    """Return the tokens of the name in "the human p53 gene" or "the kinase CDK4", if it has one."""
    tree, last = markable.tree, markable.last
    lists = tree.lexicon.words
    if markable.term:
        tokens = tree.covering(markable.term.start, markable.term.end)
        return range(max(tokens[0], body), tokens.stop)
    if markable.conjuncts:
        return None
    if markable.type != "name" and tree.lower[last] in lists["classifiers"]:
        if not _may_name(tree, last - 1):
            return None
        last -= 1
    elif not markable.named:
        return None
    first = body
    if markable.determiner or last > markable.head:
        first = next((t + 1 for t in range(last - 1, body - 1, -1) if _classifies(tree, t)), body)
    while first < last and (
        tree.lower[first] in lists["species"] or tree.lower[first] in lists["neutral_modifiers"]
    ):
        first += 1
    return range(first, last + 1)


def _may_name(tree: Tree, token: int) -> bool:
    word, lexicon = tree.lower[token], tree.lexicon
    if is_name_shaped(tree.words[token]) or is_suffix(tree, token):
        return True
    if (
        tree.tags[token] not in NOUN_TAGS
        or word in lexicon.nouns
        or word in lexicon.words["plain_nouns"]
        or word in lexicon.words["species"]
    ):
        return False
    return lexicon.type_by_suffix(word) != "process"


def _classifies(tree: Tree, token: int) -> bool:
    """Say whether a noun says what the name after it is: "the kinase| CDK4", but not "kinase C"."""
    word, name, lexicon = tree.lower[token], tree.words[token + 1], tree.lexicon
    molecules = ("protein", "gene", "molecule")
    if word not in lexicon.words["classifiers"] and lexicon.nouns.get(word) not in molecules:
        return False
    if name.islower() and name.isalpha():
        return name not in lexicon.nouns and lexicon.type_by_suffix(name) in molecules
    return (is_name_shaped(name) or name.istitle()) and not is_suffix(tree, token + 1)
