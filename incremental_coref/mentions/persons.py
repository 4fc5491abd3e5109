"""Proper names, and which of them are people's.

A name is a person's only on evidence: a title, a first name, a noun for a person that describes it,
a verb that only people do, or an earlier name in the document. A given term keeps its own type.
"""

from __future__ import annotations

import re
from functools import lru_cache

from incremental_coref.mentions.finders import Notes, finder
from incremental_coref.mentions.markable import Markable
from incremental_coref.mentions.tree import Tree

PERSON = "person"

_LONGEST = 8  # words of a name
_JOINERS = ("-", ".")
_WORD = re.compile(r"[^\W\d_]+(?:[-'’.][^\W\d_]+)*\.?")


@finder
def personal_names(tree: Tree, notes: Notes) -> None:
    """A title or first name makes a name a person's: "Dr Smith", "Alice", and later "Smith"."""
    words, seen = tree.words, people_so_far(notes)
    for markable in tree.markables:
        capitalised = words[markable.last][0].isupper() or words[markable.head][0].isupper()
        if capitalised and not markable.is_pronoun and not markable.conjuncts:
            read_name(markable, seen)


def people_so_far(notes: Notes) -> set[str]:
    """Return the first names and surnames that the document has had."""
    seen: set[str] = notes.setdefault("personal names", set())
    return seen


def read_name(markable: Markable, seen: set[str]) -> None:
    """Set a markable's proper name and, if that is a person's, all that follows from it."""
    tree, tokens = markable.tree, _name_tokens(markable)
    name = tuple([tree.lower[token] for token in tokens])
    if not all(map(is_plain_word, [tree.words[token] for token in tokens])):
        if markable.type == "name":
            markable.proper = name
        return
    title = _title_before(markable, tokens[0])
    known = title is not None or name[-1] in seen or _has_first_name(tree, name)
    if markable.type != "name" and (markable.determiner or not known):
        return
    markable.proper = name
    if markable.number == "plural" and markable.head in tokens:
        if markable.determiner:
            return
        if not markable.semantic:
            markable.number = ""  # "Collins" is tagged as "Texans" is
    if _is_person(markable, title is not None, known):
        _personify(markable, tokens, title or "")
        if title_gender(tree, tokens[-1]) is None:
            seen.update((name[0], name[-1]))
    elif markable.last > tokens[-1] and tree.tags[tokens[-1] + 1] == "CD":
        markable.proper += (tree.lower[tokens[-1] + 1],)  # "Terminal 2"


def _name_tokens(markable: Markable) -> list[int]:
    """Return the core's last run of capitalised words, without titles or a suffix like "Jr"."""
    tree, lists = markable.tree, markable.tree.lexicon.words
    words, last = tree.words, markable.last
    while last > markable.head and (
        not words[last][0].isupper() or tree.lower[last].rstrip(".") in lists["name_suffixes"]
    ):
        last -= 1
    tokens = [last]
    for token in range(last - 1, max(markable.first, last - _LONGEST) - 1, -1):
        if words[token][0].isupper() and tree.upos[token] not in ("DET", "PRON"):
            # After a first name, a title is a surname: "Anna King Smith".
            if title_gender(tree, token) is not None and not _is_first_name(tree, token - 1):
                break
            tokens.insert(0, token)
        elif words[token] not in lists["name_particles"] and words[token] not in _JOINERS:
            break
    return tokens


@lru_cache(maxsize=1 << 13)
def is_plain_word(word: str) -> bool:
    """Say whether a word is written as in a person's name: "Ada", "McKay", "J.", but not "CD4"."""
    ends_well = word[-1].islower() or word[-1] == "." or len(word) == 1 or not word.strip("IVX")
    return ends_well and word[0].isupper() and _WORD.fullmatch(word) is not None


def title_gender(tree: Tree, token: int) -> str | None:
    """Return the gender that a title shows, which may be empty, or None if the word is no title."""
    word, lists = tree.lower[token].rstrip("."), tree.lexicon.words
    written_as_title = tree.words[token].istitle()  # "MS" and "DR" stand for other things
    if word in lists["masculine_nouns"] or (written_as_title and word in lists["masculine_titles"]):
        return "masculine"
    if word in lists["feminine_nouns"] or (written_as_title and word in lists["feminine_titles"]):
        return "feminine"
    if tree.lexicon.nouns.get(word) == PERSON or (written_as_title and word in lists["titles"]):
        return ""
    return None


def _title_before(markable: Markable, first: int) -> str | None:
    tree = markable.tree
    token = first - 1 - (first > 1 and tree.words[first - 1] == ".")
    if token < 0 or (token < markable.first and not tree.words[token][0].isupper()):
        return None
    attributive = tree.lower[token] in tree.lexicon.words["attributive_nouns"]
    return None if attributive and markable.determiner != "possessed" else title_gender(tree, token)


def _first_name_gender(tree: Tree, word: str) -> str | None:
    lists = tree.lexicon.words
    if word in lists["masculine_names"]:
        return "masculine"
    if word in lists["feminine_names"]:
        return "feminine"
    return "" if word in lists["unisex_names"] else None


def _is_first_name(tree: Tree, token: int) -> bool:
    return token >= 0 and _first_name_gender(tree, tree.lower[token]) is not None


def _has_first_name(tree: Tree, name: tuple[str, ...]) -> bool:
    """Say whether a name begins with a first name that can be trusted."""
    return _first_name_gender(tree, name[0]) is not None and (
        len(name) > 1 or name[0] not in tree.lexicon.words["doubtful_names"]
    )


def _is_person(markable: Markable, titled: bool, known: bool) -> bool:
    tree, lists = markable.tree, markable.tree.lexicon.words
    if markable.term:
        return markable.semantic == PERSON
    if not lists["thing_name_words"].isdisjoint(markable.proper[1:]):
        return False
    if titled:
        return True
    if markable.semantic == PERSON and lists["attributive_nouns"].isdisjoint(markable.words[:-1]):
        return True
    if markable.determiner and tree.words[markable.first + 1][0].isupper():
        return False
    classed = markable.semantic in lists["sortal_types"] and {*markable.kinds} - {*markable.proper}
    if classed and len(markable.proper) == 1:
        return False  # "the kinase Hugo"
    return known or markable.proper[-1] in lists["surnames"] or _acts_as_person(markable)


def _acts_as_person(markable: Markable) -> bool:
    """Say whether it is the subject of "said" or "was born", or has "purified" something."""
    tree, lists = markable.tree, markable.tree.lexicon.words
    verb = tree.heads[(markable.coordination or markable).head]
    if markable.role != "nsubj":
        return markable.role == "nsubj:pass" and tree.lower[verb] == "born"
    lemma = tree.lemma(verb)
    return lemma in lists["human_verbs"] or (
        lemma in lists["research_verbs"] and tree.child(verb, "obj", "ccomp") is not None
    )


def _personify(markable: Markable, tokens: list[int], title: str) -> None:
    tree = markable.tree
    # The gender of "Carole King" is not that of its last word.
    described = "" if len(tokens) > 1 and title_gender(tree, tokens[-1]) else markable.gender
    markable.gender = title or described or _first_name_gender(tree, markable.proper[0]) or ""
    markable.type, markable.named = "name", True
    markable.semantic, markable.animacy = PERSON, "animate"
    if markable.head not in tokens:
        markable.anchor = tokens[-1]
    elif not markable.determiner:
        markable.number = "singular"
