"""Fixed trees for rule tests, so that retraining the parser cannot break them.

A sentence is written as words ``form/TAG/label/head``, with heads counted from 1; the root has 0.
A fifth field gives a lemma that the ending does not.
"""

from incremental_coref import Document, Sentence, Term, Token

UPOS = {
    **{"NN": "NOUN", "NNS": "NOUN", "NNP": "PROPN", "NNPS": "PROPN", "PRP": "PRON", "PRP$": "PRON"},
    **{"WDT": "PRON", "WP": "PRON", "WP$": "PRON", "DT": "DET", "JJ": "ADJ", "IN": "ADP"},
    **{"CC": "CCONJ", "CD": "NUM", "RB": "ADV", "WRB": "ADV", "TO": "PART", "POS": "PART"},
}
LEMMAS = {"is": "be", "are": "be", "was": "be", "were": "be", "has": "have"}


def document(*trees, terms=None):
    """Build a parsed Document. ``terms`` maps a string to the type of each of its occurrences."""
    text, sentences = "", []
    for tree in trees:
        tokens = []
        for word in tree.split():
            fields = word.split("/")
            lemma = None if fields[-1].isdigit() else fields.pop()
            *parts, tag, label, head = fields
            form = "/".join(parts)
            plain = form.lower().removesuffix("s") if tag in ("NNS", "VBZ") else form.lower()
            upos = UPOS.get(tag, "VERB" if tag.startswith(("VB", "MD")) else "PUNCT")
            upos = "AUX" if label in ("cop", "aux", "aux:pass") else upos
            start, lemma = len(text), lemma or LEMMAS.get(form, plain)
            tokens.append(
                Token(form, start, start + len(form), lemma, upos, tag, int(head) - 1, label)
            )
            text += form + " "
        sentences.append(Sentence(tuple(tokens)))
    given = tuple(
        Term(start, start + len(name), *((kind,) if isinstance(kind, str) else kind))
        for name, kind in (terms or {}).items()
        for start in range(len(text))
        if text.startswith(name, start)
    )
    return Document(text, terms=given, sentences=tuple(sentences))


def links(resolver, *trees, terms=None):
    """Resolve trees, and return each link as the texts of its anaphor and antecedents."""
    result = resolver(document(*trees, terms=terms))
    return [(link.anaphor.text, *(m.text for m in link.antecedents)) for link in result.links]
