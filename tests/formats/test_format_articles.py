import pytest

PUBMED = """<?xml version="1.0" encoding="ISO-8859-7"?>
<!DOCTYPE PubmedArticleSet SYSTEM "pubmed.dtd">
<PubmedArticleSet>
<PubmedArticle><MedlineCitation><PMID>1</PMID><Article>
  <ArticleTitle>The <i>TTN</i> gene &amp; α.</ArticleTitle>
  <Abstract>
    <AbstractText Label="AIM">Ca<sup>2+</sup> binds &beta;
      <sub>2</sub>-actin.
    </AbstractText>
    <AbstractText Label="RESULT">It folds.</AbstractText>
    <CopyrightInformation>All rights.</CopyrightInformation>
  </Abstract></Article>
  <CommentsCorrections><PMID>8</PMID></CommentsCorrections>
</MedlineCitation></PubmedArticle>
<PubmedArticle><MedlineCitation><PMID>2</PMID>
  <Article><ArticleTitle>Title alone.</ArticleTitle></Article></MedlineCitation></PubmedArticle>
<PubmedBookArticle><BookDocument><PMID>3</PMID><Book><BookTitle>A book</BookTitle></Book>
  <Abstract><AbstractText>On muscle.</AbstractText></Abstract></BookDocument></PubmedBookArticle>
<DeleteCitation><PMID>4</PMID></DeleteCitation>
</PubmedArticleSet>"""

JATS = """<j:article xmlns:j="urn:jats" xmlns:mml="urn:mml"><front><article-meta>
  <article-id pub-id-type="pmid">5</article-id><article-id pub-id-type="pmc">77</article-id>
  <title-group><article-title>Titin<xref ref-type="fn">*</xref></article-title></title-group>
  <abstract><p>It is <italic>large </italic>[<xref ref-type="bibr">1</xref>].</p></abstract>
</article-meta></front><body>
  <sec><label>1.</label><title>Results</title><sec><title>Size</title>
    <p>Titin<sup><xref ref-type="bibr">2</xref>,<xref ref-type="bibr">3</xref></sup> spans
      <fig><label>Fig. 1</label><caption><p>A caption.</p></caption></fig>the
      cell<xref ref-type="bibr">4</xref>,<xref ref-type="bibr">5</xref>
      (<xref ref-type="fig">Fig. 1</xref>).<disp-formula><mml:math>x</mml:math></disp-formula></p>
    <table-wrap><table><tr><td><p>cell</p></td></tr></table></table-wrap>
    <list><list-item><p>An item.</p></list-item></list>
  </sec></sec>
</body><back><ref-list><title>References</title></ref-list></back></j:article>"""


def test_pubmed_gives_title_and_abstract(outcomes):
    documents = outcomes("in.xml", PUBMED.encode("iso-8859-7"))
    assert [(document.id, document.text) for document in documents] == [
        ("1", "The TTN gene & α.\nCa2+ binds β2-actin.\nIt folds."),
        ("2", "Title alone."),
        ("3", "A book\nOn muscle."),
    ]
    assert documents[0].breaks == (18, 39)


def test_an_update_that_only_deletes_has_no_documents(outcomes):
    assert outcomes("in.xml", "<PubmedArticleSet><DeleteCitation/></PubmedArticleSet>") == []


def test_what_comes_before_a_cut_is_read(outcomes):
    *good, error = outcomes("in.xml", PUBMED[: PUBMED.index("A book")])
    assert [document.id for document in good] == ["1", "2"]
    assert "in.xml, line 17: the XML is not well-formed" in error


def test_jats_gives_the_prose(only):
    document = only("in.nxml", JATS)
    assert document.id == "PMC77"
    assert document.text.split("\n\n") == [
        "Titin",
        "It is large [1].",
        "Results",
        "Size",
        "Titin spans the cell (Fig. 1).",
        "A caption.",
        "An item.",
    ]


@pytest.mark.parametrize(
    ("content", "format", "cause"),
    [
        ("<?xml version='1.0'?><TEI><p>Text.</p></TEI>", None, "root 'TEI', is not BioC"),
        (JATS, "pubmed", "root 'article', is not PubMed"),
        ("<article><p>Text.</p></article>", None, "not JATS"),
    ],
)
def test_other_xml_is_refused(only, content, format, cause):
    assert cause in only("in.xml", content, format)
