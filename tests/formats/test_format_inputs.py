import gzip
import io
import os
import pickle
import subprocess
import sys
import threading

import pytest

from incremental_coref import formats
from incremental_coref.errors import InputError, SetupError

TEXT = "Café’s titin is large.\r\nIt folds.\u00a0\n"
HEADS = {
    "text": '[1] A note: {"text": 1} is <b>JSON</b>.\n',
    "jsonl": '{"passages": [{"text": "}"}], "text": "Not BioC."}\n',
    "conllu": "1\tGo\tgo\tVERB\tVB\t_\t0\troot\t_\t_\n",
    "conll2012": "#begin document (a); part 000\na 0 0 Go -\n#end document\n",
    "pubtator": "1|t|Go\n1|a|on\n",
    "bioc-xml": "<collection><document><id>1</id></document></collection>",
    "bioc-json": '[{"source": "PMC", "documents": [{"id": "1", "passages": []}]}]',
    "pubmed": "<?xml version='1.0'?><PubmedArticle><MedlineCitation/></PubmedArticle>",
    "jats": "<!DOCTYPE article><article><body/></article>",
    "gap": "ID\tText\tPronoun\tPronoun-offset\tA\tA-offset\tB\tB-offset\n"
    "1\ta b c\tc\t4\ta\t0\tb\t2",
}


@pytest.mark.parametrize("format", HEADS)
@pytest.mark.parametrize("pack", [bytes, gzip.compress])
def test_content_tells_the_format_in_a_file_and_on_standard_input(put, monkeypatch, format, pack):
    content = pack(HEADS[format].encode())
    (input,) = formats.find_inputs([put("stdin.txt", content)])
    assert input.format == format
    (document,) = formats.read(pickle.loads(pickle.dumps(input)))
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(content)))
    (piped,) = formats.find_inputs(["-"])
    assert list(formats.read(piped)) == [pickle.loads(pickle.dumps(document))]


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
def test_text_is_the_same_in_any_encoding(only, encoding):
    document = only("note.v2.txt", TEXT.encode(encoding))
    assert (document.id, document.text) == ("note.v2", TEXT)


def test_an_empty_file_is_an_empty_text(only):
    assert only("a.txt", "").text == ""


def test_from_overrides_detection(only):
    assert only("a.jsonl", HEADS["jsonl"], "text").text == HEADS["jsonl"]


def test_a_folder_is_walked_in_order_without_its_other_files(put, tmp_path):
    for name in ("b.txt", "b.a1", "b.a2", "a/z.txt.gz", "c.txt", "c.ann", "LICENSE", ".x/y.txt"):
        put(name, "")
    put("scores.tsv", "a\tb\n")
    put("d.key", HEADS["conll2012"])
    found = [(i.path.name, i.format, len(i.files)) for i in formats.find_inputs([tmp_path])]
    assert found == [
        ("z.txt.gz", "text", 1),
        ("b.txt", "bionlp", 3),
        ("c.txt", "brat", 2),
        ("d.key", "conll2012", 1),
    ]
    assert [i.path.name for i in formats.find_inputs([tmp_path], "conll2012")] == ["d.key"]


def test_a_shell_glob_gives_each_text_once(put):
    paths = [put(name, "") for name in ("a.a1", "a.a2", "a.txt")]
    assert [input.path for input in formats.find_inputs(paths)] == paths[2:]
    assert [input.path for input in formats.find_inputs(paths[:2])] == paths[2:]


def test_a_wrong_call_is_named(tmp_path, put):
    with pytest.raises(InputError, match=r"nowhere\.txt: no such file"):
        list(formats.find_inputs([tmp_path / "nowhere.txt"]))
    with pytest.raises(InputError, match="holds no known input"):
        list(formats.find_inputs([tmp_path]))
    with pytest.raises(SetupError, match="Choose from text"):
        formats.find_inputs([tmp_path], "docx")
    with pytest.raises(SetupError, match="Choose from jsonl"):
        formats.get_writer("docx")
    with pytest.raises(InputError, match="no coreference annotation"):
        list(formats.read_annotations(put("a.txt", "Plain.")))


def test_a_record_in_a_pipe_is_read_before_the_next_is_written(tmp_path):
    os.mkfifo(pipe := tmp_path / "pipe")
    answered = threading.Event()

    def write():
        with pipe.open("w") as file:
            print('{"text": "one"}', file=file, flush=True)
            print(f'{{"text": "{answered.wait(10)}"}}', file=file)

    threading.Thread(target=write, daemon=True).start()
    documents = formats.read(*formats.find_inputs([pipe]))
    assert next(documents).text == "one"
    answered.set()
    assert [document.text for document in documents] == ["True"]


@pytest.mark.parametrize(
    ("name", "format"),
    [("a.bioc.json", "bioc-json"), ("a.JSONL.gz", "jsonl"), ("a.xml", "bioc-xml"), ("out", None)],
)
def test_an_extension_names_the_output(name, format):
    assert formats.format_for_output(name) == format


def test_importing_the_package_loads_no_format():
    code = "import sys, incremental_coref.formats; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert not {"spacy", "pyexpat", "incremental_coref.formats.conllu"} & set(loaded)
