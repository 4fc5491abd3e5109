"""Markables of everyday text, as the OntoNotes conventions draw them."""

from __future__ import annotations

from incremental_coref.mentions.conditions import condition
from incremental_coref.mentions.finders import Notes, finder
from incremental_coref.mentions.markable import Markable
from incremental_coref.mentions.persons import PERSON, read_name, title_gender
from incremental_coref.mentions.phrases import INNER, noun_phrase
from incremental_coref.mentions.tree import NOUN_TAGS, Tree

_PLACES = {"countries": ("country", "nation"), "regions": ("state", "region"), "cities": ("city",)}


@finder
def name_premodifiers(tree: Tree, notes: Notes) -> None:
    """A name before a noun is a mention of its own: "Texas" in "two Texas senators"."""
    people = notes.setdefault("personal names", set())
    known: set[tuple[str, ...]] = notes.setdefault("names", set())
    known.update(markable.proper for markable in tree.markables)
    for token, label in enumerate(tree.labels):
        if label not in INNER or token in tree.phrases or not tree.words[token][0].isupper():
            continue
        if tree.tags[token] not in NOUN_TAGS or (label == "flat" and _inside(tree, token)):
            continue
        markable = noun_phrase(tree, token)
        if tree.tags[token] in ("NNP", "NNPS") or token or (markable.words in known):
            markable.type = "name"
        read_name(markable, people)
        if not markable.proper or title_gender(tree, markable.last) is not None:
            continue
        after = markable.last + 1
        if after < len(tree.words) and tree.words[after][0].isupper():
            host = tree.phrases.get(tree.heads[token])
            if host and host.semantic == PERSON and tree.lower[token] in host.proper:
                continue
            if markable.proper not in known and not _kinds_of_place(markable):
                continue
        known.add(markable.proper)
        tree.markables.append(markable)


def _inside(tree: Tree, token: int) -> bool:
    return token > 0 and not tree.words[token - 1].islower()


def _kinds_of_place(markable: Markable) -> tuple[str, ...]:
    lists = markable.tree.lexicon.words
    return next((k for name, k in _PLACES.items() if markable.proper[-1] in lists[name]), ())


@finder
def place_names(tree: Tree, notes: Notes) -> None:
    """A listed name is a place, and is known by its kind: "Peru" is a country."""
    for markable in tree.markables:
        if markable.proper and markable.semantic != PERSON and len(markable.proper) < 4:
            for name, kinds in _PLACES.items():
                if markable.proper[-1] in tree.lexicon.words[name]:
                    markable.semantic, markable.animacy = "place", "inanimate"
                    markable.kinds, markable.number = kinds + markable.kinds, "singular"


@finder
def whole_appositions(tree: Tree, notes: Notes) -> None:
    """A phrase and its apposition are one mention, with one name: "her husband, Claude"."""
    for markable in tree.phrases.values():
        whole = markable.describes
        if whole and markable.label == "appos" and not whole.is_pronoun:
            if (
                markable.proper
                and markable.semantic == PERSON
                and (whole.proper or whole.semantic not in ("", PERSON))
            ):
                continue
            markable.ignored = "whole_appositions"
            if markable.proper and not whole.proper:
                whole.proper, whole.named, whole.type = markable.proper, True, "name"
                whole.anchor = markable.head if markable.anchor < 0 else markable.anchor
                whole.gender = whole.gender or markable.gender
                whole.semantic = whole.semantic or markable.semantic
                whole.animacy = whole.animacy or markable.animacy


@condition
def expletive(markable: Markable) -> bool:
    """A word that the parser takes for an empty subject: "it seems so"."""
    return markable.label == "expl"


@condition
def proper_name(markable: Markable) -> bool:
    """A phrase with a proper name of its own: "Peru", "her friend Alice", not "Peru's coast"."""
    return bool(markable.proper)


@condition
def relative_word(markable: Markable) -> bool:
    """A relative pronoun: "who", "which"."""
    return markable.type == "relative"
