"""Seeded random documents through every writer, and damaged files through every reader.

Set FORMAT_SEEDS to a larger number for a longer search.
"""

import os
import pickle
import random
import re
from xml.etree import ElementTree

import pytest

from incremental_coref import Resolver, formats
from incremental_coref.document import Document, Term
from incremental_coref.errors import InputError
from incremental_coref.evaluation import from_resolution
from incremental_coref.formats.annotation import Annotation

SEEDS = range(int(os.environ.get("FORMAT_SEEDS", 8)))
WORDS = ["titin", "binds", "α-actin", "🧬", "<b>&amp;", "p50/p65", "#", "_", "(", '"', "a|b", "]]>"]
GAPS = [" ", " ", " ", ". ", ".\r\n", "\n\n", "\t", "\u00a0", " \u2028", " \x0c ", " \x01 "]
NOISE = [*b'\t\n\r |"<>/&;:,.-_#()[]{}0919\x00\xff\xe2']
STORED = ["jsonl", "bionlp", "brat", "bioc-xml", "bioc-json", "conllu", "conll2012"]
WRITERS = [name for name in formats.OUTPUT_FORMATS if name not in ("pretty", "gap")]
OTHERS = {
    "a.pubtator": "1|t|Titin folds.\n1|a|It binds.\n1\t0\t5\tTitin\tGene\t7273\n1\tCID\t1\t2\n",
    "a.tsv": "ID\tText\tPronoun\tPronoun-offset\tA\tA-offset\tA-coref\tB\tB-offset\tB-coref\n"
    "1\tAda, Bea: she\tshe\t10\tAda\t0\tTRUE\tBea\t5\tFALSE\n",
    "a.xml": "<PubmedArticleSet><BookDocument><PMID>1</PMID><Abstract><AbstractText Label='A'>"
    "Titin <i>folds</i>.</AbstractText></Abstract></BookDocument></PubmedArticleSet>",
    "a.nxml": "<article><body><sec><title>T</title><p>a<xref>1</xref></p></sec></body></article>",
    "a.json": '[{"id": 1, "text": "Titin", "terms": [{"start": 0, "end": 5}]}, {"text": ""}]',
}


def random_result(linked, rng):
    text, spans = "", []
    for _ in range(12):
        spans.append((len(text), len(text) + len(word := rng.choice(WORDS))))
        text += word + rng.choice(GAPS)
    document = Document(text, "d", (Term(*spans[0], "Gene", "db:1"),))
    a, b, c, d, e, f = sorted(rng.sample(spans, 6))
    return linked(document, (c, a), (d, b, c), (e, c), (f, d))


@pytest.mark.parametrize("format", STORED)
def test_what_is_written_is_read_back(linked, save, format):
    for seed in SEEDS:
        result = random_result(linked, random.Random(seed))
        gold = Annotation(result.document, ())
        (response,) = formats.read_annotations(save(format, result), gold=[gold])
        expected = {frozenset(m.parts for m in chain) for chain in from_resolution(result).chains}
        found = {frozenset(m.parts for m in chain) for chain in response.chains}
        if format.startswith("conll"):  # a mention is widened to its tokens
            assert sorted(map(len, found)) == sorted(map(len, expected)), seed
        else:
            assert found == expected, seed
            assert response.document.terms == result.document.terms, seed
            assert len(response.document.text) == len(result.text), seed


def damaged(content, rng):
    content = bytearray(content)
    for _ in range(rng.randint(1, 3)):
        at, other = rng.randrange(len(content) + 1), rng.randrange(len(content) + 1)
        pieces = re.findall(rb'"[^"]*"|\w+|.+\n', content) or [b""]
        old, size = bytes(rng.choice(pieces)), rng.choice([0, 1, 1, 5, 40])
        if rng.random() < 0.4:
            new = rng.choice(
                [b"", b"null", b"[]", b"{}", b"0", b"99999999999", *pieces[:9], rng.choice(pieces)]
            )
            content = content[:at] + content[at:].replace(old, new, 1)
        else:
            content[at : at + size] = rng.choice(
                [b"", bytes([rng.choice(NOISE)]), content[other : other + size]]
            )
    return bytes(content)


@pytest.mark.parametrize("kind", [*STORED, *OTHERS])
def test_a_damaged_file_gives_documents_or_clear_errors(linked, save, put, kind):
    result = random_result(linked, random.Random(0))
    path = put(kind, OTHERS[kind]) if kind in OTHERS else save(kind, result)
    if kind == "bionlp":
        put("out/bionlp/d.txt", result.text)
    file = next(path.glob("*.a*")) if path.is_dir() else path
    clean, (input,) = file.read_bytes(), formats.find_inputs([path])
    for seed in range(5 * len(SEEDS)):
        file.write_bytes(damaged(clean, random.Random(seed)))
        for outcome in formats.read(input):
            if isinstance(outcome, InputError):
                assert str(outcome).startswith(str(file)), seed
                continue
            assert all(0 <= t.start < t.end <= len(outcome.text) for t in outcome.terms), seed
            parsed = linked(outcome)
            for format in STORED:
                written = formats.get_writer(format).dumps([parsed]).encode()
                assert format != "bioc-xml" or len(ElementTree.fromstring(written)), seed
        try:
            list(formats.read_annotations(path, input.format))
        except InputError as error:
            assert str(error).startswith(str(path)), seed


@pytest.mark.parametrize("format", WRITERS)
def test_an_empty_text_and_an_empty_run_can_be_written(linked, format):
    writer = pickle.loads(pickle.dumps(formats.get_writer(format)))
    assert writer.extension in writer.files(linked(Document("")))
    assert writer.dumps([]) == writer.header() + writer.footer()


def test_every_real_file_goes_to_every_format(data, save, caplog):
    bioc = pytest.importorskip("bioc")
    resolver, inputs = Resolver(), list(formats.find_inputs([data / "formats"]))
    assert sum(len(input.files) for input in inputs) == len(list((data / "formats").iterdir()))
    for input in inputs:
        results = [resolver(pickle.loads(pickle.dumps(d))) for d in formats.read(input)]
        assert results
        paths = {format: save(format, *results) for format in WRITERS}
        for format in ("jsonl", "bioc-xml", "bioc-json"):
            again = list(formats.read_annotations(paths[format]))
            assert [a.document.text for a in again] == [result.text for result in results]
            assert [len(a.links) for a in again] == [len(result.links) for result in results]
        if input.format in ("pubtator", "pubmed", "jats"):
            bioc.validate(bioc.biocxml.loads(paths["bioc-xml"].read_text("utf-8")))
    assert not caplog.text
