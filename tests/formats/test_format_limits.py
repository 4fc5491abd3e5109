import gzip
import json
import subprocess
import sys
import tracemalloc

import pytest

from incremental_coref import formats
from incremental_coref.formats import limits

BIOC = "<document><id>{}</id><passage><offset>0</offset><text>{}</text></passage></document>".format
# The start of a file, a record with an id and a text, and the end.
STREAMS = {
    "jsonl": ("", '{{"id": "{}", "text": "{}"}}\n'.format, ""),
    "pubtator": ("", "{}|t|{}\n\n".format, ""),
    "conllu": ("", "# newdoc id = {}\n1\t{}\tx\tX\t_\t_\t0\troot\t_\t_\n\n".format, ""),
    "conll2012": ("", "#begin document ({});\nd 0 0 {} -\n#end document\n".format, ""),
    "bioc-xml": ("<collection>", BIOC, "</collection>"),
    "bioc-json": (
        '{"source": "", "documents": [',
        '{{"id": "{}", "passages": [{{"offset": 0, "text": "{}"}}]}},'.format,
        "]}",
    ),
    "pubmed": (
        "<PubmedArticleSet>",
        "<BookDocument><PMID>{}</PMID><ArticleTitle>{}</ArticleTitle></BookDocument>".format,
        "</PubmedArticleSet>",
    ),
}


def file_of(format, *texts):
    start, record, end = STREAMS[format]
    return start + "".join(record(number, text) for number, text in enumerate(texts, 1)) + end


@pytest.mark.parametrize("format", STREAMS)
def test_memory_does_not_grow_with_the_file(put, format):
    def peak(records):
        (input,) = formats.find_inputs(
            [put("in.gz", gzip.compress(file_of(format, *["a" * 4000] * records).encode(), 1))]
        )
        tracemalloc.start()
        assert sum(len(document.text) for document in formats.read(input)) == 4000 * records
        _, size = tracemalloc.get_traced_memory()
        tracemalloc.stop()
        return size

    assert peak(100) * 1.5 > peak(1000)


@pytest.mark.parametrize("format", STREAMS)
def test_a_long_document_is_refused_alone(outcomes, monkeypatch, format):
    monkeypatch.setattr(limits, "DOCUMENT_CHARACTERS", 50)
    error, good = outcomes("in", file_of(format, "a" * 51, "b" * 50))
    assert "document is larger than the limit of 50 characters" in error
    assert good.text == "b" * 50


@pytest.mark.parametrize("format", STREAMS)
def test_a_long_record_is_refused(outcomes, monkeypatch, format):
    monkeypatch.setattr(limits, "RECORD_CHARACTERS", 100_000)
    first, error, *rest = outcomes("in", file_of(format, "a", "b" * 150_000, "c"))
    assert "record is larger than the limit of 100,000 characters" in error
    assert [d.text for d in (first, *rest)] == (["a"] if format == "bioc-json" else ["a", "c"])


@pytest.mark.parametrize(
    ("limit", "start", "filling"),
    [("RECORD_LINES", "1|t|", "\n"), ("XML_ELEMENTS", "<collection><document>", "<a/>")],
)
def test_a_record_without_end_is_given_up(outcomes, monkeypatch, limit, start, filling):
    monkeypatch.setattr(limits, limit, 100)
    refusal, end = outcomes("in", start + filling * 1000)
    assert "larger than the limit of 100 " in refusal
    assert "the rest of the file was not read" in end


def test_five_million_characters_are_read(only):
    text = "Titin folds. " * 400_000
    assert only("in.jsonl", json.dumps({"text": text})).text == text
    assert only("in.xml", file_of("bioc-xml", text)).text == text


def test_a_tree_may_be_2000_deep(only):
    rows = (f"{n}\tw\tw\tNOUN\tNN\t_\t{n - 1}\tconj\t_\t_\n" for n in range(1, 2001))
    assert len(only("in.conllu", "".join(rows)).sentences[0].tokens) == 2000


@pytest.mark.skipif(sys.platform != "linux", reason="needs a limit on the address space")
@pytest.mark.parametrize(
    ("start", "filling"),
    [
        ("", "a"),
        ('{"text": "', "a"),
        ('[{"text": "', "a"),
        ("<collection><document>", "a"),
        ("<collection><document>", "<a>"),
        ('<collection><document a="', "a"),
    ],
)
def test_a_gzip_bomb_is_refused_under_a_memory_cap(put, start, filling):
    megabyte = gzip.compress((filling * (2**20 // len(filling))).encode())
    path = put("bomb.gz", gzip.compress(start.encode()) + megabyte * 4000)
    code = (
        "import resource, sys; resource.setrlimit(resource.RLIMIT_AS, (2**29, 2**29));"
        "from incremental_coref.formats import *; print(*read(*find_inputs(sys.argv[1:])))"
    )
    assert "limit" in subprocess.check_output([sys.executable, "-c", code, path], text=True)


@pytest.mark.parametrize(
    "declarations", ['<!ENTITY a "ha"><!ENTITY b "&a;&a;">', f'<!ENTITY b "{"ha" * 51}">']
)
def test_an_entity_cannot_multiply(only, declarations):
    content = f"<!DOCTYPE collection [{declarations}]>" + file_of("bioc-xml", "&b;")
    assert "entity 'b' expands too far" in only("in.xml", content)


def test_a_short_entity_is_expanded(only):
    content = '<!DOCTYPE collection [<!ENTITY k "NF-&#954;B">]>' + file_of("bioc-xml", "&k;")
    assert only("in.xml", content).text == "NF-κB"


def test_no_external_entity_or_dtd_is_loaded(put, outcomes):
    note, dtd = put("note.txt", "outside").as_uri(), put("x.dtd", '<!ENTITY d "outside">').as_uri()
    subset = f'<!ENTITY e SYSTEM "{note}"><!ENTITY % p SYSTEM "{dtd}">%p;'
    content = f'<!DOCTYPE collection SYSTEM "{dtd}" [{subset}]>' + file_of(
        "bioc-xml", "&e;", "&d;", "ok"
    )
    external, unknown, good = outcomes("in.xml", content)
    assert "external XML entity" in external
    assert "'d' is unknown" in unknown
    assert good.text == "ok"


def test_xml_may_nest_up_to_the_limit(only):
    def nested(depth):
        return f"<article><body>{'<sec>' * depth}<p>Deep.</p>{'</sec>' * depth}</body></article>"

    assert only("in.xml", nested(limits.XML_DEPTH - 3)).text == "Deep."
    assert "nested deeper than the limit" in only("in.xml", nested(limits.XML_DEPTH - 2))


@pytest.mark.parametrize("format", formats.INPUT_FORMATS)
@pytest.mark.parametrize(
    "content", [b"%PDF-1.7 plain enough", bytes(range(256)) * 4, bytes(99)], ids=range(3)
)
def test_a_binary_file_is_named(only, format, content):
    assert "in.txt: this is a binary file" in only("in.txt", content, format)


def test_a_cut_off_archive_gives_what_it_has(outcomes):
    packed = gzip.compress(file_of("jsonl", *map(str, range(5000))).encode())
    *good, error = outcomes("in.gz", packed[: len(packed) // 2])
    assert [document.text for document in good] == list(map(str, range(len(good))))
    assert len(good) > 1000
    assert "gzip data is damaged or cut off" in error
