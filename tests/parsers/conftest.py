import pytest

from incremental_coref.parsers import load_parser


@pytest.fixture(scope="session")
def builtin():
    return load_parser()


@pytest.fixture(scope="session")
def assert_sound():
    """Check what every parser promises: trees, true offsets, and no word lost."""

    def check(document):
        position, outside = 0, ""
        for sentence in document.sentences:
            tokens = sentence.tokens
            assert sentence.text == document.text[sentence.start : sentence.end]
            assert [t.deprel for t in tokens if t.head < 0 or t.deprel == "root"] == ["root"]
            reached = {-1}
            for i, token in enumerate(tokens):
                assert position <= token.start < token.end
                assert token.text == document.text[token.start : token.end]
                assert token.upos and token.xpos and token.deprel
                outside += document.text[position : token.start]
                position = token.end
                path = set()
                while i not in reached:
                    assert i not in path, "cycle"
                    path.add(i)
                    i = tokens[i].head
                reached |= path
        outside += document.text[position:]
        assert not [c for c in outside if c.isprintable() and not c.isspace()]

    return check
