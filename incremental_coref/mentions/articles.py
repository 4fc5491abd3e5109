"""The furniture of a research article: figures, tables, citations, panels and headings.

These are found by their words, since a parser makes little of them. Each takes the place of the
phrases that the parser found in it.
"""

from __future__ import annotations

import re

from incremental_coref.mentions.finders import Notes, finder
from incremental_coref.mentions.markable import Markable
from incremental_coref.mentions.naming import add_name
from incremental_coref.mentions.spans import stop
from incremental_coref.mentions.spelling import Wording
from incremental_coref.mentions.tree import Tree

_NUMBER = re.compile(r"S?\d{1,2}(?:[A-Za-z](?:-\d?[A-Za-z])?)?|[IVX]{1,4}")
_YEAR = re.compile(r"(?:19|20)\d\d[a-z]?")
_BEFORE_PANEL = frozenset({"(", ",", ";", "and", "in", "panel", "panels", "or"})
_REPLACED = "part of a reference"
#: How many paragraphs after its heading a legend may run.
_LEGEND = 14
_LETTER = re.compile(r"[A-Za-z](?:-[A-Za-z])?")
_DASHES = frozenset("-–")
_JOINTS = _DASHES | {",", "and"}
_AFTER_PANEL = _JOINTS | {")", ".", ";"}


@finder
def references(tree: Tree, notes: Notes) -> None:
    """A numbered part of the article is one name however it is written: "Fig. 2", "Figure 2"."""
    labels = tree.lexicon.words["numbered_parts"]
    if labels.isdisjoint(tree.lower):
        return
    for token, word in enumerate(tree.lower[:-1]):
        if word in labels and _NUMBER.fullmatch(tree.words[token + 1]):
            extra = token > 0 and tree.lower[token - 1] in tree.lexicon.words["supplements"]
            _series(tree, token - extra, token + 1, "+" * extra + word[:3], _NUMBER)


@finder
def citations(tree: Tree, notes: Notes) -> None:
    """A citation is one name: "Okafor et al. 2004", "Lind and Moreau, 1999"."""
    if "CD" not in tree.tags:
        return
    words = tree.words
    for last in range(1, len(words)):
        if len(words[last]) in (4, 5) and _YEAR.fullmatch(words[last]):
            narrative = words[last - 1 : last + 2 : 2] == ("(", ")")
            first = last - 1 - (narrative or words[last - 1] == ",")
            if first > 1 and words[first - 1] in ("et", "and", "&"):
                first -= 2
            if first >= 0 and words[first].istitle() and (narrative or words[first - 1] in "(;,"):
                _reference(tree, first, last + narrative, tree.lower[first] + words[last])


@finder
def panels(tree: Tree, notes: Notes) -> None:
    """A letter in a legend is a panel: "(B)" under the heading "Figure 2" is "Figure 2B"."""
    words = tree.words
    labels = tree.lexicon.words["numbered_parts"]
    titled = len(words) == 2 or words[2:3] in ((".",), (":",))
    if (
        titled
        and tree.sentence.starts_paragraph
        and tree.lower[0] in labels
        and _NUMBER.fullmatch(words[1])
    ):
        notes["legend"] = tree.lower[0][:3] + tree.lower[1], tree.paragraph
    figure, paragraph = notes.get("legend", ("", 0))
    if not figure or tree.paragraph > paragraph + _LEGEND:
        return
    done = 0
    for token in range(1, len(words) - 1):
        between = tree.lower[token - 1] in _BEFORE_PANEL and words[token + 1] in _AFTER_PANEL
        if between and token > done and _LETTER.fullmatch(words[token]):
            done = _series(tree, token, token, figure, _LETTER)


def _series(tree: Tree, first: int, last: int, label: str, item: re.Pattern[str]) -> int:
    """Mark "Figure 2A", "Figure 2A–2C", or "Figure 2A and 2C" and its parts. Return the end."""
    words, items = tree.words, [last]
    while last + 2 < len(words) and words[last + 1] in _JOINTS:
        following = last + 2 + (words[last + 1 : last + 3] == (",", "and"))
        if following == len(words) or not item.fullmatch(words[following]):
            break
        items.append(last := following)
    names = [tree.lower[token] for token in items]
    # "2A and 2C" under "fig" reads as "A and C" does under "fig2".
    is_range = not _DASHES.isdisjoint(words[first:last])
    rest = [name.lstrip("0123456789") or name for name in names[1:]]
    _reference(tree, first, last, label + ("-" if is_range else ",").join([names[0], *rest]))
    if rest and not is_range:
        for token, name in zip(items, names, strict=True):
            if token == items[0] or first == items[0]:
                _name(tree, first if token == items[0] else token, token, label + name)
    return last


def _reference(tree: Tree, first: int, last: int, key: str) -> None:
    """Put a name in the place of the phrases that these tokens head."""
    for token in range(first, last + 1):
        if phrase := tree.phrases.get(token):
            phrase.ignored = _REPLACED
            if phrase.coordination and phrase.coordination.head == token:
                phrase.coordination.ignored = _REPLACED
    _name(tree, first, last, key)


def _name(tree: Tree, first: int, last: int, key: str) -> None:
    markable = add_name(tree, first, last)
    markable.role, markable.named = "reference", False
    markable.wording = Wording(core=key, stem=key, keys=(key,))


@stop
def self_contained(markable: Markable, dependent: int) -> bool:
    """A premodifier or a reference takes no modifier: "Figure 2| in the appendix"."""
    return markable.role in ("compound", "reference")
