"""Markables of everyday text, as the OntoNotes conventions draw them."""

from __future__ import annotations

from incremental_coref.mentions.conditions import condition
from incremental_coref.mentions.finders import Notes, finder
from incremental_coref.mentions.markable import Markable
from incremental_coref.mentions.persons import PERSON, people_so_far, read_name, title_gender
from incremental_coref.mentions.phrases import INNER, noun_phrase
from incremental_coref.mentions.tree import NOUN_TAGS, Tree

PLACE = "place"


@finder
def modifying_names(tree: Tree, notes: Notes) -> None:
    """A name before a noun is a mention of its own: "Texas" in "two Texas senators".

    Inside a longer name, it must be a listed place or have stood alone before.
    """
    known: set[tuple[str, ...]] = notes.setdefault("names", set())
    known.update(markable.proper for markable in tree.markables)
    people = people_so_far(notes)
    for token, label in enumerate(tree.labels):
        if label not in INNER or token in tree.phrases or not tree.words[token][0].isupper():
            continue
        goes_on = label == "flat" and not tree.words[token - 1].islower()
        if goes_on or tree.tags[token] not in NOUN_TAGS:
            continue
        markable = noun_phrase(tree, token)
        if token or tree.tags[token].startswith("NNP") or markable.words in known:
            markable.type = "name"
        read_name(markable, people)
        if markable.proper and _stands_alone(markable, known):
            known.add(markable.proper)
            tree.markables.append(markable)


def _stands_alone(markable: Markable, known: set[tuple[str, ...]]) -> bool:
    tree, after = markable.tree, markable.last + 1
    if title_gender(tree, markable.last) is not None:
        return False
    if after == len(tree.words) or not tree.words[after][0].isupper():
        return True
    host = tree.phrases.get(tree.heads[markable.head])
    if host and host.semantic == PERSON and markable.proper[-1] in host.proper:
        return False
    return markable.proper in known or markable.semantic == PERSON or bool(_kind(markable))


def _kind(markable: Markable) -> tuple[str, ...]:
    """Return the nouns for a listed place, or nothing."""
    lists, word = markable.tree.lexicon.words, markable.proper[-1]
    for kind in ("country", "region", "city"):
        if word in lists[f"{kind}_names"]:
            return tuple(sorted(lists[f"{kind}_nouns"]))
    return ()


@finder
def place_names(tree: Tree, notes: Notes) -> None:
    """A listed name is a place, and is known by its kind: "Peru" is a country."""
    for markable in tree.markables:
        short = 0 < len(markable.proper) < 4
        if short and markable.semantic != PERSON and (kind := _kind(markable)):
            markable.semantic, markable.animacy = PLACE, "inanimate"
            markable.kinds, markable.number = kind + markable.kinds, "singular"


@finder
def whole_appositions(tree: Tree, notes: Notes) -> None:
    """A phrase and its apposition are one mention, with one name: "her husband, Claude"."""
    for markable in tree.phrases.values():
        whole = markable.describes
        if not whole or markable.label != "appos" or whole.is_pronoun or _apart(markable, whole):
            continue
        markable.ignored = "whole_appositions"
        if markable.proper and not whole.proper:
            whole.proper, whole.named, whole.type = markable.proper, True, "name"
            whole.anchor = markable.head if markable.anchor < 0 else markable.anchor
            whole.gender = whole.gender or markable.gender
            whole.semantic = whole.semantic or markable.semantic
            whole.animacy = whole.animacy or markable.animacy


def _apart(name: Markable, before: Markable) -> bool:
    """Say whether a person or place only seems an apposition: "Austin, Texas", "in May, Ada"."""
    return (
        bool(name.proper)
        and name.semantic in (PERSON, PLACE)
        and (bool(before.proper) or before.semantic not in ("", name.semantic))
    )


@condition
def proper_name(markable: Markable) -> bool:
    """A phrase with a proper name of its own: "Peru", "her friend Alice", not "Peru's coast"."""
    return bool(markable.proper)


@condition
def relative_word(markable: Markable) -> bool:
    """A relative pronoun: "who", "which"."""
    return markable.type == "relative"
