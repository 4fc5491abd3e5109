from command_line import invoke, write_trees

TEXT = "It is clear that the kinase binds actin. It phosphorylates myosin."


def test_it_shows_the_candidates_and_the_winner(tmp_path):
    done = invoke("explain", write_trees(tmp_path / "in.conllu", ["a"]))
    assert done.exit_code == 0
    assert "“its”" in done.stdout
    assert any("→" in line and "Calpain" in line for line in done.stdout.splitlines())


def test_it_answers_for_one_word_or_offset():
    first = invoke("explain", "--text", TEXT, "--at", "0").stdout
    assert "[It] is clear" in first
    assert "[It] phosphorylates" not in first
    assert "Not a mention" in invoke("explain", "--text", TEXT, "--at", "binds").stdout


def test_it_picks_a_document_by_id(tmp_path):
    source = write_trees(tmp_path / "in.conllu", ["first", "second"])
    shown = invoke("explain", source, "--id", "second").stdout
    assert ("first" in shown, "second" in shown) == (False, True)
    done = invoke("explain", source, "--id", "third")
    assert (done.exit_code, "third" in done.stderr) == (2, True)


def test_a_bad_document_does_not_end_it(tmp_path):
    done = invoke("explain", write_trees(tmp_path / "in.conllu", ["bad", "good"], broken=["bad"]))
    assert (done.exit_code, "bad" in done.stderr, "good" in done.stdout) == (1, True, True)
