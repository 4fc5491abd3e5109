"""Tell a format from a file's first characters, and from its extension where they say nothing."""

from __future__ import annotations

import re

_XML_START = re.compile("<[?!A-Za-z]")
_XML_FORMATS = {
    "bioc-xml": "collection",
    "pubmed": "Pubmed(?:Book)?Article(?:Set)?|MedlineCitation(?:Set)?|BookDocument(?:Set)?",
    "jats": "pmc-articleset|article-meta|journal-meta|front",
}
_XML_ROOT = re.compile(
    r"<(?:\w+:)?(?:"
    + "|".join(f"(?P<{name.replace('-', '_')}>{tags})" for name, tags in _XML_FORMATS.items())
    + r")[\s/>]"
)
# The second form has a broken first record, and a good one after it.
_JSON_START = re.compile(r'(?:\[\s*)?\{\s*"[^"\n]*"\s*:|\{.*\n\s*\{"')
_BIOC_KEY = re.compile(r'(?<!\\)"(?:(?:documents|passages|PubTator3)"\s*:\s*\[|infons"\s*:\s*\{)')
_JSON_TOKEN = re.compile(r'"(?:[^"\\]|\\.)*(?:"(?:\s*:)?)?|[{}]')
_LINES = {
    "conll2012": re.compile(r"^# ?begin document", re.M),
    "conllu": re.compile(
        r"^1(?:-\d+)?(?:\t[^\t\n]*){5}\t(?:\d+|_)(?:\t[^\t\n]*){3}|^# ?(?:newdoc|sent_id ?=)", re.M
    ),
    "pubtator": re.compile(r"\A[^\s|]+\|t\|"),
    "gap": re.compile(
        r'^"?(?:ID"?[\t,;]"?Text"?[\t,;])?"?Pronoun"?[\t,;]"?Pronoun-offset'
        r"|\A(?:ID\tA-coref\tB-coref|[^\t\n]+\t(?:TRUE|FALSE)\t(?:TRUE|FALSE))\s*$",
        re.M | re.I,
    ),
}

SUFFIXES = {
    ".txt": "text",
    ".text": "text",
    ".jsonl": "jsonl",
    ".ndjson": "jsonl",
    ".json": "jsonl",
    ".conllu": "conllu",
    ".conll": "conll2012",
    ".conll2012": "conll2012",
    ".pubtator": "pubtator",
    ".xml": "bioc-xml",
    ".nxml": "jats",
    ".tsv": "gap",
}


def by_content(head: str) -> str | None:
    """Return the format that the first characters prove, if any."""
    head = head.lstrip().lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
    if _XML_START.match(head):
        if (root := _XML_ROOT.search(head)) and root.lastgroup:
            return root.lastgroup.replace("_", "-")
        if re.search(r"<(?:\w+:)?article[\s>]", head) and "<html" not in head:
            return "jats"
        if head.startswith("<?xml"):
            return "bioc-xml"  # whose reader says that it is none of the three
    if _JSON_START.match(head):
        return "bioc-json" if _BIOC_KEY.search(head) and not _has_own_text(head) else "jsonl"
    return next((name for name, pattern in _LINES.items() if pattern.search(head)), None)


def _has_own_text(head: str) -> bool:
    """Say whether the first object has the key "text", which BioC has only further down."""
    depth = 0
    for token in _JSON_TOKEN.findall(head):
        depth += (token == "{") - (token == "}")
        if token == "}" and depth == 0:
            break
        if depth == 1 and token.startswith('"text"') and token.endswith(":"):
            return True
    return False


def detect(head: str, suffix: str) -> str:
    """Return the format. A damaged file goes by its extension, so that the fault is reported."""
    return by_content(head) or SUFFIXES.get(suffix, "text")
