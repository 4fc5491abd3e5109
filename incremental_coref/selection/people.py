"""Features for the antecedents of pronouns in everyday text: what a candidate is, and its place."""

from __future__ import annotations

from incremental_coref.mentions.markable import Markable
from incremental_coref.mentions.persons import is_plain_word
from incremental_coref.mentions.tree import SUBJECTS
from incremental_coref.selection.features import ROLES, feature

_AGENTS = ("er", "or", "ist", "ian", "man", "ant", "ent")


def being(markable: Markable) -> str:
    """Say how likely a markable's set is to be a person, from "person" down to "thing"."""
    prototype, tree = markable.prototype, markable.tree
    if markable.type == "relative" and prototype.size == 1:
        return "thing"
    if prototype.animacy == "animate":
        return "person"
    if markable.term or prototype.animacy or markable.is_pronoun or markable.conjuncts:
        return "thing"
    if is_plain_word(tree.words[markable.last]):
        if markable.proper and not markable.determiner:
            return "name" if not prototype.semantic or len(markable.proper) == 1 else "thing"
        if not prototype.semantic and (markable.proper or not markable.determiner):
            return "the name" if markable.proper else "capitalised"
    if markable.lemma in tree.lexicon.words["role_nouns"] or prototype.semantic == "organism":
        return "role"
    return "agent" if not prototype.semantic and markable.lemma.endswith(_AGENTS) else "thing"


@feature
def personhood(anaphor: Markable, candidate: Markable, rank: int) -> str:
    """Whether the candidate is known to be a person, and of the pronoun's gender."""
    kind = being(candidate)
    if kind == "person":
        return "gendered" if candidate.prototype.gender else kind
    return kind


@feature
def kind_of_thing(anaphor: Markable, candidate: Markable, rank: int) -> str:
    """The semantic type of the candidate's set, or else what its form suggests."""
    return candidate.prototype.semantic or being(candidate)


@feature
def pronoun_before(anaphor: Markable, candidate: Markable, rank: int) -> str:
    """Whether the candidate is a pronoun like the anaphor, or its set has one: "she ... her"."""
    if candidate.is_pronoun:
        return "same" if candidate.lemma == anaphor.lemma else candidate.type
    return "in set" if any(m.is_pronoun for m in candidate.prototype.recent) else "none"


@feature
def words_between(anaphor: Markable, candidate: Markable, rank: int) -> str:
    """How far back the candidate stands, in characters, or "ahead"."""
    gap = anaphor.start - candidate.end
    if gap < 0:
        return "ahead"
    return next((f"under {n}" for n in (8, 20, 40, 80, 160, 320, 1000, 3000) if gap < n), "far")


@feature
def subjecthood(anaphor: Markable, candidate: Markable, rank: int) -> str:
    """How often the candidate's set was a subject in this sentence and the two before."""
    oldest = anaphor.tree.number - 2
    count = sum(m.role in SUBJECTS for m in candidate.prototype.recent if m.tree.number >= oldest)
    return "012"[count] if count < 3 else "3+"


@feature
def lately(anaphor: Markable, candidate: Markable, rank: int) -> str:
    """How often the candidate's set was mentioned in this sentence and the two before."""
    oldest = anaphor.tree.number - 2
    count = sum(m.tree.number >= oldest for m in candidate.prototype.recent)
    return "012"[count] if count < 3 else "3-4" if count < 5 else "5+"


@feature
def word_before(anaphor: Markable, candidate: Markable, rank: int) -> str:
    """What precedes the candidate, whatever the parse: the start, a comma, "in", a verb."""
    tree, token = candidate.tree, candidate.first - 1
    if token < 0:
        return "start"
    word = tree.lower[token]
    if word in (",", "(", "and", "in", "at", "of", "by", "to", "with", "as", "that", "from"):
        return word
    return tree.upos[token]


@feature
def same_verb(anaphor: Markable, candidate: Markable, rank: int) -> str:
    """Whether both depend on the same word: "Alice sang. Then she sang again"."""
    tree, other = anaphor.tree, candidate.tree
    one, two = tree.heads[anaphor.head], other.heads[candidate.head]
    if tree is other and one == two:
        return "one word"
    return "yes" if tree.lemma(one) == other.lemma(two) else "no"


@feature
def turn(anaphor: Markable, candidate: Markable, rank: int) -> str:
    """Whether the speaker or the paragraph has changed since the candidate."""
    if anaphor.tree.sentence.speaker != candidate.tree.sentence.speaker:
        return "other speaker"
    return "same" if anaphor.tree.paragraph == candidate.tree.paragraph else "other paragraph"


@feature
def predication(anaphor: Markable, candidate: Markable, rank: int) -> str:
    """What is said of the anaphor: a noun, an adjective or a verb, with or without a clause."""
    tree, up = anaphor.tree, anaphor.tree.heads[anaphor.head]
    if anaphor.label not in SUBJECTS or up < 0:
        return ROLES.get(anaphor.role, "other")
    clause = tree.child(up, "csubj", "ccomp", "xcomp", "advcl", "advcl:relcl") is not None
    return f"{tree.upos[up]} with clause" if clause else tree.upos[up]
