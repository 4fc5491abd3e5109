"""What each markable says, in the normal spelling by which repetitions are found.

The finder runs after all that add markables. It goes from right to left, so that a phrase's tail
can be made of the wordings of the phrases inside it.
"""

from __future__ import annotations

from incremental_coref.mentions.abbreviations import Glossary, glossary
from incremental_coref.mentions.finders import Notes, finder
from incremental_coref.mentions.markable import Markable
from incremental_coref.mentions.names import is_name_shaped
from incremental_coref.mentions.premodifiers import is_suffix
from incremental_coref.mentions.spelling import UNWORDED, Wording, spell
from incremental_coref.mentions.tree import NOUN_TAGS, Tree

_TAILS = frozenset({"nmod", "acl", "acl:relcl"})
_LONGEST_TAIL = 80
_NONE: frozenset[str] = frozenset()


@finder
def wordings(tree: Tree, notes: Notes) -> None:
    """Spellings of one phrase count as the same: "TNF-α", "TNF alpha" and its long form."""
    known = glossary(notes)
    plain = list(map(spell, tree.words))
    spelt = list(map(known.long.get, tree.words, plain)) if known.long else list(plain)
    for token in known.asides:
        plain[token] = spelt[token] = ""
    for markable in reversed(tree.markables):
        if markable.wording is UNWORDED and not markable.is_pronoun:
            markable.wording = _wording(markable, plain, spelt, known)


def _wording(markable: Markable, plain: list[str], spelt: list[str], known: Glossary) -> Wording:
    tree, last = markable.tree, markable.last
    body = max(last + 1 - len(markable.words), markable.first)
    inner = markable.role == "compound"
    modifiers, variants = _NONE, []
    if body == last or inner:
        text = markable.text if inner else tree.words[last]
        written = spell(text)
        core = stem = (
            known.long.get(text) or (body < last and "".join(spelt[body : last + 1])) or written
        )
    else:
        written, core = "".join(plain[body : last + 1]), "".join(spelt[body : last + 1])
        stem = core
    if body < last and not markable.conjuncts and core not in known.short:
        first, end = _stem(markable, body)
        if (first, end) != (body, last):
            stem, modifiers = "".join(spelt[first : end + 1]), frozenset(spelt[body:first])
    tail = ""
    if not inner and (children := tree.children[markable.head]) and children[-1] > last:
        tail, owner = _tail(markable, spelt)
        if owner:
            variants.append(owner + core)
    if written != core:
        variants.append(written + tail)
    elif core in known.short:
        variants.append(known.short[core] + tail)
    if (term := markable.term) and term.identifier:
        kind = term.type.lower() if term.identifier.isdigit() else ""
        variants.append(f"{kind}\t{term.identifier}")
    if markable.type == "name" and not inner:
        known.names.add(stem)
    names = stem != core or core in known.short or (body == last and _is_mass(markable, tail))
    return Wording(
        core,
        tail,
        stem,
        modifiers,
        tuple(variants),
        names or markable.conjuncts == () and core in known.names,
    )


def _is_mass(markable: Markable, tail: str) -> bool:
    """Say whether a lone noun names a substance, a disease or the like: "glucose", "Notch"."""
    lexicon = markable.tree.lexicon
    return (
        not markable.determiner
        and markable.number == "singular"
        and markable.semantic != "process"
        and markable.lemma not in lexicon.nouns
        and markable.lemma not in lexicon.words["plain_nouns"]
        and not markable.lemma.endswith("ing")
        and not tail.startswith("of")
    )


def _stem(markable: Markable, body: int) -> tuple[int, int]:
    """Return the tokens of the name in "the human p53 gene", or else of the head noun."""
    tree, last = markable.tree, markable.last
    words = tree.lexicon.words
    if markable.term:
        tokens = tree.covering(markable.term.start, markable.term.end)
        return max(tokens[0], body), tokens[-1]
    if markable.type != "name":
        if tree.lower[last] not in words["classifiers"] or not _names(tree, last - 1):
            return body, last
        last -= 1
    first = last
    while first > body and is_suffix(tree, first):
        first -= 1
    while first > body and not _describes(tree, first - 1):
        first -= 1
    return first, last


def _names(tree: Tree, token: int) -> bool:
    word = tree.words[token]
    return tree.tags[token] in NOUN_TAGS and not _describes(tree, token) or is_name_shaped(word)


def _describes(tree: Tree, token: int) -> bool:
    """Say whether a word before a name is no part of it: "human", "mutant", "the kinase"."""
    word, lexicon = tree.lower[token], tree.lexicon
    if word in lexicon.words["contrasts"] or word in lexicon.words["species"]:
        return True
    if tree.tags[token] in NOUN_TAGS:
        return (
            word in lexicon.nouns
            and lexicon.nouns[word] in ("protein", "gene")
            or word in lexicon.words["classifiers"]
        )
    return tree.tags[token] != "CD" and not (token and tree.words[token][0].isupper())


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
                inside = phrase.wording.core + phrase.wording.tail
                owner = inside if not tail and tree.lower[first] == "of" else ""
                tail += tree.lower[first] + inside
            else:
                owner = ""
                tail += "".join(spelt[first : min(tree.rightmost(child), first + 8) + 1])
    return tail[:_LONGEST_TAIL], owner
