"""The texts that the speed bench measures on."""

import json
import random
import string
from itertools import chain, cycle, islice

NEW_WORDS = 10  # in each abstract of a made-up corpus: a real one keeps bringing new words too

REPEATED = {
    "one name": "Calpain binds the membrane, and calcium then activates Calpain near Calpain. ",
    "one pronoun": "It binds its substrate, and it then cleaves it near its end. ",
}


def texts(folder):
    """The texts of a folder's .txt files, in the order of their names."""
    found = [path.read_text(encoding="utf-8") for path in sorted(folder.glob("*.txt"))]
    if not found:
        raise SystemExit(f"{folder} holds no texts. Give the folder of corpora with --data.")
    return found


def first_words(text, count):
    """The start of ``text``, with its line breaks."""
    return " ".join(text.split(" ")[:count])


def long_documents(articles, words):
    """Documents of ``words`` words: running prose, and one mention over and over."""
    yield "prose", first_words("\n\n".join(articles), words)
    for kind, sentence in REPEATED.items():
        opening = ["Calpain", "is", "a", "protease."]
        yield kind, " ".join(islice(chain(opening, cycle(sentence.split())), words))


def write_corpus(path, abstracts, count, words=0):
    """Write ``count`` abstracts as JSON Lines, cut after ``words`` words unless that is 0.

    The abstracts come round again, so each gets words that were never seen before. Otherwise
    caches would flatter the speed, and a growing vocabulary would go unnoticed.
    """
    chance = random.Random(0)
    with path.open("w", encoding="utf-8") as file:
        for number, text in enumerate(islice(cycle(abstracts), count)):
            parts = text.split(" ")[: words or None]
            long = [i for i, part in enumerate(parts) if len(part) > 6 and part.isalpha()]
            for i in chance.sample(long, min(NEW_WORDS, len(long))):
                parts[i] = "".join(chance.choices(string.ascii_lowercase, k=5)) + parts[i][3:]
            file.write(json.dumps({"id": f"d{number}", "text": " ".join(parts)}) + "\n")
    return path


def as_conllu(document):
    """A parsed document in the ten columns that xrenner reads."""
    lines = []
    for sentence in document.sentences:
        for i, t in enumerate(sentence.tokens, 1):
            columns = (i, t.text, t.lemma, t.upos, t.xpos, "_", t.head + 1, t.deprel, "_", "_")
            lines.append("\t".join(map(str, columns)))
        lines.append("")
    return "\n".join(lines) + "\n"
