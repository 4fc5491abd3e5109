"""Seeded property tests of what every profile promises."""

import json
import os
import pickle
import random
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from functools import cache

import pytest
from trees import document

from incremental_coref import Document, InputError, Resolver, Sentence, Term, Token
from incremental_coref.profiles import list_profiles

NAMES = ["p53", "Calpain", "NF-κB", "𝛼-actinin", "IL-2 (interleukin 2)", "Alice", "the kinase"]
PLURALS = ["Smad2 and Smad3", "these proteins", "T cells", "both genes", "they"]
PATTERNS = [
    "{one} binds {one}.",
    "{one} activates its receptor, which recruits {many}.",
    "It is likely that {many} regulate themselves.",
    "We found that {one} inhibits it.",
    "{many} lose their p53-dependent activity.",
    "This protein cleaves {one}, and she purified it.",
    "Despite its size, {one} enters the cells that express {one}.",
]
GAPS = [" ", "  ", "\r\n", "\n\n", "\u00a0 "]
PROFILES = list_profiles()


@cache
def resolver(profile):
    return Resolver(profile)


def text(seed, sentences=12):
    rng = random.Random(seed)
    pieces = []
    for _ in range(sentences):
        sentence = rng.choice(PATTERNS)
        while "{" in sentence:
            sentence = sentence.replace("{one}", rng.choice(NAMES), 1)
            sentence = sentence.replace("{many}", rng.choice(PLURALS), 1)
        pieces += [sentence, rng.choice(GAPS)]
    return "".join(pieces)


@cache
def parsed(seed):
    return resolver("klenner")(text(seed)).document


@pytest.mark.parametrize("profile", PROFILES)
@pytest.mark.parametrize("seed", range(4))
def test_the_first_sentences_alone_give_the_same_links(profile, seed):
    whole = parsed(seed)
    expected = resolver(profile)(whole).links
    assert expected
    stream = resolver(profile).stream()
    for count, sentence in enumerate(whole.sentences, 1):
        first = replace(whole, text=whole.text[: sentence.end], sentences=whole.sentences[:count])
        so_far = tuple(link for link in expected if link.anaphor.end <= sentence.end)
        assert resolver(profile)(first).links == so_far
        assert stream.feed(sentence) == [x for x in so_far if x.anaphor.start >= sentence.start]


@pytest.mark.parametrize("profile", PROFILES)
@pytest.mark.parametrize("seed", range(4))
def test_offsets_count_the_untouched_text_and_links_point_back(profile, seed):
    result = resolver(profile)(parsed(seed))
    assert result.text == text(seed)
    assert [m.id for m in result.mentions] == list(range(len(result.mentions)))
    assert all(result.text[m.start : m.end] == m.text == m.text.strip() for m in result.mentions)
    assert len({(m.start, m.end) for m in result.mentions}) == len(result.mentions)
    assert sorted(m.id for e in result.entities for m in e.mentions) == [
        m.id for m in result.mentions
    ]
    assert len({link.anaphor.id for link in result.links}) == len(result.links)
    for link in result.links:
        assert all(antecedent.start < link.anaphor.start for antecedent in link.antecedents)
        assert 0 < link.confidence < 1


@pytest.mark.parametrize("profile", ["klenner", "biomedical"])
@pytest.mark.parametrize("size", [2, 5, 40])
def test_a_set_is_one_candidate_whatever_its_size(profile, size):
    trees = ["Calpain/NN/nsubj/2 moves/VBZ/root/0"] + ["It/PRP/nsubj/2 moves/VBZ/root/0"] * size
    last = resolver(profile).explain(document(*trees)).decisions[-1]
    assert [verdict.size for verdict in last.candidates] == [size]


@pytest.mark.parametrize("profile", PROFILES)
def test_explaining_changes_no_link(profile):
    explained = resolver(profile).explain(parsed(1))
    assert explained.links == resolver(profile)(parsed(1)).links
    assert tuple(d.link for d in explained.decisions if d.link) == explained.links
    assert all(any(v.chosen for v in d.candidates) for d in explained.decisions if d.link)


def test_a_least_confidence_only_hides_links():
    def spans(links):
        return [(x.anaphor.start, x.anaphor.end, x.confidence) for x in links]

    every = resolver("biomedical")(parsed(2)).links
    middle = sorted(link.confidence for link in every)[len(every) // 2]
    kept = Resolver(min_confidence=middle)(parsed(2)).links
    assert 0 < len(kept) < len(every)
    assert spans(kept) == spans(link for link in every if link.confidence >= middle)


def test_the_same_bytes_whatever_the_hash_seed(tmp_path):
    path = tmp_path / "documents.pickle"
    path.write_bytes(pickle.dumps([parsed(seed) for seed in range(4)]))
    program = (
        "import json, pickle, sys; from incremental_coref import Resolver;"
        "documents = pickle.load(open(sys.argv[1], 'rb'));"
        "resolvers = map(Resolver, sys.argv[2:]);"
        "print(json.dumps([[r.to_dict() for r in one.pipe(documents)] for one in resolvers]))"
    )
    here = [[resolver(p)(parsed(seed)).to_dict() for seed in range(4)] for p in PROFILES]
    for seed in ("1", "2"):
        command = [sys.executable, "-c", program, path, *PROFILES]
        output = subprocess.check_output(command, env={**os.environ, "PYTHONHASHSEED": seed})
        assert output.decode().strip() == json.dumps(here)


def test_the_same_result_alone_in_a_batch_in_threads_and_unpickled():
    default, texts = resolver("biomedical"), [text(seed, 4) for seed in range(6)]
    alone = [default(one).to_dict() for one in texts]
    assert [result.to_dict() for result in default.pipe(iter(texts))] == alone
    with ThreadPoolExecutor(3) as pool:
        assert [result.to_dict() for result in pool.map(default, texts)] == alone
    copy = pickle.loads(pickle.dumps(default))
    assert copy(parsed(0)) == default(parsed(0)) == pickle.loads(pickle.dumps(default(parsed(0))))
    assert copy.fingerprint == default.fingerprint != Resolver(min_confidence=0.5).fingerprint


@pytest.mark.parametrize("profile", PROFILES)
def test_any_tree_resolves_even_with_cycles_and_odd_terms(profile):
    words = [token for seed in range(2) for s in parsed(seed).sentences for token in s.tokens]
    for seed in range(60):
        rng = random.Random(seed)
        content, sentences = "", []
        for _ in range(3):
            size, tokens = rng.randint(1, 14), []
            for word in rng.choices(words, k=size):
                place = {"start": len(content), "end": len(content) + len(word.text)}
                label = rng.choice([word, rng.choice(words)]).deprel
                tokens.append(word._replace(**place, head=rng.randrange(-1, size), deprel=label))
                content += word.text + " "
            sentences.append(Sentence(tuple(tokens)))
        starts = [rng.randrange(len(content)) for _ in range(4)]
        terms = tuple(Term(s, min(s + rng.randint(1, 9), len(content)), "Protein") for s in starts)
        result = resolver(profile)(Document(content, terms=terms, sentences=tuple(sentences)))
        assert all(content[m.start : m.end] == m.text != "" for m in result.mentions)


@pytest.mark.parametrize("profile", PROFILES)
def test_a_tree_two_thousand_deep(profile):
    chain = " ".join(f"of/IN/case/{2 * n + 1} p53/NN/nmod/{2 * n - 1}" for n in range(1, 2001))
    result = resolver(profile)(
        document(f"Loss/NN/root/0 {chain}", "It/PRP/nsubj/2 hurts/VBZ/root/0")
    )
    assert len(result.document.sentences[0].tokens) == 4001
    assert all(link.antecedents[0].start < link.anaphor.start for link in result.links)


def test_a_stream_counts_offsets_through_its_pieces():
    stream = resolver("biomedical").stream()
    assert stream.feed("Thrombin cleaves fibrinogen. ") == []
    assert stream.feed("") == []
    (link,) = stream.feed("It also activates platelets.")
    assert (link.anaphor.start, link.antecedents[0].text) == (29, "Thrombin")
    assert stream.result().text[29:31] == "It"


@pytest.mark.parametrize(
    "call",
    [
        lambda r: r(b"bytes"),
        lambda r: r(None),
        lambda r: r.pipe("one string"),
        lambda r: r("short", terms=[(0, 99, "Protein")]),
        lambda r: r("short", terms=["short"]),
        lambda r: r("short", terms=[{"begin": 0}]),
        lambda r: r(
            Document("a", sentences=(Sentence((Token("a", 0, 1, "a", "X", "", 5, "dep"),)),))
        ),
    ],
)
def test_wrong_input_is_an_input_error(call):
    with pytest.raises(InputError):
        call(resolver("biomedical"))
