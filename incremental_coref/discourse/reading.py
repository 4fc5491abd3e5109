"""One reading of one document: sentences go in, and their final links come out."""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from dataclasses import replace

from incremental_coref.discourse.ledger import Ledger
from incremental_coref.discourse.memory import Memory
from incremental_coref.discourse.plan import Plan
from incremental_coref.discourse.trace import Trace
from incremental_coref.discourse.walk import Step, visit
from incremental_coref.document import Document, Sentence, Term
from incremental_coref.mentions.conditions import condition
from incremental_coref.mentions.finders import Notes
from incremental_coref.mentions.markable import Markable, known_features
from incremental_coref.resolution import Decision, Link


class Reading:
    """The state of a pass. ``min_confidence`` hides links; it never changes a decision."""

    def __init__(self, plan: Plan, min_confidence: float = 0.0, explain: bool = False) -> None:
        self.ledger = Ledger(plan.spans)
        self.decisions: list[Decision] | None = [] if explain else None
        self._plan, self._min_confidence = plan, min_confidence
        self._memory = Memory(plan)
        self._notes: Notes = {}

    def read(self, document: Document) -> Reading:
        """Resolve every sentence of a parsed document, and return this reading."""
        for sentence, terms in sentences_with_terms(document):
            self.feed(sentence, terms)
        return self

    def feed(self, sentence: Sentence, terms: Sequence[Term] = ()) -> list[Link]:
        """Resolve the next sentence."""
        return self.resolve(self._plan.detector(sentence, terms, self._notes).markables)

    def resolve(self, markables: list[Markable]) -> list[Link]:
        """Resolve the markables of the next sentence."""
        links = []
        plan, memory, decisions = self._plan, self._memory, self.decisions
        for markable in markables:
            trace = None if decisions is None else Trace()
            step = None if markable.ignored else visit(markable, plan, memory, trace)
            link = self._report(step) if step else None
            if link:
                links.append(link)
            if trace and decisions is not None:
                verdicts = trace.verdicts(step.antecedents if step else ())
                outcome = self._outcome(markable, step, link, trace)
                place = markable.start, markable.end, markable.text, markable.type
                decisions.append(
                    Decision(*place, known_features(markable), verdicts, outcome, link)
                )
        return links

    def _report(self, step: Step) -> Link | None:
        confidence = step.search.confidence(step.certainty)
        if step.search.reported and confidence >= self._min_confidence:
            return self.ledger.enter(step, confidence)
        return None

    def _outcome(
        self, markable: Markable, step: Step | None, link: Link | None, trace: Trace
    ) -> str:
        if markable.ignored:
            cause = f"Neither an anaphor nor a candidate: it meets '{markable.ignored}'."
            meaning = getattr(condition.functions.get(markable.ignored), "__doc__", None) or ""
            return f"{cause} {meaning.splitlines()[0]}" if meaning else cause
        if step is None:
            return f"Not linked, and left on the waiting list: {trace.failure()}."
        if link:
            return f"Linked by the search '{step.search.name}'."
        confidence = step.search.confidence(step.certainty)
        if not step.search.reported:
            cause = "the profile does not report such links"
        elif confidence < self._min_confidence:
            cause = f"its confidence, {confidence:g}, is below {self._min_confidence:g}"
        else:
            cause = "another mention has the same span"
        return f"The search '{step.search.name}' found an antecedent, but {cause}."


def sentences_with_terms(document: Document) -> Iterator[tuple[Sentence, list[Term]]]:
    """Yield each sentence of a parsed document, with its own text and the terms inside it."""
    terms = sorted(set(document.terms), key=lambda t: (t.start, -t.end, t.type, t.identifier or ""))
    starts = [term.start for term in terms]
    for sentence in document.sentences or ():
        start, end = sentence.start, sentence.end
        text = document.text[start:end]
        inside = terms[bisect_left(starts, start) : bisect_left(starts, end)]
        yield (
            sentence if text == sentence.text else replace(sentence, text=text),
            [term for term in inside if term.end <= end],
        )
