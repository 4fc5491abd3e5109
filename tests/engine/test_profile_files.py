"""Profiles and tables: merging, extending in Python, and mistakes."""

import pickle

import pytest
from trees import links
from typer.testing import CliRunner

from incremental_coref import ProfileError, Resolver, SetupError, register_filter, register_selector
from incremental_coref.cli.app import app
from incremental_coref.profiles import list_profiles, load_profile

TREES = "Calpain/NN/nsubj/2 cleaves/VBZ/root/0 talin/NN/obj/2", "It/PRP/nsubj/2 moves/VBZ/root/0"
BOMB = "a: &a [x, x, x, x, x, x, x, x, x, x]\n" + "".join(
    f"{b}: &{b} [{', '.join([f'*{a}'] * 10)}]\n"
    for a, b in zip("abcdefgh", "bcdefghi", strict=True)
)


@pytest.mark.parametrize(
    ("lines", "line", "expected"),
    [
        ("searches:\n  salience:\n    filters:\n      - number\n      - gendre", 6, "'gender'"),
        ("searches:\n  salience:\n    filters: [is not brackted]", 4, "'bracketed'"),
        ("searches:\n  salience:\n    select: saliance", 4, "'salience'"),
        ("searches:\n  salience:\n    features: [role + distanse]", 4, "'distance'"),
        ("searches:\n  salience:\n    windw: 2", 4, "'window'"),
        ("searches:\n  salience:\n    window: far", 4, "a number"),
        ("searches:\n  salience:\n    window: 1.5", 4, "a whole number"),
        ("searches:\n  salience:\n    anaphors: [personl]", 4, "'personal'"),
        ("searches:\n  salience:\n    filters: {remove: [numbr]}", 4, "'number'"),
        ("searches:\n  mine: {anaphors: [name]}", 3, "where to look"),
        ("discourse:\n  binding: [co_argument]", 3, "'co_arguments'"),
        ("discourse:\n  prototypes: maybe", 3, "true or false"),
        ("discourse: [a]", 2, "not a mapping"),
        ("mentions:\n  finders: [coordination]", 3, "'coordinations'"),
        ("words:\n  judgments: [odd]", 3, "'judgements'"),
        ("pronouns:\n  ze: [personal, singlar]", 3, "'singular'"),
        ("serches: {}", 2, "'searches'"),
        ("salience: klener", 2, "'klenner'"),
        ("salience: absent.yaml", 2, "there is no salience table"),
        ("version: 2", 2, "Upgrade"),
        ("salience: false\nsalience: false", 3, "given twice"),
        ("description: a\n\tb: c", 3, "not YAML"),
        ("description: !!python/object/apply:os.getcwd []", 2, "not supported"),
        ("description: " + "[" * 5000, 2, "nest"),
        (BOMB, 7, "expands"),
    ],
)
def test_a_mistake_is_reported_with_file_line_and_remedy(changed, lines, line, expected):
    with pytest.raises(ProfileError) as caught:
        changed("klenner", lines)
    assert f"mine.yaml, line {line}: " in str(caught.value)
    assert expected in str(caught.value)


@pytest.mark.parametrize(
    ("content", "expected"),
    [
        (b"", "empty"),
        (b"- a list", "one mapping"),
        (b"\x00\x01\x80", "not UTF-8"),
        (b"extends: mine.yaml", "circle"),
        (b"extends: biomedcal", "'biomedical'"),
        (b"description: nothing", "no searches"),
    ],
)
def test_a_file_that_is_no_profile(tmp_path, content, expected):
    (tmp_path / "mine.yaml").write_bytes(content)
    with pytest.raises(ProfileError, match=expected):
        Resolver(tmp_path / "mine.yaml")


@pytest.mark.parametrize(
    ("content", "expected"),
    [
        ("version: 1", "no weights"),
        ("weights: {nsubj: high}", "a number"),
        ("weights: {nsubj: .nan}", "a number"),
        ("weights: {nsubj: -1}", "at least 0"),
        ("version: 7\nnew: x", "Upgrade"),
        ("weights: {}\nsearches: {salience: {role: {subject: [5, 2]}}}", "pair of counts"),
    ],
)
def test_a_wrong_table(tmp_path, content, expected):
    (tmp_path / "table.yaml").write_text(content)
    with pytest.raises(ProfileError, match=expected):
        Resolver(salience=tmp_path / "table.yaml")


def test_lists_are_edited_and_a_new_search_takes_its_place(tmp_path):
    (tmp_path / "mine.yaml").write_bytes(
        b"\xef\xbb\xbfextends: klenner\r\nsearches:\r\n"
        b"  first: {anaphors: [personal], window: 1}\r\n"
        b"  salience: {filters: {remove: [gender], add: [precedes]}}\r\n"
        b"  named: false\r\n"
    )
    searches = {search.name: search for search in load_profile(tmp_path / "mine.yaml").searches}
    assert list(searches)[:5] == ["subject", "nearest", "first", "salience", "same_name"]
    assert searches["salience"].filters == ("person", "number", "animacy", "precedes")


@register_filter("lower_case")
def lower_case(anaphor, candidate):
    return candidate.text.islower()


@register_selector("shortest")
def shortest(anaphor, candidate):
    return -len(candidate.text)


@pytest.mark.parametrize("setting", ["filters: {add: [lower_case]}", "select: shortest"])
def test_a_registered_function_decides_and_pickles(changed, default, setting):
    mine = changed("biomedical", f"searches: {{salience: {{{setting}}}}}")
    assert links(default, *TREES) == [("It", "Calpain")]
    assert (
        links(mine, *TREES) == links(pickle.loads(pickle.dumps(mine)), *TREES) == [("It", "talin")]
    )


def test_a_built_in_name_cannot_be_taken():
    with pytest.raises(SetupError, match="built-in"):
        register_filter("number")(lower_case)


@pytest.mark.parametrize("name", list_profiles())
@pytest.mark.parametrize("options", [[], ["--merged"]])
def test_what_rules_show_prints_is_a_valid_profile(tmp_path, name, options):
    (tmp_path / "copy.yaml").write_text(
        CliRunner().invoke(app, ["rules", "show", name, *options]).stdout, encoding="utf-8"
    )
    checked = CliRunner().invoke(app, ["rules", "check", str(tmp_path / "copy.yaml")])
    assert checked.exit_code == 0, checked.output
    assert links(Resolver(tmp_path / "copy.yaml"), *TREES) == links(Resolver(name), *TREES)


def test_rules_check_fails_with_status_two(tmp_path):
    (tmp_path / "mine.yaml").write_text("extends: klenner\nunreported: [nme]\n")
    result = CliRunner().invoke(app, ["rules", "check", str(tmp_path / "mine.yaml")])
    assert result.exit_code == 2
    assert "line 2" in result.stderr


def test_rules_list_and_predicates():
    listed = CliRunner().invoke(app, ["rules", "list"]).stdout
    assert all(name in listed for name in ("klenner", "biomedical", "bionlp", "craft", "general"))
    assert "co_arguments" in CliRunner().invoke(app, ["rules", "predicates"]).stdout


def test_the_default_depends_on_nothing_that_is_for_research_only():
    for name in ("biomedical", "craft", "general"):
        assert not any("bionlp" in search.counted_on for search in load_profile(name).searches)
        assert "non-profit" not in load_profile(name).salience.origin["licence"]
    assert "non-profit" in load_profile("bionlp").salience.origin["licence"]
