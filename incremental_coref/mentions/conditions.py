"""Conditions on one markable, for a profile's ``ignore`` and ``when``."""

from __future__ import annotations

from collections.abc import Callable

from incremental_coref.mentions.markable import Markable
from incremental_coref.mentions.tree import NOUN_TAGS, SUBJECTS
from incremental_coref.profiles.registry import Registry

Condition = Callable[[Markable], bool]
condition: Registry[Condition] = Registry("condition")


@condition
def pleonastic(markable: Markable) -> bool:
    """An "it" that stands for nothing: "it is likely that", "makes it hard to", "it rains"."""
    if markable.lemma != "it":
        return False
    tree, lists = markable.tree, markable.tree.lexicon.words
    predicate = tree.heads[markable.head]
    if markable.label == "expl":
        return True
    if predicate < 0:
        return False
    if markable.label in SUBJECTS and tree.lemma(predicate) in lists["weather_words"]:
        return True
    if markable.label in SUBJECTS and tree.lemma(predicate) in lists["costing_verbs"]:
        purpose = tree.child(predicate, "advcl", "xcomp", "csubj")
        if purpose is not None and tree.lower[purpose - 1] == "to":
            return True
    # Go by the words, since the parser often misreads the construction.
    words = tree.lower[markable.head + 1 : markable.head + 10]
    judged = raised = False
    for offset, word in enumerate(words):
        token = markable.head + 1 + offset
        if word in lists["clause_openers"] and (judged or raised):
            if word != "to" or judged:
                return True
        elif word in lists["judgements"]:
            judged = True
        elif tree.lemma(token) in lists["reporting_verbs"]:
            raised = tree.tags[token] == "VBN" or tree.lemma(token) in lists["raising_verbs"]
        elif tree.lemma(token) in ("be", "become", "remain", "have"):
            continue
        elif tree.tags[token] in NOUN_TAGS or (tree.upos[token] == "VERB" and not judged):
            break
    clause = tree.child(predicate, "csubj", "csubj:pass", "ccomp")
    has_copula = tree.child(predicate, "cop") is not None
    return markable.label in SUBJECTS and clause is not None and clause > predicate and has_copula


@condition
def complementiser(markable: Markable) -> bool:
    """A "that" which only opens a clause: "we show that"."""
    tree, token = markable.tree, markable.head
    if markable.lemma != "that":
        return False
    before = tree.upos[token - 1] if token else "VERB"
    after = tree.tags[token + 1] if token + 1 < len(tree.tags) else ""
    if after in ("VBZ", "VBP", "VBD", "MD") and before != "VERB":
        return False
    return markable.label in ("mark", "fixed") or tree.tags[token] == "IN"


@condition
def determiner(markable: Markable) -> bool:
    """A word that determines or pairs others: "this gene", "both A and B", "both of which"."""
    after = markable.tree.lower[markable.head + 1 : markable.head + 3]
    if after in (("of", "which"), ("of", "whom"), ("of", "them")):
        return True
    return markable.lemma != "whose" and markable.label in (
        *("det", "det:predet", "cc:preconj", "cc", "amod", "compound", "advmod", "mark", "fixed"),
    )


@condition
def interrogative(markable: Markable) -> bool:
    """A wh-word that asks: "Which is it?", "to learn which genes act"."""
    tree, token = markable.tree, markable.head
    if markable.label == "det" and markable.lemma == "which":
        return True
    before = token - 1 - (token > 0 and tree.upos[token - 1] == "ADP")
    if before < 0:
        return True
    return tree.lemma(before) in tree.lexicon.words["asking_words"] or (
        tree.upos[before] in ("VERB", "AUX", "SCONJ")
        and not any(tree.labels[up] == "acl:relcl" for up in tree.ancestors(token))
    )


@condition
def indefinite(markable: Markable) -> bool:
    """An indefinite, quantified or negated phrase: "a kinase", "some cells", "no effect"."""
    return markable.determiner in ("indefinite", "quantified", "negated")


@condition
def plural(markable: Markable) -> bool:
    """A plural: "they", "these genes"."""
    return markable.number == "plural"


@condition
def gendered(markable: Markable) -> bool:
    """A masculine or feminine markable: "he", "her", "the woman"."""
    return markable.gender in ("masculine", "feminine")


@condition
def named(markable: Markable) -> bool:
    """A phrase that holds a name: "p53", "the p53 gene"."""
    return markable.named


@condition
def premodifier(markable: Markable) -> bool:
    """A part of another phrase or word: "p53" in "p53 levels" and "p53-dependent"."""
    return markable.role in ("compound", "amod")


@condition
def description(markable: Markable) -> bool:
    """An apposition or predicate: "p53, a tumour suppressor", "p53 is a tumour suppressor"."""
    return markable.describes is not None or markable.role == "predicate"


@condition
def postmodified(markable: Markable) -> bool:
    """A phrase that its own modifier identifies: "the role of p53", "the gene that we cloned"."""
    tree, head = markable.tree, markable.head
    for child in reversed(tree.children[head]):
        if child < head:
            break
        if tree.labels[child] in ("acl", "acl:relcl") or tree.preposition(child) == "of":
            return True
    return False


@condition
def identified(markable: Markable) -> bool:
    """A definite phrase that needs no antecedent: "the receptor of insulin", "the Fas receptor"."""
    return markable.type == "definite" and (markable.named or postmodified(markable))


@condition
def protein_or_gene(markable: Markable) -> bool:
    """A phrase headed by a word of the list ``protein_heads``: "this protein", "these genes"."""
    return markable.lemma in markable.tree.lexicon.words["protein_heads"]


@condition
def bracketed(markable: Markable) -> bool:
    """A phrase in brackets: "interleukin 2 (IL-2)"."""
    before = markable.tree.words[max(markable.first - 12, 0) : markable.first]
    return "(" in before and ")" not in before[len(before) - before[::-1].index("(") :]


@condition
def verb_complementiser(markable: Markable) -> bool:
    """A complementiser that follows no noun: "we show that", but not "evidence that"."""
    token = markable.head
    return complementiser(markable) and not (token and markable.tree.tags[token - 1] in NOUN_TAGS)


@condition
def sortal(markable: Markable) -> bool:
    """A phrase that names a sort of thing: "this kinase", "the drug", "both factors"."""
    lists = markable.tree.lexicon.words
    return markable.semantic in lists["sortal_types"] or markable.lemma in lists["sortal_nouns"]


@condition
def substitute(markable: Markable) -> bool:
    """A "that" or "those" that stands for a noun, not for its referent: "those of mice"."""
    tree, after = markable.tree, markable.head + 1
    return (
        markable.lemma in ("that", "those")
        and after < len(tree.tags)
        and (tree.tags[after] in ("IN", "VBN", "VBG", "JJ", "WDT") or markable.lemma == "those")
    )


@condition
def restatement(markable: Markable) -> bool:
    """An apposition or predicate of a phrase that is there to refer to: "p53 is a regulator"."""
    return markable.describes is not None


@condition
def bare(markable: Markable) -> bool:
    """A singular without a determiner or a known type, which may be a name: "cortisol"."""
    plain = markable.type == "noun" and not markable.determiner and not markable.semantic
    return plain and markable.number == "singular"


@condition
def unmodified(markable: Markable) -> bool:
    """A noun with nothing that narrows it: "the drug", "these two genes"."""
    neutral = markable.tree.lexicon.words["neutral_modifiers"]
    return all(word in neutral for word in markable.words[:-1]) and not postmodified(markable)
