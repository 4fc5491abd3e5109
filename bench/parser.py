"""Measure a parser on the development treebanks, from raw text: ``python -m bench.parser``.

Every score is an F1 over character spans, so a wrong token or sentence boundary costs what it
spoils. LAS counts punctuation and needs the whole label, subtype included.
"""

import argparse
import time
from collections import defaultdict
from pathlib import Path

from incremental_coref.document import Document
from incremental_coref.parsers import load_parser
from incremental_coref.training.treebank import UNIFIED_LABELS, read_paragraphs

TREEBANKS = ("genia", "craft", "ewt")
MEASURES = ("tokens", "sentences", "UPOS", "XPOS", "lemmas", "UAS", "LAS", "LAS, no punct")


def raw_text(trees):
    """Return a paragraph's text, and each tree's words with their spans."""
    text, sentences = "", []
    for tree in trees:
        rows = []
        for word in tree:
            rows.append(((len(text), len(text) + len(word.form)), word, word.label))
            text += word.form + " " * word.space_after
        sentences.append(rows)
    return text, sentences


def facts(sentences):
    """Return, for each measure, the set of things that the sentences claim."""
    claims = defaultdict(set)
    for rows in sentences:
        claims["sentences"].add((rows[0][0][0], rows[-1][0][1]))
        for span, word, label in rows:
            arc = span, rows[word.head][0] if word.head >= 0 else None
            claims["tokens"].add(span)
            claims["UPOS"].add((span, word.upos))
            claims["XPOS"].add((span, word.xpos))
            claims["lemmas"].add((span, word.lemma.lower()))
            claims["UAS"].add(arc)
            claims["LAS"].add((arc, UNIFIED_LABELS.get(label, label)))
            if label != "punct":
                claims["LAS, no punct"].add((arc, UNIFIED_LABELS.get(label, label)))
    return claims


def score(parser, paragraphs):
    """Return the F1 of each measure, from 0 to 100."""
    agreed, claimed = defaultdict(int), defaultdict(int)
    for text, sentences in paragraphs:
        parsed = parser(Document(text)).sentences
        gold = facts(sentences)
        found = facts([[((t.start, t.end), t, t.deprel) for t in s.tokens] for s in parsed])
        for measure in MEASURES:
            agreed[measure] += len(gold[measure] & found[measure])
            claimed[measure] += len(gold[measure]) + len(found[measure])
    return {measure: 200 * agreed[measure] / claimed[measure] for measure in MEASURES}


def speeds(parser, paragraphs, rounds):
    """Return words per second of processor time: the best of alternating rounds."""
    import spacy

    texts = [text for text, _ in paragraphs]
    words = sum(len(rows) for _, sentences in paragraphs for rows in sentences)
    runs = {"this parser": lambda: list(parser.pipe(map(Document, texts)))}
    if spacy.util.is_package("en_core_web_sm"):
        nlp = spacy.load("en_core_web_sm")
        runs["en_core_web_sm"] = lambda: list(nlp.pipe(texts, batch_size=32))
        runs["en_core_web_sm without ner"] = lambda: list(
            nlp.pipe(texts, batch_size=32, disable=["ner"])
        )
    best = defaultdict(float)
    for _ in range(rounds):
        for name, run in runs.items():
            started = time.process_time()
            run()
            best[name] = max(best[name], words / (time.process_time() - started))
    return best


def main():
    arguments = argparse.ArgumentParser(description=__doc__)
    arguments.add_argument("--data", type=Path, default=Path("../shared/data"))
    arguments.add_argument("--parser", default="builtin")
    arguments.add_argument("--model")
    arguments.add_argument("--rounds", type=int, default=3, help="of timing; 0 leaves it out")
    options = arguments.parse_args()
    parser = load_parser(options.parser, options.model)
    folder = options.data / "treebank"
    corpora = {
        name: [raw_text(trees) for trees in read_paragraphs(folder / f"{name}-dev.conllu.gz")]
        for name in TREEBANKS
    }
    print("| treebank |", " | ".join(MEASURES), "|")
    print("|---" * (len(MEASURES) + 1) + "|")
    for name, paragraphs in corpora.items():
        scores = score(parser, paragraphs).values()
        print(f"| {name}-dev |", " | ".join(f"{value:.1f}" for value in scores), "|")
    if options.rounds:
        print("\n| genia-dev | words/s |\n|---|---|")
        for name, speed in speeds(parser, corpora["genia"], options.rounds).items():
            print(f"| {name} | {speed:,.0f} |")


if __name__ == "__main__":
    main()
