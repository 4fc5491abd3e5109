"""Features of a pair of mentions after Reconcile: string match, grammar, meaning and position.

They read the two mentions alone, never a prototype or the other candidates.
"""

from __future__ import annotations

from collections.abc import Sequence

from incremental_coref.mentions.markable import Markable
from incremental_coref.selection.learned.paths import Row


def reconcile(anaphor: Markable, candidates: Sequence[Markable]) -> list[Row]:
    """Describe each pair."""
    shared = ["any candidate", *_alone("anaphor", anaphor), f"anaphor head: {anaphor.lemma}"]
    rows = []
    for candidate in candidates:
        tests = _strings(anaphor, candidate) | _grammar(anaphor, candidate)
        names = [
            *shared,
            *_alone("candidate", candidate),
            *(name for name, holds in tests.items() if holds),
            *_agreement(anaphor, candidate),
            *_position(anaphor, candidate),
        ]
        rows.append(dict.fromkeys(names, 1.0))
    return rows


def _alone(side: str, markable: Markable) -> list[str]:
    tree, head, key = markable.tree, markable.head, ("alone", side, markable)
    if key not in tree.memo:
        facts = {
            "type": markable.type,
            "determiner": markable.determiner,
            "number": markable.number,
            "semantic type": markable.semantic,
            "role": markable.role,
            "preposition": tree.preposition(head),
            "words": min(len(markable.words), 4),
            "is a given term": markable.term is not None,
            "holds a given term": any(markable.start <= t.start < markable.end for t in tree.terms),
            "holds a name": markable.named,
            "is a conjunct": markable.coordination is not None,
            "is a description": markable.describes is not None,
            "is embedded": tree.heads[head] in tree.phrases,
            "has a prepositional phrase": tree.child(head, "nmod") is not None,
            "has a clause": tree.child(head, "acl", "acl:relcl") is not None,
            "opens its sentence": markable.first == 0,
            "is in the first sentence": tree.number == 0,
        }
        tree.memo[key] = [
            f"{side} {name}" if value is True else f"{side} {name}: {value}"
            for name, value in facts.items()
            if value
        ]
    found: list[str] = tree.memo[key]
    return found


def _strings(anaphor: Markable, candidate: Markable) -> dict[str, bool]:
    if anaphor.is_pronoun:
        return {"same pronoun": anaphor.lemma == candidate.lemma}
    one, other = set(anaphor.words), set(candidate.words)
    modifiers, names = set(anaphor.words[:-1]), anaphor.named and candidate.named
    return {
        "same string": anaphor.text == candidate.text,
        "same words": anaphor.words == candidate.words,
        "same head": anaphor.lemma == candidate.lemma,
        "same first word": anaphor.words[0] == candidate.words[0],
        "same name": names and anaphor.words[-1] == candidate.words[-1],
        "a shared word": not one.isdisjoint(other),
        "a shared modifier": not modifiers.isdisjoint(other),
        "a new modifier": not modifiers <= other,
        "names without a shared word": names and one.isdisjoint(other),
        "anaphor's words in candidate": one <= other,
        "candidate's words in anaphor": other <= one,
        "anaphor's head among candidate's modifiers": anaphor.lemma in candidate.words[:-1],
        "anaphor's head classifies candidate": anaphor.lemma in candidate.kinds,
        "alias": anaphor.words[-1] == "".join(word[0] for word in candidate.words if word),
    }


def _grammar(anaphor: Markable, candidate: Markable) -> dict[str, bool]:
    tests = {
        "same role": anaphor.role == candidate.role,
        "same paragraph": anaphor.tree.paragraph == candidate.tree.paragraph,
    }
    if (tree := anaphor.tree) is candidate.tree:
        clause = tree.clause(anaphor.head)
        between = tree.words[candidate.last + 1 : anaphor.first]
        tests |= {
            "apposition or predicate": anaphor.describes is candidate,
            "same governor": tree.heads[anaphor.head] == tree.heads[candidate.head],
            "same clause": tree.clause(candidate.head) == clause,
            "subject of anaphor's clause": tree.subject(clause) == candidate.head,
            "candidate spans anaphor": candidate.head in tree.ancestors(anaphor.head),
            "adjacent": between in ((), (",",)),
            "comma between": "," in between,
            "bracket between": ")" in between,
        }
    return tests


def _agreement(anaphor: Markable, candidate: Markable) -> list[str]:
    found = []
    for name in ("number", "gender", "animacy", "person", "semantic"):
        one, other = getattr(anaphor, name), getattr(candidate, name)
        found.append(f"{name}: {'unknown' if not (one and other) else one == other}")
    return [*found, f"types: {anaphor.type} ... {candidate.type}"]


def _position(anaphor: Markable, candidate: Markable) -> list[str]:
    return [
        f"sentences back: {min(anaphor.tree.number - candidate.tree.number, 4)}",
        f"mentions back: under {1 << (anaphor.order - candidate.order).bit_length()}",
        f"characters back: under {1 << max(anaphor.start - candidate.end, 0).bit_length()}",
    ]
