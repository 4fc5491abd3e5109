"""A small corpus of made-up abstracts."""

import random

from trees import document

NAMES = ("Abl1", "Bcl2", "Cdk4", "Elk1", "Fos2", "Jun3", "Myb5", "Ras7", "Src8", "Tal1")

# In this corpus a pronoun means the *object* before it, which no shipped profile would guess.
SENTENCES = (
    ("{a}/NN/nsubj/2 binds/VBZ/root/0 {b}/NN/obj/2 ././punct/2", {3: "b"}),
    ("It/PRP/nsubj/2 moves/VBZ/root/0 ././punct/2", {1: "b"}),
    (
        "{c}/NN/nsubj/2 cuts/VBZ/root/0 {d}/NN/obj/2 ,/,/punct/6 which/WDT/nsubj/6 "
        "decays/VBZ/acl:relcl/3 ././punct/2",
        {3: "d", 5: "d"},
    ),
)


def abstract(number):
    """Return the fixed trees of an abstract, as ``trees.document`` takes them."""
    names = dict(zip("abcd", random.Random(number).sample(NAMES, 4), strict=True))
    return [tree.format(**names) for tree, _ in SENTENCES]


def conllu(numbers):
    lines = []
    for number in numbers:
        lines += [f"# newdoc id = d{number}", "# global.Entity = eid"]
        sentences = document(*abstract(number)).sentences
        for sentence, (_, marks) in zip(sentences, SENTENCES, strict=True):
            for at, t in enumerate(sentence.tokens, 1):
                misc = f"Entity=({marks[at]}{number})" if at in marks else "_"
                cells = at, t.text, t.lemma, t.upos, t.xpos, "_", t.head + 1, t.deprel, "_", misc
                lines.append("\t".join(map(str, cells)))
            lines.append("")
    return "\n".join(lines) + "\n"
