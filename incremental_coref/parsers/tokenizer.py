"""Split text into words as the built-in parser's treebanks do.

Inner hyphens and slashes stay inside a word (``NF-kappaB-mediated``, ``p50/p65``), and so do the
brackets of a name (``poly(A)``, ``[3H]thymidine``). Every visible character is in exactly one word,
and the time is linear in the length of the text.
"""

from __future__ import annotations

import re
from collections.abc import Iterator

from incremental_coref.document import Span

# Controls, zero-width spaces, direction marks and the byte order mark count as space.
SPACE = r"\s\x00-\x1f\x7f-\x9f\u200b\u200e\u200f\u202a-\u202e\u2060\ufeff"
_ABBREVIATIONS = (
    "al approx ca cf viz vs etc Figs? figs? Eqs? Refs? Suppl spp? ssp subsp var resp "
    "Drs? Mrs? Ms Prof St Mt Ft Jr Sr Rev Gen Lt Col Sgt Capt Gov Sen Rep Inc Corp Co Ltd Dept "
    "Jan Feb Aug Sept? Oct Nov Dec Ph\\.D"
).replace(" ", "|")
_CLITIC = r"(?i:['’](?:s|re|ve|ll|d|m))(?![\w-])"
# Combining accents, joiners and the soft hyphen belong to the letter before them.
_LETTERS = r"[\w\u0300-\u036f\u00ad\u200c\u200d†]+"
# The "F." of "John F. Kennedy", but not the "C." of "kinase C. The" or "Protein A. Cells".
_AFTER_NAME = "|".join(rf"(?<=\b[A-Z][a-z]{{{n}}}\s)" for n in range(2, 9))
_INITIAL = (
    rf"(?:(?:{_AFTER_NAME})(?<!in\s)(?<!is\s)(?<!up\s)(?<!re\s)|(?<=\.\s)|(?<![^\n(]))[A-Z]\."
    rf"(?=[{SPACE}]+(?!(?:The|This|These|That|They|It|In|We|He|She|However)\b)[A-Z][a-z.])"
)
_HYPHEN = r"[-\u2010\u2011]"
_WRAP = r"-[ \t]*(?:\r\n?|\n)[ \t]*(?!(?:and|or|to|but)\b)"  # a line that ends at a hyphen
_INSIDE = r"[\w+\-/,;.]{1,12}"
_END = rf"(?=$|[{SPACE},;)])"
_WORD = re.compile(
    rf"""
    (?=[^{SPACE}]) (?:
      [^\W\d_]+(?=[ ]|[,;:)][ ])(?<!cannot)               # most words end here
    | (?:https?://|www\.)[^{SPACE}<>"]{{0,2000}}[\w/]
    | (?:{_ABBREVIATIONS}|(?:[A-Za-z]\.){{1,6}}[A-Za-z])\.(?!\w)
    | (?:[Nn]os?|pp?|[Vv]ol|[Cc]at|[Cc]hr|ref)\.(?=[{SPACE}]+(?:\d|no\.))
    | [A-Z]\.(?=[{SPACE}]+[a-z]{{3}})                            # E. coli
    | {_INITIAL}
    | [Cc]an(?=not\b)
    | [A-Za-z]{{1,6}}(?=(?i:n['’]t)\b) | (?i:n['’]t)\b
    | (?<=\w){_CLITIC}
    | \+/-
    | (?: (?<![\w\]])[-+.](?=\d) | (?<![\w-])-(?=[^\W\d]) | ° | \[{_INSIDE}\](?=-?[^\W\d]) )?
      {_LETTERS}
      (?: (?:{_HYPHEN}|{_WRAP}|[/&@*\u200b\u2060\ufeff]|\+?/[-+]?|\+-|['′]-|-/){_LETTERS}
        | (?!{_CLITIC})['’]{_LETTERS}
        | \.(?![A-Z][a-z]+\b){_LETTERS}
        | (?<=\d):(?=\d){_LETTERS}
        | (?<=\d),(?=\d{{3}}(?!\d)|[\d,]{{1,9}}[-(a-zA-Z]){_LETTERS}
        | \({_INSIDE}\)-?{_LETTERS}
        | \((?!s\))(?:[^\W_]{{1,3}}[-+]?|[-+]\d?)\) | \(\d+;\d+\)
        | \[{_INSIDE}\]{_LETTERS}
      )*
      (?: [-+−]/[-+−](?!\w) | \+{{1,2}}(?!\w) | -{_END} | (?<=\b[35])['′] )?
    | \.{{2,}} | -{{2,}}>? | [!?]+ | \*+ | ={{2,}} | << | >> | `` | ''
    | . )
    """,
    re.VERBOSE,
)
_INVISIBLE = re.compile(r"[\u00ad\u200b-\u200d\u2060\ufeff]|(?<=-)\s+")
_SURROGATE = re.compile(r"[\ud800-\udfff]")


def plain(word: str) -> str:
    """Return a word as a model should see it: no line break, nothing invisible or unencodable."""
    if word.isprintable():
        return word
    return _SURROGATE.sub("\ufffd", _INVISIBLE.sub("", word)) or word


def tokenize(text: str, start: int, end: int) -> Iterator[Span]:
    """Yield the spans of the words in ``text[start:end]``."""
    return map(re.Match.span, _WORD.finditer(text, start, end))
