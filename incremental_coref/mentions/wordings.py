"""What each markable says, in the normal spelling by which repetitions are found.

A profile runs one of the two finders, after all that add markables. A markable without a wording
is never found by one.
"""

from __future__ import annotations

from incremental_coref.document import Term
from incremental_coref.mentions.abbreviations import Glossary, glossary
from incremental_coref.mentions.finders import Notes, finder
from incremental_coref.mentions.markable import Markable
from incremental_coref.mentions.naming import bare_name, by_span, is_true_name, works_as_name
from incremental_coref.mentions.spelling import UNWORDED, Wording, spell
from incremental_coref.mentions.tree import Tree

_TAILS = frozenset({"nmod", "acl", "acl:relcl"})
_LONGEST_TAIL = 80
_NONE: frozenset[str] = frozenset()


@finder
def name_wordings(tree: Tree, notes: Notes) -> None:
    """Spellings of one name count as the same: "TNF-α", "TNF alpha" and its long form."""
    known, lower = glossary(notes), tree.lower
    classifiers = tree.lexicon.words["classifiers"]
    for markable in reversed(tree.markables):
        if markable.wording is not UNWORDED or markable.ignored:
            continue
        last = markable.last
        if markable.type == "name":
            namelike = markable.term is not None or is_true_name(markable)
        else:
            namelike = (markable.named or markable.number == "singular") and works_as_name(markable)
        if namelike or lower[last] in known.endings or lower[last] in classifiers:
            # A name is what it is wherever it is, but "the Ministry of Health" needs its tail.
            tailed = lower[last + 1 : last + 2] == ("of",) and not markable.term
            wording = _wording(markable, known, tailed)
            if (
                namelike
                or wording.stem != wording.core + wording.tail
                or wording.core in known.short
            ):
                markable.wording = wording


@finder
def all_wordings(tree: Tree, notes: Notes) -> None:
    """As ``name_wordings``, for every phrase with all its modifiers: "the levels of TNF-α"."""
    known = glossary(notes)
    for markable in reversed(tree.markables):  # a tail is made of the wordings inside it
        if markable.wording is UNWORDED and not markable.is_pronoun and not markable.ignored:
            markable.wording = _wording(markable, known, tailed=True)


def _wording(markable: Markable, known: Glossary, tailed: bool) -> Wording:
    tree, last, term = markable.tree, markable.last, markable.term
    inner = markable.role == "compound"
    modifiers = _NONE
    if markable.first == last or (inner and term):
        text = markable.text
        written = spell(text)
        core = stem = known.long.get(text, written)
    else:
        body = max(last + 1 - len(markable.words), markable.first)
        written, core = known.spellings(tree, range(body, last + 1))
        stem = core
        name = bare_name(markable, body) if body < last and core not in known.short else None
        if name and len(name) <= last - body:
            stem = known.spellings(tree, name)[1]
            modifiers = frozenset(tree.lower[body : name.start])
            term = term or (_take_term(markable, name) if tree.terms else None)
    tail, owner = _tail(markable, known) if tailed and not inner else ("", "")
    keys: tuple[str, ...] = (core + tail,)
    if owner:
        keys += (owner + core,)
    if written != core or core in known.short:
        keys += ((written if written != core else known.short[core]) + tail,)
    if stem != core and not modifiers:
        keys += (stem + tail,)
    identifier = ""
    if term and term.identifier:
        identifier = f"{term.type.lower() if term.identifier.isdigit() else ''}\t{term.identifier}"
        if tree.lexicon.words["contrasts"].isdisjoint(modifiers):
            keys += (identifier,)
    if markable.type == "name" and not inner and stem not in known.names and is_true_name(markable):
        known.names.add(stem)
    return Wording(core, tail, stem + tail, modifiers, keys, identifier)


def _take_term(phrase: Markable, name: range) -> Term | None:
    """Let "the p53 gene" stand for the given term "p53", which is then no markable of its own."""
    tree = phrase.tree
    inner = by_span(tree).get((tree.starts[name[0]], tree.ends[name[-1]]))
    if inner is None or inner.term is None:
        return None
    inner.ignored = "labelled by its phrase"
    return inner.term


def _tail(markable: Markable, known: Glossary) -> tuple[str, str]:
    """Return the modifiers after the core, and the wording of a lone "of" phrase."""
    tree, tail, owner = markable.tree, "", ""
    for child in tree.children[markable.head]:
        if child > markable.last and tree.labels[child] in _TAILS:
            first = tree.leftmost(child)
            if tree.upos[first] == "PUNCT" or tree.words[first - 1] in ",(;:":
                break
            phrase = tree.phrases.get(child)
            wording = (phrase.coordination or phrase).wording if phrase else UNWORDED
            if wording.core:
                owner = wording.keys[0] if not tail and tree.lower[first] == "of" else ""
                tail += tree.lower[first] + wording.keys[0]
            else:
                tokens = range(first, min(tree.rightmost(child), first + 8) + 1)
                owner, tail = "", tail + known.spellings(tree, tokens)[1]
    return tail[:_LONGEST_TAIL], owner
