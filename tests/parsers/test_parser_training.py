import gzip
import json

from thinc.api import use_ops

from incremental_coref.document import Document
from incremental_coref.parsers.builtin import BuiltinParser
from incremental_coref.training.parser import main
from incremental_coref.training.treebank import read_paragraphs

TREE = """\
1\tGeese\tgoose\tNOUN\tNNS\t_\t2\tnsubj\t_\t_
2\tate\teat\tVERB\tVBD\t_\t0\troot\t_\t_
3\ttoday\ttoday\tNOUN\tNN\t_\t2\tobl:tmod\t_\tSpaceAfter=No
4\t.\t.\tPUNCT\t.\t_\t2\tpunct\t_\t_

"""


def test_the_training_command_writes_a_model_that_the_parser_loads(tmp_path, monkeypatch):
    for name in ("genia", "craft", "ewt"):
        content = ("# newdoc\n" + TREE * 2) * 8
        (tmp_path / f"{name}-train.conllu.gz").write_bytes(gzip.compress(content.encode()))
    assert len(list(read_paragraphs(tmp_path / "ewt-train.conllu.gz"))) == 8
    model = tmp_path / "model"
    monkeypatch.setattr("sys.argv", ["train", str(tmp_path), str(model), "--epochs", "8"])
    with use_ops("numpy"):  # training sets thinc's backend
        main()

    table = json.loads((model / "lemmas.json").read_text())
    assert table == {"NNS": {"geese": "goose"}, "VBD": {"ate": "eat"}}
    (sentence,) = BuiltinParser(model)(Document("Geese ate today.")).sentences
    assert [t.deprel for t in sentence.tokens] == ["nsubj", "root", "obl:unmarked", "punct"]
