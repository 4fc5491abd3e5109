"""The default profile and the built-in parser together, on model-written cases."""

import json
from pathlib import Path

import pytest

LINES = Path(__file__).with_name("cases.jsonl").read_text(encoding="utf-8").splitlines()
CASES = [json.loads(line) for line in LINES]


def corefer(result, anaphor, antecedent):
    """Say whether the anaphor is in one entity with a mention that covers the antecedent."""
    return any(
        any([m.start, m.end] == list(anaphor) for m in entity.mentions)
        and any(m.start <= antecedent[0] and antecedent[1] <= m.end for m in entity.mentions)
        for entity in result.entities
    )


@pytest.mark.parametrize("case", CASES, ids=[case["kind"] for case in CASES])
def test_case(default, case):
    result, expect = default(case["text"]), case["expect"]
    for link in expect.get("links", ()):
        assert corefer(result, link["anaphor_span"], link["antecedent_span"])
    for pair in expect.get("not_coreferent", ()):
        assert not any(set(pair) <= {m.text for m in e.mentions} for e in result.entities)
    if "chains" in expect:
        assert not result.entities
    if "rewritten" in expect:
        assert result.rewrite() == expect["rewritten"]


def test_a_name_is_found_again_after_many_sentences(default):
    filler = "Samples were washed twice in cold buffer. " * 300
    text = f"Ferritin stores iron. {filler}Ferritin was measured again, and it had doubled."
    result, name, pronoun = default(text), text.rindex("Ferritin"), text.rindex("it had")
    assert corefer(result, (name, name + 8), (0, 8))
    assert corefer(result, (pronoun, pronoun + 2), (0, 8))
