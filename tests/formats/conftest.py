import re

import pytest

from incremental_coref import formats
from incremental_coref.errors import InputError
from incremental_coref.parsers import load_parser
from incremental_coref.resolution import Entity, Link, Mention, Resolution


@pytest.fixture
def put(tmp_path):
    """Write a file byte for byte, and return its path."""

    def put(name, content):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    return put


@pytest.fixture
def outcomes(put):
    """Read a new file: its documents, and each error as its message."""

    def outcomes(name, content, format=None):
        (input,) = formats.find_inputs([put(name, content)], format)
        return [str(o) if isinstance(o, InputError) else o for o in formats.read(input)]

    return outcomes


@pytest.fixture
def only(outcomes):
    """Read a new file that has one outcome."""

    def only(*arguments):
        (outcome,) = outcomes(*arguments)
        return outcome

    return only


@pytest.fixture(scope="session")
def linked():
    """Build a result with given links, so that no change to the resolver can break a test.

    A link is the anaphor, then its antecedents. Each is a span, or a pattern that is searched for.
    """
    parser = load_parser()

    def linked(document, *links):
        def span(place):
            return re.search(place, document.text).span() if isinstance(place, str) else place

        mentions, entity_of, parts = {}, {}, {}
        for link in links:
            for start, end in map(span, reversed(link)):
                text, whole = document.text[start:end], (start, end)
                head = (start + text.rfind(" ") + 1, end)
                mentions.setdefault(
                    whole, Mention(len(mentions), *whole, text, "noun", head, whole)
                )
        made = []
        for link in links:
            anaphor, *antecedents = (mentions[span(place)] for place in link)
            made.append(Link(anaphor, tuple(antecedents), "test", 0.5))
            ids = [entity_of.setdefault(m, len(set(entity_of.values()))) for m in antecedents]
            entity_of[anaphor] = ids[0] if len(ids) == 1 else len(set(entity_of.values()))
            parts.setdefault(entity_of[anaphor], tuple(ids) if len(ids) > 1 else ())
        entities = []
        for id in sorted(set(entity_of.values())):
            members = sorted((m for m in entity_of if entity_of[m] == id), key=lambda m: m.start)
            entities.append(Entity(id, members[0].text, tuple(members), {}, parts.get(id, ())))
        return Resolution(parser(document), tuple(mentions.values()), tuple(made), tuple(entities))

    return linked


@pytest.fixture
def save(put):
    """Write results in a format, and return the path of the file or folder."""

    def save(format, *resolutions):
        writer = formats.get_writer(format)
        if not writer.per_document:
            return put(f"out/{format}{writer.extension}", writer.dumps(resolutions))
        for resolution in resolutions:
            for suffix, text in writer.files(resolution).items():
                path = put(f"out/{format}/{resolution.id}{suffix}", text)
        return path.parent

    return save


@pytest.fixture
def chains():
    """Give an annotation's chains as words."""

    def chains(annotation):
        text = annotation.document.text
        return [[" ".join(text[a:b] for a, b in m.parts) for m in c] for c in annotation.chains]

    return chains
