"""Proper names, and which of them are people's.

A name is a person's only on evidence: a title, a first name, a noun for a person that describes it,
a verb that only people do, or an earlier name in the document. A given term keeps its own type.
"""

from __future__ import annotations

from incremental_coref.mentions.finders import Notes, finder
from incremental_coref.mentions.markable import Markable
from incremental_coref.mentions.tree import SUBJECTS, Tree

PERSON = "person"

_LONGEST = 8  # words of a name


@finder
def personal_names(tree: Tree, notes: Notes) -> None:
    """A title or first name makes a name a person's: "Dr Smith", "Alice", and later "Smith"."""
    seen: set[str] = notes.setdefault("personal names", set())
    words = tree.words
    for markable in tree.markables:
        if words[markable.last][0].isupper() or words[markable.head][0].isupper():
            if not markable.is_pronoun and not markable.conjuncts:
                read_name(markable, seen)


def read_name(markable: Markable, seen: set[str]) -> None:
    """Set a markable's proper name and, if that is a person's, all that follows from it."""
    tree, lists = markable.tree, markable.tree.lexicon.words
    tokens = _capitalised(markable)
    title = next((t for t in reversed(tokens[:-1]) if title_gender(tree, t) is not None), None)
    if title is not None and title > tokens[0] and is_first_name(tree, tree.lower[title - 1]):
        title = None  # "Anna King Smith"
    tokens = [token for token in tokens if title is None or token > title]
    name = tuple([tree.lower[token] for token in tokens])
    if markable.type != "name" and (
        markable.determiner or not (title is not None or name[0] in seen or _given(tree, name))
    ):
        return
    markable.proper = name
    if markable.term and markable.semantic != PERSON:
        return
    if not all(is_word(tree.words[token]) for token in tokens):
        return
    if markable.number == "plural" and markable.head in tokens:
        if markable.determiner:
            return
        if not markable.semantic:
            markable.number = ""  # "Collins" is tagged as "Texans" is
    if len(name) > 1 and not lists["thing_name_words"].isdisjoint(name[1:]):
        return
    before = tokens[0] - 1 - (tokens[0] > 1 and tree.words[tokens[0] - 1] == ".")
    gender = title_gender(tree, before) if before >= 0 else None
    if gender is None and not _is_person(markable, name, seen):
        return
    described = markable.gender if tree.lemma(tokens[-1]) not in _gendered(tree) else ""
    markable.gender = (
        gender
        or described
        or _first_name_gender(tree, name[0])
        or (markable.gender if len(name) == 1 else "")
    )
    markable.type, markable.named = "name", True
    markable.semantic, markable.animacy = PERSON, "animate"
    if markable.head in tokens:
        if not markable.determiner:
            markable.number = "singular"
    else:
        markable.anchor = tokens[-1]
    if tree.lexicon.nouns.get(tree.lemma(tokens[-1])) != PERSON:
        seen.update((name[0], name[-1]))


def _gendered(tree: Tree) -> frozenset[str]:
    return tree.lexicon.words["masculine_nouns"] | tree.lexicon.words["feminine_nouns"]


def _capitalised(markable: Markable) -> list[int]:
    """Return the last run of capitalised words in the core, without a suffix such as "Jr"."""
    tree, lists = markable.tree, markable.tree.lexicon.words
    words, last = tree.words, markable.last
    while last > markable.head and (
        not words[last][0].isupper() or tree.lower[last].rstrip(".") in lists["name_suffixes"]
    ):
        last -= 1
    tokens = [last]
    for token in range(last - 1, max(markable.first, last - _LONGEST) - 1, -1):
        if words[token][0].isupper() and tree.upos[token] not in ("DET", "PRON"):
            tokens.insert(0, token)
        elif words[token] not in lists["name_particles"] and words[token] not in ("-", "."):
            break
    return tokens


def is_word(word: str) -> bool:
    """Say whether a word is written as in a person's name: "Ada", "McKay", "J.", but no "CD4"."""
    letters = word.replace(".", "").replace("-", "").replace("'", "").replace("’", "")
    return (
        letters.isalpha()
        and word[0].isupper()
        and (word[-1].islower() or word[-1] == "." or len(word) == 1 or not word.strip("IVX"))
    )


def title_gender(tree: Tree, token: int) -> str | None:
    """Return the gender that a title shows, which may be empty, or None if the word is no title."""
    word, lists = tree.lower[token].rstrip("."), tree.lexicon.words
    if word in lists["masculine_nouns"]:
        return "masculine"
    if word in lists["feminine_nouns"]:
        return "feminine"
    if tree.lexicon.nouns.get(word) == PERSON:
        return ""
    if not tree.words[token].istitle():  # "MS" and "DR" are abbreviations of other things
        return None
    if word in lists["masculine_titles"]:
        return "masculine"
    if word in lists["feminine_titles"]:
        return "feminine"
    return "" if word in lists["titles"] else None


def is_first_name(tree: Tree, word: str) -> bool:
    """Say whether a word in lower case is a listed first name."""
    return bool(_first_name_gender(tree, word)) or word in tree.lexicon.words["unisex_names"]


def _first_name_gender(tree: Tree, word: str) -> str:
    lists = tree.lexicon.words
    if word in lists["masculine_names"]:
        return "masculine"
    return "feminine" if word in lists["feminine_names"] else ""


def _given(tree: Tree, name: tuple[str, ...]) -> bool:
    """Say whether a name begins with a first name that can be trusted."""
    return is_first_name(tree, name[0]) and (
        len(name) > 1 or name[0] not in tree.lexicon.words["doubtful_names"]
    )


def _is_person(markable: Markable, name: tuple[str, ...], seen: set[str]) -> bool:
    tree = markable.tree
    if markable.semantic == PERSON:
        return True
    if markable.determiner and tree.words[markable.first + 1][0].isupper():
        return False
    if _given(tree, name) or (name[-1] in seen and len(name) < 4):
        return True
    verb = tree.heads[markable.head]
    return (
        markable.label in SUBJECTS
        and not markable.semantic
        and (
            tree.lower[verb] == "born"
            or (markable.label == "nsubj" and tree.lemma(verb) in tree.lexicon.words["human_verbs"])
        )
    )
