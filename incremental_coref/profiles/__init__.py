"""Read, merge and check profiles, word lists and tables."""

from __future__ import annotations

from incremental_coref.profiles.files import RULES, shipped
from incremental_coref.profiles.profile import Profile, SearchSettings, load_profile

__all__ = ["Profile", "SearchSettings", "list_profiles", "load_profile"]


def list_profiles() -> list[str]:
    """Name the shipped profiles."""
    return shipped(RULES)
