"""Count the lemmas that the suffix rules of the built-in parser get wrong."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterable

from incremental_coref.parsers.lemmas import by_rule, fold
from incremental_coref.training.treebank import Word

# The tags of words that inflect. In any other word, a lemma that differs corrects a misspelling.
INFLECTED = {"NNS", "NNPS", "JJR", "JJS", "RBR", "RBS", "VBD", "VBG", "VBN", "VBP", "VBZ"}
CLOSED = {"PRP", "MD", "DT", "RB", "POS"}
RARE_CLOSED = 10


def count_exceptions(words: Iterable[Word]) -> dict[str, dict[str, str]]:
    """Map each tag and form to its commonest lemma, where the rules give another."""
    counts: defaultdict[tuple[str, str], Counter[str]] = defaultdict(Counter)
    for word in words:
        if word.xpos in INFLECTED | CLOSED and word.lemma != "_":
            counts[word.xpos, fold(word.form, word.xpos)][word.lemma.lower()] += 1
    table: dict[str, dict[str, str]] = {}
    for (xpos, form), lemmas in sorted(counts.items()):
        usual, count = lemmas.most_common(1)[0]
        trusted = form.islower() and (xpos in INFLECTED or count >= RARE_CLOSED)
        if trusted and usual != by_rule(form, xpos):
            table.setdefault(xpos, {})[form] = usual
    return table
