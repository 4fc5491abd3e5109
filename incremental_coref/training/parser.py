"""Train the built-in tagger and parser: ``python -m incremental_coref.training.parser``.

One tagger predicts the fine and the universal tag together, as ``NN|NOUN``. The parser learns
sentence boundaries from runs of consecutive sentences. Training uses the treebanks' own tokens,
so the tokenizer can change without a new model.
"""

from __future__ import annotations

import argparse
import json
import random
import sys
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import spacy
from spacy.language import Language
from spacy.tokens import Doc
from spacy.training import Example
from thinc.api import Adam, NumpyOps, Optimizer, fix_random_seed, set_current_ops

from incremental_coref.batch.tasks import grouped
from incremental_coref.training.lemma_table import count_exceptions
from incremental_coref.training.short_sentences import short_sentences
from incremental_coref.training.treebank import Tree, read_paragraphs

# The share of each treebank that an epoch draws.
SHARES = {"genia": 1.0, "craft": 0.6, "ewt": 0.9}
WIDTH = 96
BATCH_WORDS = 900
PEAK_RATE = 0.002
WARM_UP = 0.03
RARE_TAG = 20
POLISH_RATE = 0.0005
POLISH_SHARE = 0.4

_LISTENER = {"@architectures": "spacy.Tok2VecListener.v1", "width": WIDTH, "upstream": "*"}
COMPONENTS: dict[str, dict[str, Any]] = {
    "tok2vec": {
        "model": {
            "@architectures": "spacy.Tok2Vec.v2",
            "embed": {
                "@architectures": "spacy.MultiHashEmbed.v2",
                "width": WIDTH,
                "attrs": ["NORM", "PREFIX", "SUFFIX", "SHAPE"],
                "rows": [8000, 500, 2500, 1000],
                "include_static_vectors": False,
            },
            "encode": {
                "@architectures": "spacy.MaxoutWindowEncoder.v2",
                "width": WIDTH,
                "depth": 4,
                "window_size": 1,
                "maxout_pieces": 3,
            },
        }
    },
    "tagger": {
        "label_smoothing": 0.05,
        "model": {"@architectures": "spacy.Tagger.v2", "tok2vec": _LISTENER},
    },
    "parser": {
        "model": {
            "@architectures": "spacy.TransitionBasedParser.v2",
            "state_type": "parser",
            "extra_state_tokens": False,
            "hidden_width": 128,
            "maxout_pieces": 2,
            "use_upper": True,
            "tok2vec": _LISTENER,
        }
    },
}


def train(treebanks: Path, output: Path, epochs: int) -> None:
    """Fit on the three train files in ``treebanks``; write ``output`` after every epoch."""
    rng, corpora, trees = _begin(treebanks)
    write_lemmas(trees, output)
    tags = _joint_tags(trees)
    nlp = spacy.blank("en")
    for name, config in COMPONENTS.items():
        nlp.add_pipe(name, config=config)
    examples = {
        name: [_example(nlp, run, tags) for paragraph in corpus for run in _runs(paragraph, rng)]
        for name, corpus in corpora.items()
    }
    nlp.initialize(lambda: [example for group in examples.values() for example in group])
    optimizer = Adam(PEAK_RATE, L2=0.01, grad_clip=1.0, use_averages=False)
    for epoch in range(epochs):
        drawn = [
            e for name, group in examples.items() for e in group if rng.random() < SHARES[name]
        ]
        rng.shuffle(drawn)
        loss = _epoch(nlp, drawn, optimizer, PEAK_RATE, epoch, epochs)
        nlp.to_disk(output, exclude=["tokenizer", "vocab"])
        print(f"epoch {epoch + 1} of {epochs}: parser loss {loss:.0f}", file=sys.stderr)
    polish(treebanks, output)


def polish(treebanks: Path, model: Path) -> None:
    """Go on training a model for one gentle epoch, on short sentences among ordinary ones."""
    rng, corpora, trees = _begin(treebanks)
    tags = _joint_tags(trees)
    nlp = spacy.util.load_model_from_config(spacy.util.load_config(model / "config.cfg"))
    nlp.from_disk(model, exclude=["tokenizer", "vocab"])
    short = [t for t in short_sentences(trees, rng) if all((w.xpos, w.upos) in tags for w in t)]
    rng.shuffle(short)
    runs = list(_runs(short, rng)) + [
        run
        for name, corpus in corpora.items()
        for paragraph in corpus
        for run in _runs(paragraph, rng)
        if rng.random() < SHARES[name] * POLISH_SHARE
    ]
    rng.shuffle(runs)
    optimizer = Adam(POLISH_RATE, L2=0.01, grad_clip=1.0, use_averages=False)
    loss = _epoch(nlp, [_example(nlp, run, tags) for run in runs], optimizer, POLISH_RATE, 0, 1)
    nlp.to_disk(model, exclude=["tokenizer", "vocab"])
    print(f"with {len(short)} short sentences: parser loss {loss:.0f}", file=sys.stderr)


def _begin(treebanks: Path) -> tuple[random.Random, dict[str, list[list[Tree]]], list[Tree]]:
    fix_random_seed(0)
    set_current_ops(NumpyOps(use_blis=False))
    corpora = {n: list(read_paragraphs(treebanks / f"{n}-train.conllu.gz")) for n in SHARES}
    trees = [tree for corpus in corpora.values() for paragraph in corpus for tree in paragraph]
    return random.Random(0), corpora, trees


def _epoch(
    nlp: Language,
    examples: list[Example],
    optimizer: Optimizer,
    peak: float,
    epoch: int,
    epochs: int,
) -> float:
    batches = list(grouped(examples, len, BATCH_WORDS))
    losses: dict[str, float] = {}
    for step, batch in enumerate(batches):
        done = (epoch + step / len(batches)) / epochs
        optimizer.learn_rate = peak * min(0.05 + done / WARM_UP, 1.01 - done)
        nlp.update(batch, drop=0.1, sgd=optimizer, losses=losses)
    return losses["parser"]


def write_lemmas(trees: list[Tree], output: Path) -> None:
    """Write the table of irregular lemmas into the model's folder."""
    table = count_exceptions(word for tree in trees for word in tree)
    output.mkdir(parents=True, exist_ok=True)
    content = json.dumps(table, indent=0, ensure_ascii=False) + "\n"
    (output / "lemmas.json").write_text(content, encoding="utf-8")


def _joint_tags(trees: list[Tree]) -> dict[tuple[str, str], str]:
    """Name each pair of tags; a rare pair takes the commonest pair of its fine tag."""
    counts = Counter((word.xpos, word.upos) for tree in trees for word in tree)
    usual = {xpos: upos for (xpos, upos), _ in reversed(counts.most_common())}
    return {
        (xpos, upos): f"{xpos}|{upos if count >= RARE_TAG else usual[xpos]}"
        for (xpos, upos), count in counts.items()
    }


def _runs(paragraph: list[Tree], rng: random.Random) -> Iterator[list[Tree]]:
    start = 0
    while start < len(paragraph):
        size = rng.randint(1, 5)
        yield paragraph[start : start + size]
        start += size


def _example(nlp: Language, trees: list[Tree], tags: dict[tuple[str, str], str]) -> Example:
    words = [word for tree in trees for word in tree]
    heads: list[int] = []
    for tree in trees:
        first = len(heads)
        heads += [first + (word.head if word.head >= 0 else i) for i, word in enumerate(tree)]
    forms = [word.form.replace(" ", "_") for word in words]
    gold = Doc(
        nlp.vocab,
        words=forms,
        tags=[tags[word.xpos, word.upos] for word in words],
        heads=heads,
        deps=[word.label if word.head >= 0 else "ROOT" for word in words],
    )
    return Example(Doc(nlp.vocab, words=forms), gold)


def main() -> None:
    """Read the command line and train."""
    arguments = argparse.ArgumentParser(description="Train the built-in tagger and parser.")
    arguments.add_argument("treebanks", type=Path, help="folder with the *-train.conllu.gz files")
    arguments.add_argument("output", type=Path, help="folder to write the model to")
    arguments.add_argument("--epochs", type=int, default=8)
    options = arguments.parse_args()
    train(options.treebanks, options.output, options.epochs)


if __name__ == "__main__":
    main()
