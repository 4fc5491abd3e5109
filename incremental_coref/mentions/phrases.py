"""Markables for noun phrases and coordinations, with their features."""

from __future__ import annotations

from incremental_coref.document import Term
from incremental_coref.mentions.markable import Markable
from incremental_coref.mentions.names import is_name_shaped
from incremental_coref.mentions.tree import MAX_CLIMB, NOUN_TAGS, SUBJECTS, Tree

#: Labels of the words that are part of another word's phrase.
INNER = frozenset({"compound", "amod", "nummod", "flat", "fixed", "goeswith", "nmod:desc"})

_BEFORE = INNER | {"det", "det:predet", "nmod:poss", "nmod:npmod", "nmod:unmarked"}
_AFTER = frozenset({"flat", "flat:name", "nummod", "compound", "appos", "dep", "goeswith", "amod"})
_NAME_PARTS = NOUN_TAGS | {"CD", "SYM", "FW", "LS"}
_SHARE_ROLE = frozenset({"conj", "appos", "dep"})
_GENDERS = {"Gender=Masc": "masculine", "Gender=Fem": "feminine", "Gender=Neut": "neuter"}


def noun_phrase(tree: Tree, head: int, term: Term | None = None) -> Markable:
    """Return the phrase of a noun. A ``term`` that holds the head is kept whole."""
    labels, lower, lexicon = tree.labels, tree.lower, tree.lexicon
    first = last = head
    determiner, body, copula = "", -1, False
    for child in tree.children[head]:
        label = labels[child]
        if child > head:
            if label in _AFTER and (end := _continuation(tree, child, last)):
                last = _conjoined(tree, child, end) if tree.tags[head] == "NNS" else end
        elif label in _BEFORE:
            if first == head:
                first = tree.leftmost(child)
            if label == "nmod:poss":
                determiner = "possessed"
            elif lower[child] in lexicon.determiners and not determiner:
                determiner = lexicon.determiners[lower[child]]
                body = child + 1 if label == "det" else body
            elif label == "det" and child == first + 1:
                body = child + 1
        elif label in ("cop", "case", "nsubj", "mark", "cc"):
            copula = copula or label == "cop"
            first, determiner, body = head, "", -1
    while (
        first < head and tree.upos[first] in ("PUNCT", "CCONJ", "ADP") and lower[first] not in "(["
    ):
        first += 1
    if term:
        tokens = tree.covering(term.start, term.end)
        first, last = min(first, tokens[0]), max(last, tokens[-1])
    body = first if body < first else head if body > head else body
    markable = Markable(tree, "noun", head, first, last)
    markable.determiner, markable.words = determiner, lower[body : last + 1]
    markable.lemma, markable.term = tree.lemma(head), term
    if copula:
        markable.role = "predicate"
    elif markable.label in _SHARE_ROLE:
        markable.role = _role(tree, head)
    _classify(markable, body)
    return markable


def _continuation(tree: Tree, child: int, last: int) -> int:
    """Return the end of a name that goes straight on ("cyclin D1", "the kinase CDK4"), or 0."""
    if tree.tags[child] not in _NAME_PARTS or tree.leftmost(child) != last + 1:
        return 0
    if any(tree.upos[token] in ("PUNCT", "DET", "ADP") for token in range(last + 1, child)):
        return 0
    while child + 1 in tree.children[child] and tree.labels[child + 1] in ("nummod", "flat"):
        child += 1
    return child


def _conjoined(tree: Tree, child: int, end: int) -> int:
    """Return the end of the names after a plural: "the kinases Erk1 and Erk2"."""
    last = tree.children[child][-1] if tree.children[child] else child
    return last if last > end and tree.labels[last] == "conj" else end


def _role(tree: Tree, token: int) -> str:
    for _ in range(MAX_CLIMB):
        up = tree.heads[token]
        if tree.labels[token] not in _SHARE_ROLE or up < 0:
            break
        if tree.tags[up] not in NOUN_TAGS and tree.labels[up] not in INNER:
            break
        if tree.child(up, "cop") is not None:
            return "predicate"
        token = up
    return tree.labels[token]


def _classify(markable: Markable, body: int) -> None:
    """Set the type, number, semantic type, animacy and gender."""
    tree, head, lemma = markable.tree, markable.head, markable.lemma
    lexicon, words, tag, feats = tree.lexicon, tree.words, tree.tags[head], tree.feats[head]
    plural = "Number=Plur" in feats if "Number=" in feats else tag in ("NNS", "NNPS")
    markable.number = "plural" if plural else "singular" if tag in NOUN_TAGS else ""
    if not plural and "and" in markable.words:  # "IL-2 and IL-4 mRNA" is one thing or two
        markable.number = ""
    semantic = lexicon.nouns.get(lemma, "")
    # Some annotators mark common nouns too, but "the drug" is still no name.
    common = semantic and body == head and markable.determiner in ("definite", "demonstrative")
    given = markable.term is not None and not common
    name = given or markable.last > head or _is_name(tree, head, semantic)
    if (
        name
        and not plural
        and words[head].isupper()
        and words[head].isalpha()
        and not markable.term
    ):
        # An acronym need not show its number: "PBMC were washed".
        is_subject = markable.label in SUBJECTS and tree.child(head, "conj") is None
        markable.number = tree.verb_number(tree.heads[head]) if is_subject else ""
    if semantic or not name:
        markable.kinds = (lemma,)
    if not semantic and name:
        for token in range(head - 1, body - 1, -1):
            noun = tree.lemma(token)
            if lexicon.nouns.get(noun) in lexicon.words["classifying_types"] and _is_plain(
                tree, token
            ):
                semantic, markable.kinds = lexicon.nouns[noun], (noun,)
                break
    if not semantic and (semantic := lexicon.type_by_suffix(lemma)):
        bare = not markable.determiner and not plural
        name = name or (bare and semantic in lexicon.words["types_with_bare_names"])
    if markable.term:
        semantic = lexicon.terms.get(markable.term.type.lower(), semantic)
    markable.named = name or (body < head and _holds_name(tree, body, head))
    if markable.determiner == "demonstrative":
        markable.type = "demonstrative_np"
    elif name:
        markable.type = "name"
    elif markable.determiner == "definite":
        markable.type = "definite"
    if semantic:
        markable.semantic = semantic
        # A capitalised word may be anybody's name, whatever it means: "Mrs Green", "Martin".
        if markable.term or not (tag in ("NNP", "NNPS") and words[head].istitle()):
            markable.animacy = lexicon.animacy.get(semantic, "")
    if "Gender=" in feats:
        markable.gender = next((g for feat, g in _GENDERS.items() if feat in feats), "")
    elif lemma in lexicon.words["masculine_nouns"]:
        markable.gender, markable.animacy = "masculine", "animate"
    elif lemma in lexicon.words["feminine_nouns"]:
        markable.gender, markable.animacy = "feminine", "animate"


def _is_plain(tree: Tree, token: int) -> bool:
    return tree.words[token][1:].islower()


def _is_name(tree: Tree, token: int, semantic: str = "") -> bool:
    word = tree.words[token]
    if tree.lower[token] in tree.lexicon.words["letter_names"]:
        return True
    if word.isalpha() and word.islower():
        return False
    if tree.tags[token] in ("NNP", "NNPS") or is_name_shaped(word):
        return True
    # A capital inside a sentence marks a name, unless the word is a known noun in a title.
    return token > 0 and word[0].isupper() and not semantic and tree.tags[token] in NOUN_TAGS


def _holds_name(tree: Tree, first: int, head: int) -> bool:
    start, end = tree.starts[first], tree.ends[head]
    for term in tree.terms:
        if start <= term.start < end:
            return True
    return any(len(tree.words[token]) > 1 and _is_name(tree, token) for token in range(first, head))


def coordination(first: Markable) -> Markable | None:
    """Return the whole of which a phrase is the first conjunct, if there is one."""
    tree = first.tree
    conjuncts, tokens = [first], [first.head]
    for token in tokens:
        for child in tree.children[token]:
            if tree.labels[child] == "conj" and child > token:
                other = tree.phrases.get(child)
                if other and not other.ignored and tree.child(child, "cop", "nsubj") is None:
                    conjuncts.append(other)
                    tokens.append(child)
    if len(conjuncts) == 1:
        return None
    conjuncts.sort(key=lambda conjunct: conjunct.head)
    last = conjuncts[-1]
    paired = first.first > 0 and tree.lower[first.first - 1] in ("both", "either", "neither")
    whole = Markable(tree, "coordination", first.head, first.first - paired, last.last)
    whole.role, whole.lemma, whole.determiner = first.role, last.lemma, first.determiner
    whole.words = first.words + tree.lower[first.last + 1 : last.last + 1]
    whole.number = "" if "or" in whole.words and first.number != "plural" else "plural"
    whole.conjuncts = tuple(conjuncts)
    whole.named = any(conjunct.named for conjunct in conjuncts)
    whole.person = min(conjunct.person for conjunct in conjuncts)  # first < second < third
    for feature in ("semantic", "animacy"):
        values = {getattr(conjunct, feature) for conjunct in conjuncts} - {""}
        setattr(whole, feature, values.pop() if len(values) == 1 else "")
    if first.lemma == last.lemma or last.number == "plural":
        whole.kinds = last.kinds
    for conjunct in conjuncts:
        conjunct.coordination = whole
    return whole
