"""Train a tiny but real Stanza pipeline, with Stanza's own trainers, on made-up sentences."""

import json
import random
from pathlib import Path

NAMES = ["Calpain", "Thrombin", "Trypsin", "Leptin", "Ferritin", "Titin"]
NOUNS = ["substrate", "receptor", "fibrinogen", "iron", "promoter", "ligand"]
VERBS = ["cleaves", "binds", "activates", "stores", "inhibits"]
# Form, universal tag, fine tag, head and label of each word.
SUBJECTS = ["{name} PROPN NNP 2 nsubj", "It PRON PRP 2 nsubj"]
OBJECTS = [
    ["{noun} NOUN NN 2 obj"],
    ["its PRON PRP$ 4 nmod:poss", "{noun} NOUN NN 2 obj"],
    ["the DET DT 4 det", "{noun} NOUN NN 2 obj"],
]
SMALL = "--hidden_dim 32 --deep_biaff_hidden_dim 32 --num_layers 1 --no_char --no_pretrain"
CERTAIN = "--dropout 0 --word_dropout 0 --augment_nopunct 0"


def made_up_sentences(count):
    rng = random.Random(0)
    for _ in range(count):
        rows = [rng.choice(SUBJECTS), "{verb} VERB VBZ 0 root", *rng.choice(OBJECTS)]
        words = {"name": rng.choice(NAMES), "verb": rng.choice(VERBS), "noun": rng.choice(NOUNS)}
        yield [row.format(**words).split() for row in [*rows, ". PUNCT . 2 punct"]]


def write_corpus(folder):
    """Write the treebank, and the text and character labels that the tokenizer learns from."""
    treebank = text = labels = ""
    for number, rows in enumerate(made_up_sentences(48), 1):
        for i, (form, upos, xpos, head, label) in enumerate(rows, 1):
            lemma = form.removesuffix("s") if upos == "VERB" else form.lower()
            columns = [str(i), form, lemma, upos, xpos, "_", head, label, "_", "_"]
            treebank += "\t".join(columns) + "\n"
            space = " " * (i > 1 and form != ".")
            text += space + form
            labels += "0" * len(space + form[1:]) + ("2" if form == "." else "1")
        treebank += "\n"
        text += " " if number % 3 else "\n\n"
        labels += "0" if number % 3 else "\n\n"
    for name, content in {"conllu": treebank, "txt": text, "labels": labels, "mwt": "[]"}.items():
        (folder / f"corpus.{name}").write_text(content, encoding="utf-8")


def train(work: Path) -> Path:
    """Return a folder laid out as ``stanza.download("en", package="genia")`` would leave it."""
    from stanza.models import lemmatizer, parser, tagger, tokenizer

    write_corpus(work)
    trees, text, labels, mwt = (work / f"corpus.{n}" for n in ("conllu", "txt", "labels", "mwt"))
    treebank = ["--train_file", trees, "--eval_file", trees, "--output_file", work / "out.conllu"]
    characters = ["--txt_file", text, "--label_file", labels, "--mwt_json_file", mwt]
    characters += ["--dev_txt_file", text, "--dev_label_file", labels, "--dev_conll_gold", trees]
    characters += ["--conll_file", work / "out.conllu", "--lang", "en"]
    steps = f"{SMALL} {CERTAIN} --max_steps 40 --eval_interval 40 --optim adam --lr 0.02"
    trainers = {
        "tokenize": (
            tokenizer,
            characters,
            "--steps 60 --eval_steps 60 --hidden_dim 16 --batch_size 8 --lr0 0.03 --dropout 0 "
            "--unit_dropout 0 --feat_unit_dropout 0",
        ),
        "pos": (tagger, treebank, f"{steps} --composite_deep_biaff_hidden_dim 16"),
        "lemma": (lemmatizer, treebank, "--dict_only"),
        "depparse": (parser, treebank, f"{steps} --no_checkpoint --no_second_optim"),
    }
    models = work / "models"
    for name, (trainer, files, options) in trainers.items():
        place = ["--save_dir", models / "en" / name, "--save_name", "genia.pt"]
        trainer.main([*map(str, files + place), "--shorthand", "en_tiny", *options.split()])
    english = {name: {"genia": {}} for name in trainers}
    english["packages"] = {"genia": dict.fromkeys(trainers, "genia")}
    (models / "resources.json").write_text(json.dumps({"en": english}), encoding="utf-8")
    return models
