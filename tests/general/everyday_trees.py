"""Sentence frames and views that the tests of people and everyday text share."""

from functools import cache

from trees import document

from incremental_coref import Resolver
from incremental_coref.discourse.plan import Plan
from incremental_coref.discourse.reading import Reading, sentences_with_terms
from incremental_coref.profiles import load_profile


def subject(phrase, verb="left"):
    """Return "PHRASE left ." for words "form/TAG" of which the last is the head."""
    *before, head = phrase.split()
    at = len(before) + 1
    labels = {"DT": "det", "JJ": "amod", "PRP$": "nmod:poss"}
    words = [f"{word}/{labels.get(word.split('/')[1], 'compound')}/{at}" for word in before]
    form, _, lemma = verb.partition("/")
    root = f"{form}/VBD/root/0/{lemma or form}"
    return " ".join([*words, f"{head}/nsubj/{at + 1}", root, f"././punct/{at + 1}"])


@cache
def resolver(profile):
    return Resolver(profile)


@cache
def plan(profile):
    return Plan(load_profile(profile))


def chains(profile, source, *more, terms=None):
    """Resolve trees, a Document or raw text, and return the texts of each entity's mentions."""
    if isinstance(source, str) and "/root/" in source:
        source = document(source, *more, terms=terms)
    return [[m.text for m in entity.mentions] for entity in resolver(profile)(source).entities]


def markables(profile, *trees, terms=None, resolved=False):
    """Return the markables in the order of the pass, before or after it."""
    found, notes, reading = [], {}, Reading(plan(profile))
    for sentence, given in sentences_with_terms(document(*trees, terms=terms)):
        new = plan(profile).detector(sentence, given, notes).markables
        found += new
        if resolved:
            reading.resolve(new)
    return found


def last(found, text):
    return [markable for markable in found if markable.text == text][-1]
