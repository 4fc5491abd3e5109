"""Indexes, conditions and filters for people, and for the names and nouns of everyday text."""

from __future__ import annotations

from incremental_coref.discourse.filters import filter
from incremental_coref.discourse.indexes import index
from incremental_coref.mentions.conditions import condition
from incremental_coref.mentions.markable import Markable
from incremental_coref.mentions.persons import PERSON
from incremental_coref.mentions.voices import QUOTED, is_sayer
from incremental_coref.selection.people import being
from incremental_coref.selection.renaming import modifiers_differ, name_relation


@index
def voice(markable: Markable) -> tuple[str, ...]:
    """The party that "I", "we" or "you" stands for: "our" finds the same speaker's "we"."""
    if markable.type == "speaker":
        party = "".join(markable.speaker.lower().split())
        return (f"{party} and others" if markable.number == "plural" else party,)
    if markable.proper and markable.semantic == PERSON:
        return "".join(markable.proper), markable.proper[0]
    return ()


@index
def personal_name(markable: Markable) -> tuple[str, ...]:
    """The first and last word of a person's name: "Curie" finds "Marie Curie"."""
    name = markable.proper
    return (name[0], name[-1]) if name and markable.semantic == PERSON else ()


@index
def name_words(markable: Markable) -> tuple[str, ...]:
    """The first and last word of any name, and its initials: "UN" finds "the United Nations"."""
    name = markable.proper
    if len(name) < 2:
        return tuple(word.replace(".", "") for word in name)
    return name[0], name[-1], "".join(word[0] for word in name)


@condition
def personal(markable: Markable) -> bool:
    """A person's name: "Dr Smith", "Alice"."""
    return markable.semantic == PERSON and bool(markable.proper)


@condition
def speaker_pronoun(markable: Markable) -> bool:
    """A form of "I", "we" or "you"."""
    return markable.type == "speaker"


@condition
def quoted_self(markable: Markable) -> bool:
    """The "I" of a quotation: '"I agree," said Alice'."""
    return markable.speaker.startswith(QUOTED) and markable.number == "singular"


@filter
def may_be_person(anaphor: Markable, candidate: Markable) -> bool:
    """The candidate is a person, or may be one: "he" is not "the dose", "CD4" or "rapamycin"."""
    return being(candidate) != "thing"


@filter
def likely_person(anaphor: Markable, candidate: Markable) -> bool:
    """The candidate is a person, or a name that is not used as a thing's: "Notch was cloned"."""
    kind = being(candidate)
    if kind != "name" or len(candidate.proper) > 1:
        return kind in ("person", "name")
    tree, lexicon = candidate.tree, candidate.tree.lexicon
    if not tree.tags[candidate.head].startswith("NNP") or candidate.role == "compound":
        return False
    verb = tree.heads[(candidate.coordination or candidate).head]
    if candidate.role == "nsubj":
        return tree.lemma(verb) not in lexicon.doers
    given_to = tree.lemma(verb) == "give" and tree.lower[verb + 1 : verb + 2] == ("to",)
    return not given_to and tree.lemma(verb) not in lexicon.words["handling_verbs"]


@filter
def same_person(anaphor: Markable, candidate: Markable) -> bool:
    """One name is the other or its short form: "Marie Curie" and "Curie", not "Pierre Curie"."""
    return name_relation(anaphor, candidate) in ("same", "start", "end", "shortened")


@filter
def related_name(anaphor: Markable, candidate: Markable) -> bool:
    """One name is a form of the other, its initials too: "the United Nations" and "UN"."""
    return name_relation(anaphor, candidate) != "other"


@filter
def contrasted(anaphor: Markable, candidate: Markable) -> bool:
    """Two phrases with "the" share no premodifier: "the old bridge", "the new bridge"."""
    both_definite = anaphor.determiner == candidate.determiner == "definite"
    return both_definite and modifiers_differ(anaphor, candidate)


@filter
def says(anaphor: Markable, candidate: Markable) -> bool:
    """The candidate is the subject of a verb of speech: '"I agree," said Alice'."""
    return is_sayer(candidate)


@filter
def may_be_many(anaphor: Markable, candidate: Markable) -> bool:
    """The candidate is plural, or a body or somebody unnamed: "the team ... they"."""
    prototype = candidate.prototype
    return prototype.number != "singular" or (
        prototype.semantic in ("organisation", PERSON) and not prototype.gender
    )
