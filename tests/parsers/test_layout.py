import textwrap

import pytest

from incremental_coref.parsers import layout

PARAGRAPH = (
    "Thrombin is a serine protease that cleaves Factor VIII and activates PAR1 on platelets. "
    "In the presence of Thrombomodulin it turns to Protein C instead, as Smith and Jones showed "
    "in Boston in 1998, and IL-6 release falls by 40 percent within NF-kappaB-deficient cells."
)


def blocks(text, breaks=()):
    return [text[start:end] for start, end in layout.blocks(text, breaks)]


@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r", "  \n  "])
@pytest.mark.parametrize("width", [30, 45, 60, 72, 80, 100, 120])
def test_wrapped_lines_are_one_block(width, newline):
    text = newline.join(textwrap.wrap(PARAGRAPH, width))
    assert blocks(text) == [text]


@pytest.mark.parametrize("gap", ["\n\n", "\r\n\r\n", "\r\r", "\n \t\n", "\u2029", "\f"])
def test_a_blank_line_ends_a_block(gap):
    assert blocks(f"\ufeff one of{gap}the two \n") == ["one of", "the two"]


@pytest.mark.parametrize(
    "lines",
    [
        ["Results", "p53 binds the promoter of the gene."],
        ["Cell culture", "HeLa cells were grown in a rich medium."],
        ["A role for thrombin in the growth of vessels", PARAGRAPH],
        ["A role for thrombin in vessels", "We show that it makes them grow."],
        ["# Methods", "mice were fed"],
        ["We used three drugs:", "- aspirin", "- heparin", "• warfarin"],
    ],
)
def test_headings_and_list_items_are_blocks(lines):
    assert blocks("\n".join(lines)) == lines


def test_given_breaks_end_blocks():
    assert blocks("a title the text", breaks=(8, 0, 99)) == ["a title", "the text"]


@pytest.mark.parametrize(
    ("text", "marks"),
    [
        ("Da)[a] is a macrolide.[2][3] It", ["[a]", "[2][3]"]),
        ("a drug[1, 4-6], or not. [7] It", ["[1, 4-6]", "[7]"]),
        ("as reported.12,13 It", ["12,13"]),
        ("benzo[a]pyrene, as in [3], at 0.5 M", []),
    ],
)
def test_citation_marks(text, marks):
    assert [text[a:b] for a, b in layout.citation_marks(text, 0, len(text))] == marks


@pytest.mark.parametrize("unit", ["It binds iron. ", "binds iron and ", "iron,"])
def test_pieces_are_bounded_and_cut_no_word(unit):
    text = unit * 5000
    pieces = [text[a:b] for a, b in layout.pieces(text, (0, len(text)))]
    assert "".join(pieces) == text
    assert max(map(len, pieces)) <= 2 * layout.PIECE_CHARACTERS
    assert sum(piece.count("iron") for piece in pieces) == 5000
    assert "." not in unit or all(piece.startswith("It ") for piece in pieces)
