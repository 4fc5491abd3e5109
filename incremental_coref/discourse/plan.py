"""A profile with every name replaced by the function that it stands for."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import partial
from typing import NamedTuple

from incremental_coref.discourse import catalogue
from incremental_coref.mentions.detector import Detector
from incremental_coref.mentions.markable import Markable
from incremental_coref.mentions.spans import Spans
from incremental_coref.profiles import Profile, SearchSettings
from incremental_coref.profiles.registry import predicates
from incremental_coref.profiles.tables import Curve, SalienceTable
from incremental_coref.resolution import MENTION_TYPES
from incremental_coref.selection.selector import Feature, Joint, Selector, Setting

Predicates = tuple[tuple[str, Callable[..., bool]], ...]


@dataclass(frozen=True, slots=True)
class Search:
    """A search as it runs for one anaphor type. ``rule`` is "type/name".

    ``keys`` are those of its index. It reaches what the searches in ``also`` reach, too.
    """

    name: str
    rule: str
    conditions: Predicates
    window: int | None
    index: str
    keys: Callable[[Markable], tuple[str, ...]] | None
    also: tuple[Search, ...]
    limit: int
    recent_members: bool
    filters: Predicates
    restrict_waiting_list: bool
    features: dict[str, Feature]
    selector: Selector
    split: bool
    transparent: bool
    reported: bool
    confidence: Curve


class Index(NamedTuple):
    """The keys under which a markable is filed and sought, and how many sets a key keeps."""

    keys: Callable[[Markable], tuple[str, ...]]
    size: int


class Plan:
    """All that a pass needs and never changes; any number of passes may share it."""

    def __init__(self, profile: Profile, salience: SalienceTable | None = None) -> None:
        self.profile = profile
        self.detector, self.spans = Detector(profile), Spans(profile)
        self.prototypes, self.recent_members = profile.prototypes, profile.recent_members
        self.reach = max((s.limit for s in profile.searches if not s.index), default=1)
        self.indexes = {
            str(name): Index(
                catalogue.index.get(name), max(s.limit for s in profile.searches if s.index == name)
            )
            for name in dict.fromkeys(search.index for search in profile.searches if search.index)
        }
        self.searches: dict[str, list[Search]] = {kind: [] for kind in MENTION_TYPES}
        self._salience = salience
        for settings in profile.searches:
            if not settings.exclusive:
                for kind, search in self.compile(settings):
                    self.searches[kind].append(search)
        self._advisers = [s for found in self.searches.values() for s in found if s.reported]
        exclusive = [pair for s in profile.searches if s.exclusive for pair in self.compile(s)]
        for kind, found in self.searches.items():
            first = [search for of, search in exclusive if of == kind]
            found[:] = [*first, *(_yielding(s, first) if s.reported else s for s in found)]

    def setting(self, settings: SearchSettings) -> Setting:
        """Return what a search's selector is made from."""
        return Setting(
            self.profile,
            settings,
            {str(entry): _feature(entry) for entry in settings.features},
            self._salience,
            tuple((str(entry), _rule(entry)) for entry in settings.rules),
            tuple(self._advisers) if settings.exclusive else (),
        )

    def compile(self, settings: SearchSettings) -> Iterator[tuple[str, Search]]:
        """Yield a search as it runs for each of its anaphor types."""
        profile, setting = self.profile, self.setting(settings)
        selector = catalogue.selector.get(settings.select)(setting)
        binding = predicates(catalogue.constraint, profile.binding if settings.binding else ())
        filters = tuple((str(entry), _filter(entry, entry)) for entry in settings.filters)
        conditions = predicates(catalogue.condition, settings.when)
        indexed = [adviser for adviser in setting.advisers if adviser.index and settings.widen]
        for kind in settings.anaphors:
            rule = f"{kind}/{settings.name}"
            yield (
                kind,
                Search(
                    name=settings.name,
                    rule=rule,
                    conditions=conditions,
                    window=settings.window,
                    index=str(settings.index),
                    keys=self.indexes[settings.index].keys if settings.index else None,
                    also=tuple(s for s in indexed if s.rule.startswith(f"{kind}/")),
                    limit=settings.limit,
                    recent_members=settings.recent_members,
                    filters=filters + binding,
                    restrict_waiting_list=profile.restrict_waiting_list
                    and settings.restrict_waiting_list,
                    features=setting.features,
                    selector=selector,
                    split=settings.split,
                    transparent=settings.transparent,
                    reported={kind, settings.name}.isdisjoint(profile.unreported),
                    confidence=profile.precision.curve(rule),
                ),
            )


def _yielding(search: Search, exclusive: list[Search]) -> Search:
    """Keep a search from the anaphors that meet the conditions of an exclusive one."""
    aside = [
        (f"not left to {other.name}", partial(_unmet, other.conditions)) for other in exclusive
    ]
    return replace(search, conditions=(*aside, *search.conditions))


def _unmet(conditions: Predicates, anaphor: Markable) -> bool:
    return not all(holds(anaphor) for _, holds in conditions)


def _rule(entry: str) -> Callable[[Markable, Markable], bool]:
    """Read filters joined by ``+``, all of which must hold, and alternatives parted by ``|``."""
    ways = [[_filter(name.strip(), entry) for name in way.split("+")] for way in entry.split("|")]
    return partial(_any_way, ways)


def _any_way(ways: list[list[Callable[..., bool]]], anaphor: Markable, candidate: Markable) -> bool:
    return any(all(admits(anaphor, candidate) for admits in way) for way in ways)


def _filter(entry: str, at: str) -> Callable[[Markable, Markable], bool]:
    """Read a filter, ``is CONDITION`` of the candidate or ``when CONDITION`` of the anaphor.

    ``not`` before the name gives the opposite.
    """
    if entry.startswith("when "):
        return partial(_of_anaphor, predicates(catalogue.condition, [entry[5:]], at)[0][1])
    if not entry.startswith("is "):
        return predicates(catalogue.filter, [entry], at)[0][1]
    negated = entry.startswith("is not ")
    holds = catalogue.condition.get(entry.split()[-1], at)
    return partial(_is_not if negated else _is, holds)


def _of_anaphor(holds: Callable[[Markable], bool], anaphor: Markable, candidate: Markable) -> bool:
    return holds(anaphor)


def _is(holds: Callable[[Markable], bool], anaphor: Markable, candidate: Markable) -> bool:
    return holds(candidate)


def _is_not(holds: Callable[[Markable], bool], anaphor: Markable, candidate: Markable) -> bool:
    return not holds(candidate)


def _feature(entry: str) -> Feature:
    """Read a feature, a filter, ``is CONDITION`` or ``when CONDITION``; ``+`` joins several."""
    parts: dict[str, Feature] = {}
    for name in map(str.strip, entry.split("+")):
        if name.startswith("when "):
            parts[name] = partial(_when, catalogue.condition.get(name.split()[-1], entry))
        elif name.startswith("is ") or (
            name in catalogue.filter.functions and name not in catalogue.feature.functions
        ):
            parts[name] = partial(_whether, _filter(name, entry))
        else:
            parts[name] = catalogue.feature.get(name, entry)
    return Joint(parts) if len(parts) > 1 else parts[name]


def _when(holds: Callable[..., bool], anaphor: Markable, candidate: Markable, rank: int) -> str:
    return "yes" if holds(anaphor) else "no"


def _whether(holds: Callable[..., bool], anaphor: Markable, candidate: Markable, rank: int) -> str:
    return "yes" if holds(anaphor, candidate) else "no"
