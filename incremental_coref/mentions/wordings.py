"""What each markable says, in the normal spelling by which repetitions are found.

The finder runs after all that add markables. It goes from right to left, so that a phrase's tail
can be made of the wordings of the phrases inside it.
"""

from __future__ import annotations

from incremental_coref.document import Term
from incremental_coref.mentions.abbreviations import Glossary, glossary
from incremental_coref.mentions.finders import Notes, finder
from incremental_coref.mentions.markable import Markable
from incremental_coref.mentions.naming import bare_name, is_true_name, works_as_name
from incremental_coref.mentions.spelling import UNWORDED, Wording, spell
from incremental_coref.mentions.tree import Tree

_TAILS = frozenset({"nmod", "acl", "acl:relcl"})
_LONGEST_TAIL = 80
_NONE: frozenset[str] = frozenset()


@finder
def wordings(tree: Tree, notes: Notes) -> None:
    """Spellings of one phrase count as the same: "TNF-α", "TNF alpha" and its long form."""
    known = glossary(notes)
    written = list(map(spell, tree.words))
    for token in known.asides:
        written[token] = ""
    spelt = written
    if not known.long.keys().isdisjoint(tree.words):
        pairs = zip(tree.words, written, strict=True)
        spelt = [plain and known.long.get(word, plain) for word, plain in pairs]
    for markable in reversed(tree.markables):
        if markable.wording is UNWORDED and not markable.is_pronoun:
            markable.wording = _wording(markable, written, spelt, known)


def _wording(markable: Markable, written: list[str], spelt: list[str], known: Glossary) -> Wording:
    """``written`` is the spelling of each token, and ``spelt`` has the long forms instead."""
    tree, last, term = markable.tree, markable.last, markable.term
    body = max(last + 1 - len(markable.words), markable.first)
    inner = markable.role == "compound"
    modifiers = _NONE
    if markable.first == last or (inner and term) or markable.describes and not written[last]:
        text = markable.text
        plain = spell(text)
        core = stem = known.long.get(text, plain)
    else:
        plain = "".join(written[body : last + 1])
        core = stem = plain if spelt is written else "".join(spelt[body : last + 1])
        if body < last and core not in known.short and (name := bare_name(markable, body)):
            stem = "".join(spelt[name.start : name.stop])
            modifiers = frozenset(tree.lower[body : name.start])
            term = term or (_take_term(markable, name) if tree.terms else None)
    tail = owner = ""
    if not inner and (children := tree.children[markable.head]) and children[-1] > last:
        tail, owner = _tail(markable, spelt)
    keys: tuple[str, ...] = (core + tail,)
    if owner:
        keys += (owner + core,)
    if plain != core or core in known.short:
        keys += ((plain if plain != core else known.short[core]) + tail,)
    if stem != core and not modifiers:
        keys += (stem + tail,)
    identifier = term.identifier or "" if term else ""
    if term and identifier:
        identifier = f"{term.type.lower() if identifier.isdigit() else ''}\t{identifier}"
        if tree.lexicon.words["contrasts"].isdisjoint(modifiers):
            keys += (identifier,)
    if term or stem != core or plain != core and body == last or core in known.short:
        namelike = True
    elif is_true_name(markable):
        namelike, stem = True, stem + tail if owner else stem
    else:
        namelike = not owner and works_as_name(markable)
    if namelike and markable.type == "name" and not inner and is_true_name(markable):
        known.names.add(stem)
    return Wording(core, tail, stem, modifiers, keys, namelike, identifier)


def _take_term(phrase: Markable, name: range) -> Term | None:
    """Let "the p53 gene" stand for the given term "p53", which is then no markable of its own."""
    tree = phrase.tree
    span = tree.starts[name[0]], tree.ends[name[-1]]
    for other in tree.markables:
        if other.term and (other.start, other.end) == span:
            other.ignored = "labelled by its phrase"
            return other.term
    return None


def _tail(markable: Markable, spelt: list[str]) -> tuple[str, str]:
    """Return the modifiers after the core, and the wording of a lone "of" phrase."""
    tree, tail, owner = markable.tree, "", ""
    for child in tree.children[markable.head]:
        if child > markable.last and tree.labels[child] in _TAILS:
            first = tree.leftmost(child)
            if tree.upos[first] == "PUNCT" or tree.words[first - 1] in ",(;:":
                break
            phrase = tree.phrases.get(child)
            if phrase and phrase.wording.core:
                whole = phrase.coordination or phrase
                inside = whole.wording.core + whole.wording.tail
                owner = inside if not tail and tree.lower[first] == "of" else ""
                tail += tree.lower[first] + inside
            else:
                owner = ""
                tail += "".join(spelt[first : min(tree.rightmost(child), first + 8) + 1])
    return tail[:_LONGEST_TAIL], owner
