"""Measure speed and memory against their targets: ``python -m bench.speed [ROW...]``.

Every ratio is taken side by side in one run, on the default profile, with one thread a process.
Use an idle machine. Commands are timed whole, start-up included, in an install without extras.
Words are the built-in parser's tokens. The output is a Markdown table.
"""

import argparse
import filecmp
import gc
import os
import platform
import statistics
import tempfile
import time
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from bench import speed_inputs as inputs
from bench import speed_programs as programs
from incremental_coref.batch.tuning import ONE_THREAD
from incremental_coref.document import Document

PUBMED_ABSTRACTS = 38_000_000
SENTENCE = "Calpain cleaves its substrate."
SIZES = {
    "abstracts": (150, "abstracts to parse and resolve in this process"),
    "articles": (7, "full articles to parse and resolve in this process"),
    "xrenner-articles": (2, "of those articles, for xrenner"),
    "text-abstracts": (600, "abstracts for the comparison with en_core_web_sm"),
    "words": (10_000, "words of the short document; the long one has ten times as many"),
    "memory-abstracts": (5_000, "abstracts of the small stream; the large has ten times as many"),
    "memory-words": (40, "words to keep of each streamed abstract; 0 keeps all, and is slow"),
    "jobs-abstracts": (3_000, "abstracts in the one file for --jobs"),
    "repeats": (7, "starts of each command, of which the median counts"),
}


class Row(NamedTuple):
    measure: str
    figures: str
    result: str
    target: str = ""
    met: bool | None = None


class Timed(NamedTuple):
    """A parsed document, and the processor time of its two stages."""

    document: Document
    parsing: float
    resolving: float

    @property
    def words(self):
        return sum(len(sentence.tokens) for sentence in self.document.sentences)


def at_most(measure, figures, ratio, limit):
    return Row(measure, figures, f"{ratio:.2f}×", f"at most {limit}×", ratio <= limit)


def at_least(measure, figures, ratio, limit):
    return Row(measure, figures, f"{ratio:.2f}×", f"at least {limit}×", ratio >= limit)


class Bench:
    """What the rows share, each made when it is first needed."""

    def __init__(self, options, scratch):
        self.options = options
        self.scratch = scratch

    def texts(self, corpus, *splits):
        return [t for split in splits for t in inputs.texts(self.options.data / corpus / split)]

    def corpus(self, count, words=0):
        abstracts = self.texts("bionlp2011-co", "dev", "train")
        return inputs.write_corpus(self.scratch / "corpus.jsonl", abstracts, count, words)

    @cached_property
    def plain(self):
        return programs.plain_install(self.options.environments.resolve())

    def command(self, *arguments):
        return programs.measure(self.plain / "incremental-coref", *arguments)

    def resolve(self, corpus, name, *options):
        return self.command("resolve", corpus, "-o", self.scratch / name, *options)

    @cached_property
    def stages(self):
        from incremental_coref import Resolver
        from incremental_coref.parsers import load_parser

        parser, resolver = load_parser(), Resolver()
        resolver(parser(Document(SENTENCE)))
        return parser, resolver

    def timed(self, text):
        parser, resolver = self.stages
        gc.freeze()  # neither stage is to pay for collecting among what the bench has kept
        start = time.process_time()
        document = parser(Document(text))
        parsed = time.process_time()
        resolver(document)
        return Timed(document, parsed - start, time.process_time() - parsed)

    @cached_property
    def parsed(self):
        """Each document is timed once, so that no cache has seen it before."""
        texts = {
            "abstracts": self.texts("bionlp2011-co", "dev", "train")[: self.options.abstracts],
            "full articles": self.texts("craft-coref", "dev", "train")[: self.options.articles],
        }
        return {kind: list(map(self.timed, group)) for kind, group in texts.items()}


def resolver_rows(bench):
    for kind, documents in bench.parsed.items():
        words = sum(d.words for d in documents)
        ours, parser = sum(d.resolving for d in documents), sum(d.parsing for d in documents)
        yield at_most(
            f"resolver's time against the parser's, {len(documents)} {kind}",
            f"{words / ours:,.0f} and {words / parser:,.0f} words/s",
            ours / parser,
            0.25,
        )


def xrenner_rows(bench):
    """Where xrenner fails, its time up to the failure counts, which can only flatter it."""
    for kind, documents in bench.parsed.items():
        if kind == "full articles":
            documents = documents[: bench.options.xrenner_articles]
        trees = [inputs.as_conllu(d.document) for d in documents]
        theirs, failures = programs.run_xrenner(bench.options.environments.resolve(), trees)
        words, ours = sum(d.words for d in documents), sum(d.resolving for d in documents)
        yield at_least(
            f"resolver's speed against xrenner's, {len(trees)} {kind} (it fails on {failures})",
            f"{words / ours:,.0f} and {words / theirs:,.0f} words/s",
            theirs / ours,
            20,
        )


def text_rows(bench):
    count = bench.options.text_abstracts
    corpus = bench.corpus(count)
    python = programs.with_spacy_model(bench.plain)
    ours = bench.resolve(corpus, "text.jsonl").seconds
    theirs = programs.measure(python, "-c", programs.RUN_SPACY, corpus).seconds
    measure = f"text to JSON Lines against `en_core_web_sm` alone, {count:,} abstracts"
    yield at_most(measure, f"{ours:.1f} and {theirs:.1f} s", ours / theirs, 1)


def length_rows(bench):
    """The short time is the mean over the long document's tenths, so both hold the same text."""
    words = bench.options.words
    for kind, text in inputs.long_documents(bench.texts("craft-coref", "train"), 10 * words):
        parts = text.split(" ")
        tenths = [bench.timed(" ".join(parts[i : i + words])) for i in range(0, len(parts), words)]
        long = bench.timed(text)
        for stages, seconds in {
            "from text": lambda d: d.parsing + d.resolving,
            "resolver alone": lambda d: d.resolving,
        }.items():
            short = statistics.mean(map(seconds, tenths))
            measure = f"{len(parts):,} words against {words:,}: {kind}, {stages}"
            figures = f"{seconds(long):.2f} and {short:.2f} s"
            yield at_most(measure, figures, seconds(long) / short, 12)


def memory_rows(bench):
    count, words = bench.options.memory_abstracts, bench.options.memory_words
    small, large = (
        bench.resolve(bench.corpus(n, words), "memory.jsonl").megabytes for n in (count, 10 * count)
    )
    what = f"abstracts cut to {words} words" if words else "abstracts"
    measure = f"peak memory, {10 * count:,} against {count:,} {what}"
    yield at_most(measure, f"{large:.0f} and {small:.0f} MB", large / small, 1.2)
    yield Row("peak memory of that process", "", f"{large:.0f} MB", "under 600 MB", large < 600)


def start_rows(bench):
    python = programs.with_spacy_model(bench.plain)
    rounds = [
        (
            programs.measure(python, "-c", programs.LOAD_SPACY).seconds,
            bench.command("--help").seconds,
            bench.command("resolve", "--text", SENTENCE).seconds,
        )
        for _ in range(bench.options.repeats)
    ]
    spacy, help_, first = map(statistics.median, zip(*rounds, strict=True))
    for name, seconds, limit in (("`--help`", help_, 0.25), ("the first sentence", first, 1.3)):
        measure = f"{name} against importing spaCy and loading `en_core_web_sm`"
        yield at_most(measure, f"{seconds:.2f} and {spacy:.2f} s", seconds / spacy, limit)


def jobs_rows(bench):
    count = bench.options.jobs_abstracts
    corpus = bench.corpus(count)
    one, two = (bench.resolve(corpus, f"{n}.jsonl", "--jobs", n) for n in "12")
    same = filecmp.cmp(bench.scratch / "1.jsonl", bench.scratch / "2.jsonl", shallow=False)
    measure = f"speed of `--jobs 2` against `--jobs 1`, {count:,} abstracts in one file"
    figures = f"{two.seconds:.1f} and {one.seconds:.1f} s"
    yield at_least(measure, figures, one.seconds / two.seconds, 1.7)
    yield Row("their output", "", "the same bytes" if same else "differs", "the same bytes", same)
    peak = two.megabytes
    yield Row("peak memory of a worker", "", f"{peak:.0f} MB", "under 600 MB", peak < 600)
    rate = count / one.seconds
    hours = PUBMED_ABSTRACTS / rate / 3600
    measure = f"{PUBMED_ABSTRACTS:,} abstracts at the rate of `--jobs 1`"
    yield Row(measure, f"{rate:.1f} abstracts/s", f"{hours:,.0f} core-hours")


ROWS = {
    "resolver": resolver_rows,
    "xrenner": xrenner_rows,
    "text": text_rows,
    "length": length_rows,
    "memory": memory_rows,
    "start": start_rows,
    "jobs": jobs_rows,
}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rows", nargs="*", metavar="ROW", help=f"of {', '.join(ROWS)}; default all")
    parser.add_argument("--data", type=Path, default=Path("../shared/data"), help="the corpora")
    parser.add_argument(
        "--environments",
        type=Path,
        default=programs.ROOT / "build" / "bench",
        help="where to keep the plain install and xrenner's",
    )
    for name, (default, meaning) in SIZES.items():
        parser.add_argument(
            f"--{name}", type=int, default=default, metavar="N", help=f"{meaning} ({default})"
        )
    options = parser.parse_args()
    if unknown := set(options.rows) - set(ROWS):
        parser.error(f"there is no row {unknown.pop()}; choose from {', '.join(ROWS)}")

    os.environ.update(ONE_THREAD)
    print(f"{os.cpu_count()} cores, {platform.machine()}, Python {platform.python_version()}\n")
    print("| measure | figures | result | target | met |\n|---|---|---|---|---|", flush=True)
    with tempfile.TemporaryDirectory() as scratch:
        bench = Bench(options, Path(scratch))
        for name in options.rows or ROWS:
            for *cells, met in ROWS[name](bench):
                cells.append({True: "yes", False: "no", None: ""}[met])
                print(f"| {' | '.join(cells)} |", flush=True)


if __name__ == "__main__":
    main()
