"""What the entity ranker sees: prototypes, the salience tables, the rules' verdicts and the paths.

A set is shown by its recent members, so the ranker also picks the occurrence that a link names.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Hashable, Sequence

from incremental_coref.document import Span
from incremental_coref.mentions.markable import Markable
from incremental_coref.mentions.spans import Spans
from incremental_coref.selection.learned.advice import Adviser, advise
from incremental_coref.selection.learned.pairs import reconcile
from incremental_coref.selection.learned.paths import Row, flat
from incremental_coref.selection.selector import Setting
from incremental_coref.selection.structure import argument, clause, standing


def terms_within(spans: Spans, markable: Markable, anaphor: Markable | None) -> tuple[Span, ...]:
    """Return the given terms in the span that a markable would have as an anaphor's antecedent."""
    tree = markable.tree
    if not tree.terms:
        return ()
    key = "terms within", markable, anaphor if anaphor and anaphor.tree is tree else None
    if key not in tree.memo:
        later = [(term.start, term.end) for term in tree.terms if term.start >= markable.start]
        end = spans(markable, anaphor)[1] if later else 0
        tree.memo[key] = tuple(sorted({span for span in later if span[1] <= end}))
    found: tuple[Span, ...] = tree.memo[key]
    return found


class EntityView:
    """Describes the candidates of one search."""

    def __init__(self, setting: Setting) -> None:
        self._features, self._spans = setting.features, Spans(setting.profile)
        self._labels = (setting.salience or setting.profile.salience).weights
        self._advisers: dict[str, list[Adviser]] = {}
        for adviser in setting.advisers:
            self._advisers.setdefault(adviser.rule.partition("/")[0], []).append(adviser)

    def __call__(self, anaphor: Markable, candidates: Sequence[Markable]) -> list[Row]:
        advisers = [
            adviser
            for adviser in self._advisers.get(anaphor.type, ())
            if all(holds(anaphor) for _, holds in adviser.conditions)
        ]
        features = self._features | {n: of for a in advisers for n, of in a.features.items()}
        context, rows = _context(anaphor), reconcile(anaphor, candidates)
        paths, occurrences = flat(anaphor, candidates), self._occurrences(anaphor, candidates)
        for rank, (candidate, row) in enumerate(zip(candidates, rows, strict=True)):
            names = [f"{name}: {of(anaphor, candidate, rank)}" for name, of in features.items()]
            names += [*context, *occurrences[rank], *_fit(anaphor, candidate)]
            row |= paths[rank] | dict.fromkeys(names, 1.0)
            row["salience of the label"] = self._labels.get(candidate.label, 0.0)
            row["nearer candidates"] = min(rank, 20) / 10
        advise(advisers, anaphor, candidates, rows)
        return rows

    def pools(self, anaphor: Markable, candidates: Sequence[Markable]) -> list[Hashable]:
        """Say which candidates come to the same: one occurrence, or spans with the same terms."""
        targets = [candidate.target or candidate for candidate in candidates]
        return [terms_within(self._spans, target, anaphor) or target for target in targets]

    def _occurrences(self, anaphor: Markable, candidates: Sequence[Markable]) -> list[list[str]]:
        """Describe each candidate as one occurrence among those of its set and of its term."""
        members, found = Counter[object](), []
        names: dict[str, set[Span]] = {}
        for candidate in candidates:
            target, prototype = candidate.target or candidate, candidate.prototype
            terms = terms_within(self._spans, target, anaphor)
            core = sum(end <= target.end for _, end in terms)
            described = [
                f"prototype: {prototype.semantic or 'no type'}{', named' * prototype.named}",
                f"numbers: {anaphor.number} ... {prototype.number}",
                f"set size: {min(prototype.size, 5)}",
                f"nearer members: {min(members[prototype], 2)}",
                f"terms in and after the core: {min(core, 2)}, {min(len(terms) - core, 2)}",
            ]
            members[prototype] += 1
            if terms:
                nearer = names.setdefault(target.tree.text(*terms[0]).lower(), set())
                described.append(
                    f"nearer occurrences of the term: {min(len(nearer - {terms[0]}), 2)}"
                )
                described.append(f"nearer terms: {min(len(names) - 1, 3)}")
                nearer.add(terms[0])
            found.append(described)
        return found


def _context(anaphor: Markable) -> list[str]:
    """Describe the anaphor, which tells how likely it is to have an antecedent at all."""
    tree = anaphor.tree
    return [
        f"anaphor's form: {anaphor.type} {anaphor.number}",
        f"before the anaphor: {tree.tags[anaphor.first - 1] if anaphor.first else 'nothing'}",
        f"after the anaphor: {''.join(tree.tags[anaphor.last + 1 : anaphor.last + 2])}",
        f"anaphor's governor: {_governor(anaphor)}",
    ]


def _fit(anaphor: Markable, candidate: Markable) -> list[str]:
    """Describe how the candidate suits the anaphor's context: "by virtue of its size"."""
    tree, target, word = anaphor.tree, candidate.target or candidate, _governor(anaphor)
    owned = tree.heads[anaphor.head] if anaphor.type == "possessive" else anaphor.head
    where, role = clause(anaphor, candidate, 0), standing(anaphor, candidate, 0)
    form = candidate.type + " conjunct" * bool(candidate.coordination)
    holds = any(target.start <= term.start < target.end for term in target.tree.terms)
    name = (
        "term" if target.term else "holds a term" if holds else "name" * target.named or "no name"
    )
    return [
        f"'{word}' with: {'a term' if holds else 'no term'}",
        f"'{word}' with the type: {candidate.prototype.semantic}",
        f"'{word}' with its own subject: {where == 'own' and role == 'subject'}",
        f"candidate's governor: {_governor(candidate)} {candidate.label}",
        f"candidate's head: {candidate.lemma if candidate.type != 'name' else 'a name'}",
        f"same governor: {_governor(candidate) == word}",
        f"after '{tree.preposition(owned)}': {where} {role.split()[0]}",
        f"from {argument(anaphor).role}: {where} {role}",
        f"place: {where}, {name}",
        f"form: {name}, {'pronoun' if candidate.is_pronoun else candidate.role == 'compound'}",
        f"{anaphor.number} for: {form}, {name}",
    ]


def _governor(markable: Markable) -> str:
    head = markable.tree.heads[markable.head]
    return markable.tree.lemma(head) if head >= 0 else ""
