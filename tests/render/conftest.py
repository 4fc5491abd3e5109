import re

import pytest

from incremental_coref.document import Document, Sentence, Token
from incremental_coref.resolution import PRONOUN_TYPES, Entity, Link, Mention, Resolution

TYPES = {
    "personal": "it he him she her they them",
    "possessive": "its his hers their theirs",
    "reflexive": "itself",
    "relative": "which",
    "speaker": "we our",
    "definite": "the both",
    "demonstrative_np": "this these",
    "noun": "a no each samples blood",
}
TYPE_OF = {word: name for name, words in TYPES.items() for word in words.split()}
UPOS = {"DT": "DET", "JJ": "ADJ", "NNP": "PROPN", "RB": "ADV", "VBN": "VERB", "PRP$": "PRON"}
PIECE = re.compile(
    r"\{(?P<entity>\d+)(?::(?P<type>\w+))? |(?P<close>\})|(?P<space>\s+)"
    r"|(?P<word>['’]?\w+(?:-\w+)*|.)(?:\^(?P<tag>[A-Z$]+)(?::(?P<deprel>[a-z:]+)(?P<head>[+-]\d)?)?)?"
)


def build(markup, *, parts=None, id=None):
    """Make a resolution from ``{0 The^DT drug} lost {0:possessive its} effect``.

    A mention is ``{entity[:type] words}``, and a word is ``text[^TAG[:deprel[±head]]]``. Each
    mention links to the one before it in its entity, or to its entity's ``parts``.
    """
    text, sentences, opened, spans = "", [[]], [], []
    for piece in PIECE.finditer(markup):
        if piece["entity"]:
            opened.append((len(text), int(piece["entity"]), piece["type"]))
        elif piece["close"]:
            spans.append((*opened.pop(), len(text)))
        elif word := piece["word"]:
            tag, tokens = piece["tag"] or "NN", sentences[-1]
            head = len(tokens) + int(piece["head"]) if piece["head"] else -1
            span, upos = (len(text), len(text) + len(word)), UPOS.get(tag, "NOUN")
            tokens.append(Token(word, *span, word, upos, tag, head, piece["deprel"] or "dep"))
            sentences += [[]] if word == "." else []
        text += piece["word"] or piece["space"] or ""
    mentions, chains, links = [], {}, []
    for start, entity, kind, end in sorted(spans, key=lambda span: (span[0], -span[3])):
        words, span = text[start:end], (start, end)
        kind = kind or TYPE_OF.get(words.split()[0].lower(), "name")
        mention = Mention(len(mentions), start, end, words, kind, span, span)
        before = chains.get(entity, [])[-1:] or [
            chains[i][0] for i in (parts or {}).get(entity, ())
        ]
        links += [Link(mention, tuple(before), f"{kind}/salience", 0.75)] if before else []
        mentions.append(mention)
        chains.setdefault(entity, []).append(mention)
    entities = [
        Entity(
            number,
            min(chain, key=lambda m: (m.type in PRONOUN_TYPES, m.type != "name")).text,
            tuple(chain),
            {"number": "singular"},
            (parts or {}).get(number, ()),
        )
        for number, chain in sorted(chains.items())
    ]
    document = Document(text, id, sentences=tuple(Sentence(tuple(s)) for s in sentences if s))
    return Resolution(document, tuple(mentions), tuple(links), tuple(entities))


@pytest.fixture
def marked():
    return build
