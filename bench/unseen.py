"""Train a parser that has not seen the BioNLP CO training abstracts; about half an hour.

The GENIA treebank holds those abstracts, so the built-in parser's trees for them are too good, and
cross-validation on them flatters the resolver. This model gives the figure for new text.
"""

from __future__ import annotations

import gzip
import re
import tempfile
from dataclasses import replace
from pathlib import Path

from bench import scoring
from incremental_coref.formats import Annotation
from incremental_coref.training.corpora import CORPORA, Corpora


class UnseenCorpora(Corpora):
    """The corpora, with the BioNLP abstracts parsed by that model."""

    def __init__(self, folder: Path, unseen: str | Path) -> None:
        super().__init__(folder)
        self._unseen = Path(unseen)

    def read(self, name: str, split: str) -> list[Annotation]:
        from incremental_coref.parsers.builtin import BuiltinParser

        gold = super().read(name, split)
        if name != "bionlp":
            return gold
        documents = BuiltinParser(self._unseen).pipe(one.document for one in gold)
        return [replace(one, document=d) for one, d in zip(gold, documents, strict=True)]


def main() -> None:
    """Read the command line and train."""
    from incremental_coref.training.parser import train

    arguments = scoring.arguments(__doc__)
    arguments.add_argument("output", type=Path, help="the folder to write the model to")
    options = arguments.parse_args()
    left_out = {path.stem for path in (options.data / CORPORA["bionlp"].train).glob("*.txt")}
    with tempfile.TemporaryDirectory() as folder:
        for path in (options.data / "treebank").glob("*-train.conllu.gz"):
            documents = re.split(r"(?m)^(?=# newdoc)", gzip.decompress(path.read_bytes()).decode())
            kept = [d for d in documents if d.partition("\n")[0].rpartition(" ")[2] not in left_out]
            print(f"{path.name}: {len(documents) - len(kept)} documents left out")
            Path(folder, path.name).write_bytes(gzip.compress("".join(kept).encode(), 1))
        train(Path(folder), options.output, epochs=8)


if __name__ == "__main__":
    main()
