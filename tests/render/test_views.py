from dataclasses import replace
from io import BytesIO, StringIO

import networkx as nx
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from lxml import html as lxml_html
from rich.console import Console

from incremental_coref.document import Document
from incremental_coref.render import graph, html
from incremental_coref.render.layout import Close, Open, brackets
from incremental_coref.render.pretty import pretty
from incremental_coref.resolution import Mention, Resolution

SPLIT = "{0 Ras} met {1 Raf}. {2 They} fused, and {0 it} stayed."
HOSTILE = '{0 <b a="&amp;">[red]\x1b[2J\x00\ud800} lost\r\n{0 its} </script> tail.'


def printed(renderable, **options):
    console = Console(file=StringIO(), width=100, **options)
    console.print(renderable)
    return console.file.getvalue()


@settings(derandomize=True, database=None, deadline=None)
@given(st.lists(st.tuples(st.integers(0, 9), st.integers(1, 6)), max_size=7))
def test_brackets_nest_and_cover_each_mention_exactly(extents):
    text = "abcdefghijklmnop"
    spans = [(start, start + size) for start, size in extents]
    mentions = tuple(Mention(i, *s, text[slice(*s)], "name", s, s) for i, s in enumerate(spans))
    stack, whole, covered = [], "", dict.fromkeys(mentions, "")
    for piece in brackets(Resolution(Document(text), mentions, (), ())):
        if isinstance(piece, Open):
            stack.append(piece.mention)
        elif isinstance(piece, Close):
            assert stack.pop() == piece.mention
        else:
            whole += piece
            covered.update({mention: covered[mention] + piece for mention in stack})
    assert (stack, whole) == ([], text)
    assert covered == {mention: mention.text for mention in mentions}


def test_pretty_can_be_read_without_colour(marked):
    output = printed(pretty(marked(SPLIT, parts={2: (0, 1)}, id="d1")))
    assert "d1  3 entities, 2 links" in output
    assert "[Ras]₀ met [Raf]₁. [They]₂ fused, and [it]₀ stayed." in output
    assert "They → Ras + Raf" in output


def test_pretty_gives_one_colour_an_entity(marked):
    console = Console(width=100)
    segments = console.render(pretty(marked(SPLIT, parts={2: (0, 1)})))
    colour = {segment.text: segment.style.color for segment in segments if segment.style}
    assert colour["Ras"] == colour["it"]
    assert len({colour["Ras"], colour["Raf"], colour["They"]}) == 3


def test_pretty_shows_markup_and_escape_codes_as_text(marked):
    output = printed(pretty(marked(HOSTILE, id="[/x]\x1b")))
    assert "[red]�[2J" in output
    assert "[/x]" in output
    assert "\x1b" not in output


def test_pretty_says_when_nothing_was_found(marked):
    assert "no coreference found" in printed(pretty(marked("")))


def test_the_page_holds_the_text_as_text(marked):
    page = lxml_html.fromstring(html.page([marked(HOSTILE, id="<i>")]).encode())
    [text] = page.find_class("icoref-text")
    assert text.text_content() == '<b a="&amp;">[red]�[2J�� lost\r\nits </script> tail.'
    assert [child.tag for child in text] == ["mark", "mark"]
    assert page.findtext(".//h2") == "<i>"
    assert not page.xpath("//*[@src or @href]")


def test_the_graph_has_mentions_links_and_entities(marked):
    network = graph.to_networkx(marked(SPLIT, parts={2: (0, 1)}))
    assert network.nodes["m2"] == {
        "kind": "mention",
        "label": "They",
        "type": "personal",
        "start": 13,
        "end": 17,
    }
    assert {n: edge["kind"] for n, edge in network["m2"].items()} == {
        "m0": "link",
        "m1": "link",
        "e2": "member",
    }
    assert set(network["e2"]) == {"e0", "e1"}
    assert network["m3"]["m0"]["confidence"] == 0.75


def read_graphml(*resolutions):
    sections = "".join(map(graph.graphml_section, resolutions))
    return nx.read_graphml(
        BytesIO((graph.graphml_header() + sections + graph.graphml_footer()).encode())
    )


def test_graphml_is_the_same_graph(marked):
    resolution = marked(SPLIT, parts={2: (0, 1)}, id="d1")
    read = nx.relabel_nodes(read_graphml(resolution), lambda node: node.split(".")[1])
    expected = graph.to_networkx(resolution)
    nx.set_node_attributes(expected, "d1", "document")
    assert dict(read.nodes(data=True)) == dict(expected.nodes(data=True))
    assert nx.to_dict_of_dicts(read) == nx.to_dict_of_dicts(expected)


@pytest.mark.parametrize("name", [None, "same"])
def test_graphml_keeps_documents_apart(marked, name):
    first, second = marked(HOSTILE, id=name), marked("{0 Ras} lost {0 its} tail.", id=name)
    third = replace(second, document=replace(second.document, id="other"))
    assert nx.number_weakly_connected_components(read_graphml(first, second, third)) == 3
