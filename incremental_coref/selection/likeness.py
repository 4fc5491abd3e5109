"""Features of a repetition: what sort of phrase comes again, and how like the earlier one it is."""

from __future__ import annotations

from incremental_coref.mentions.markable import Markable
from incremental_coref.mentions.names import is_name_shaped
from incremental_coref.selection.features import feature


def _sort(markable: Markable) -> str:
    if markable.role == "reference":
        return "reference"
    if markable.role == "compound":
        tree = markable.tree
        if markable.head in tree.phrases:
            return "part with the head"
        return "inner name" if markable.type == "name" else f"inner {tree.tags[markable.last][:2]}"
    if markable.type in ("name", "coordination") or markable.is_pronoun:
        return markable.type
    return f"{markable.determiner or 'bare'} {markable.number or 'singular'}"


@feature
def anaphor_sort(anaphor: Markable, candidate: Markable, rank: int) -> str:
    """The anaphor's sort: a name, a premodifier, a bare plural, a definite singular, and so on."""
    return _sort(anaphor)


@feature
def phrase_sort(anaphor: Markable, candidate: Markable, rank: int) -> str:
    """The candidate's sort."""
    return _sort(candidate)


@feature
def phrase_size(anaphor: Markable, candidate: Markable, rank: int) -> str:
    """How many words the candidate's core has, and whether modifiers follow it."""
    return "01234"[min(len(candidate.words), 4)] + ("+tail" if candidate.wording.tail else "")


@feature
def gap(anaphor: Markable, candidate: Markable, rank: int) -> str:
    """How many sentences back the candidate stands, on the scale of an article."""
    back = anaphor.tree.number - candidate.tree.number
    return ("0", "1", "2-3", "4-7", "8-31", "8-31", "32+")[min(back.bit_length(), 6)]


@feature
def same_paragraph(anaphor: Markable, candidate: Markable, rank: int) -> str:
    """Whether both stand in one paragraph."""
    return "yes" if anaphor.tree.paragraph == candidate.tree.paragraph else "no"


@feature
def modifier_match(anaphor: Markable, candidate: Markable, rank: int) -> str:
    """Whether the anaphor has the same premodifiers, fewer, more or others."""
    core = anaphor.wording.core
    if anaphor.words == candidate.words or (core and core == candidate.wording.core):
        return "same"
    mine, theirs = set(anaphor.words), set(candidate.words)
    if mine <= theirs:
        return "fewer" if len(mine) > 1 else "none"
    if theirs <= mine:
        return "more"
    return "some" if len(mine & theirs) > 1 else "others"


@feature
def tail_match(anaphor: Markable, candidate: Markable, rank: int) -> str:
    """How the modifiers after the cores compare."""
    mine, theirs = anaphor.wording.tail, candidate.wording.tail
    if not mine or not theirs:
        return "added" if mine else "dropped" if theirs else "none"
    return "same" if mine.startswith(theirs) or theirs.startswith(mine) else "other"


@feature
def word_match(anaphor: Markable, candidate: Markable, rank: int) -> str:
    """How many of the anaphor's words the candidate has, before or after its head."""
    theirs = candidate.wording.core + candidate.wording.tail
    words = [
        word.replace("-", "") for word in anaphor.words if word != anaphor.tree.lower[anaphor.head]
    ]
    missing = sum(word not in theirs for word in words)
    return f"{min(len(words) - missing, 2)} shared, {min(missing, 2)} new"


@feature
def same_case(anaphor: Markable, candidate: Markable, rank: int) -> str:
    """Whether the last words are written alike, a first capital apart."""
    mine, theirs = anaphor.tree.words[anaphor.last], candidate.tree.words[candidate.last]
    return "yes" if mine[1:] == theirs[1:] else "no"


@feature
def anaphor_shape(anaphor: Markable, candidate: Markable, rank: int) -> str:
    """What the anaphor's last word looks like: a symbol, a number, a word with a capital."""
    word = anaphor.tree.words[anaphor.last]
    if len(word) == 1 or not any(map(str.isalpha, word)):
        return "letter" if word.isalpha() else "number"
    if is_name_shaped(word):
        return "symbol"
    return "capital" if word[0].isupper() and anaphor.last else "named" if anaphor.named else "word"


@feature
def anaphor_previous_tag(anaphor: Markable, candidate: Markable, rank: int) -> str:
    """The tag of the word before the anaphor."""
    return anaphor.tree.tags[anaphor.first - 1] if anaphor.first else "none"


@feature
def anaphor_next_tag(anaphor: Markable, candidate: Markable, rank: int) -> str:
    """The tag of the word after the anaphor's core."""
    return "".join(anaphor.tree.tags[anaphor.last + 1 : anaphor.last + 2]) or "none"


@feature
def anaphor_next(anaphor: Markable, candidate: Markable, rank: int) -> str:
    """The word after the anaphor's core."""
    return "".join(anaphor.tree.lower[anaphor.last + 1 : anaphor.last + 2]) or "none"


@feature
def same_context(anaphor: Markable, candidate: Markable, rank: int) -> str:
    """Whether the same word stands before both, or after both: then the phrase is a longer one."""
    one, other = anaphor.tree.lower, candidate.tree.lower
    before = one[anaphor.first - 1] == other[candidate.first - 1]
    after = (
        one[anaphor.last + 1 : anaphor.last + 2] == other[candidate.last + 1 : candidate.last + 2]
    )
    return ("neither", "before", "after", "both")[before + 2 * after]


@feature
def phrase_match(anaphor: Markable, candidate: Markable, rank: int) -> str:
    """Whether the phrases are spelt alike, or differ in number, in a classifier or in order."""
    mine, theirs = anaphor.wording, candidate.wording
    if mine.core == theirs.core:
        return "same" if mine.tail == theirs.tail else "core"
    if mine.stem == theirs.stem:
        return "stem"
    if anaphor.number != candidate.number:
        return f"{anaphor.number or 'singular'} after another number"
    return "variant"


@feature
def anaphor_core(anaphor: Markable, candidate: Markable, rank: int) -> str:
    """The anaphor's core in its normal spelling."""
    return anaphor.wording.core
