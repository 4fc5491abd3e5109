"""The selectors of the hybrid approach. Their code is imported when a profile names one."""

from __future__ import annotations

from incremental_coref.selection.selector import Selector, Setting, selector


@selector
def ordered(setting: Setting) -> Selector:
    """The first of the search's ``rules`` that any candidate meets decides."""
    from incremental_coref.selection.learned.ordered_rules import Ordered

    return Ordered(setting)


@selector
def learned(setting: Setting) -> Selector:
    """The best by the search's ``model``, a ranker that ``train`` has fitted."""
    from incremental_coref.selection.learned.ranker import Ranker

    return Ranker(setting)
