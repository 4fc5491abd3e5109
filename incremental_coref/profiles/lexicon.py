"""A profile's words: plain lists, the pronoun table and the semantic types."""

from __future__ import annotations

from collections import defaultdict
from typing import NamedTuple

from incremental_coref.profiles import yamlfile
from incremental_coref.profiles.files import RULES
from incremental_coref.profiles.yamlfile import Section, Text, known, mistake
from incremental_coref.resolution import PRONOUN_TYPES

_TRAITS = {
    **dict.fromkeys(PRONOUN_TYPES, "type"),
    **dict.fromkeys(("singular", "plural"), "number"),
    **dict.fromkeys(("first", "second", "third"), "person"),
    **dict.fromkeys(("masculine", "feminine", "neuter"), "gender"),
    **dict.fromkeys(("animate", "inanimate"), "animacy"),
}
_TYPE_KEYS = ("animacy", "fits", "terms", "nouns", "suffixes", "owns", "does")
_STEM = 3  # the least that must stand before a suffix


class Pronoun(NamedTuple):
    """What a pronoun's form says. An empty value is unknown."""

    type: str
    number: str = ""
    person: str = "third"
    gender: str = ""
    animacy: str = ""


class Lexicon:
    """Every word is lower case. A list that the profile lacks is empty."""

    def __init__(self, profile: Section) -> None:
        words = profile.section("words")
        self.words: dict[str, frozenset[str]] = defaultdict(frozenset)
        for name in words:
            _check_list_name(name)
            self.words[str(name)] = frozenset(_lower(words, name))
        pronouns = profile.section("pronouns")
        self.pronouns = {
            form.lower(): _pronoun(form, pronouns.names(form))
            for form in pronouns
            if pronouns.names(form)
        }
        determiners = profile.section("determiners", DETERMINERS)
        self.determiners = {w: str(kind) for kind in determiners for w in _lower(determiners, kind)}
        types = profile.section("types")
        entries = {str(name): types.section(name, _TYPE_KEYS) for name in types}
        self.nouns, self.terms, self._suffixes = (
            {word: name for name, entry in entries.items() for word in _lower(entry, key)}
            for key in ("nouns", "terms", "suffixes")
        )
        self._endings = tuple(sorted(self._suffixes, key=len, reverse=True))
        self.owners, self.doers = _by_word(entries, "owns"), _by_word(entries, "does")
        self.animacy = {
            name: known(entry.text("animacy"), ("animate", "inanimate"), "animacy")
            for name, entry in entries.items()
            if entry.text("animacy")
        }
        self._fitting = {
            pair
            for name, entry in entries.items()
            for other in entry.names("fits")
            for pair in ((name, known(other, entries, "semantic type")), (str(other), name))
        }

    def type_by_suffix(self, word: str) -> str:
        """Return the semantic type that a word's ending suggests, as "-ase" does a protein."""
        if word.endswith(self._endings) and word not in self.words["suffix_exceptions"]:
            for start in range(max(_STEM, len(word) - len(self._endings[0])), len(word)):
                if word[start:] in self._suffixes:
                    return self._suffixes[word[start:]]
        return ""

    def fit(self, one: str, other: str) -> bool:
        """Say whether two semantic types may describe one thing. An unknown type fits any."""
        return one == other or not one or not other or (one, other) in self._fitting


DETERMINERS = ("definite", "demonstrative", "indefinite", "quantified", "negated")


def _lower(section: Section, key: str) -> list[str]:
    return [word.lower() for word in section.names(key)]


def _by_word(entries: dict[str, Section], key: str) -> dict[str, tuple[str, ...]]:
    types: dict[str, tuple[str, ...]] = {}
    for name, entry in entries.items():
        for word in _lower(entry, key):
            types[word] = (*types.get(word, ()), name)
    return types


def _pronoun(form: str, traits: tuple[str, ...]) -> Pronoun:
    values = {_TRAITS[known(trait, _TRAITS, "trait")]: str(trait) for trait in traits}
    if "type" not in values:
        remedy = f"Add one of {', '.join(PRONOUN_TYPES)}."
        raise mistake(form, f"the pronoun {form!r} has no type", remedy)
    return Pronoun(**values)


def _check_list_name(name: str) -> None:
    """Refuse a list that nothing reads. The shipped files say which lists there are."""
    if isinstance(name, Text) and name.file and RULES not in name.file.parents:
        files = sorted((RULES / "words").glob("*.yaml"))
        known(name, [n for file in files for n in yamlfile.read(file).get("words", ())], "list")
