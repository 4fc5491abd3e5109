import shutil

import pytest

from incremental_coref.render import html

playwright = pytest.importorskip("playwright.sync_api")

TEXT = "{0 Ras} binds {1 Raf}, and {0 it} keeps {0 its} grip on {1 the kinase}."
SCRIPTED = (
    '{0 <script>document.title="ran"</script>} and {1 "><img onerror=document.title=1 src=data:>} '
    "lose {0 its} and {1 their} power. <!-- </div></article>"
)


@pytest.fixture(scope="module")
def browser():
    path = next(
        filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None
    )
    if path is None:
        pytest.skip("needs Chromium on the PATH")
    with playwright.sync_playwright() as driver:
        yield driver.chromium.launch(executable_path=path, args=["--disable-gpu", "--disable-quic"])


@pytest.fixture
def show(browser, tmp_path):
    """Open HTML in a tab. It must ask for nothing else, and log no error."""
    tab, file, problems = browser.new_page(), tmp_path / "page.html", []
    tab.on("pageerror", problems.append)
    tab.on("console", lambda message: problems.append(message.text))
    tab.on("request", lambda request: request.url == file.as_uri() or problems.append(request.url))

    def show(content):
        file.write_text(content, encoding="utf-8")
        tab.goto(file.as_uri())
        return tab

    yield show
    tab.close()
    assert problems == []


def lit(tab):
    return tab.locator("mark.on").all_text_contents()


def background(mark):
    return mark.evaluate("mark => getComputedStyle(mark).backgroundColor")


def test_hover_lights_the_chain_and_gives_the_reason(show, marked):
    tab = show(html.page([marked(TEXT)]))
    marks, reason = tab.locator("mark"), tab.get_by_role("status")
    at_rest = background(marks.first)
    assert at_rest != background(marks.nth(1))
    marks.nth(3).hover()
    assert lit(tab) == ["Ras", "it", "its"]
    assert background(marks.first) != at_rest
    assert tab.locator("mark.target").all_text_contents() == ["it"]
    assert "refers to “it”\npossessive/salience · confidence 0.75" in reason.inner_text()
    tab.mouse.move(0, 0)
    assert lit(tab) == []
    assert reason.is_hidden()


def test_the_keyboard_follows_a_chain(show, marked):
    tab = show(html.page([marked(TEXT)]))
    tab.keyboard.press("Tab")
    tab.keyboard.press("Tab")
    assert lit(tab) == ["Raf", "the kinase"]
    tab.keyboard.press("Tab")
    visited = []
    for key in ("ArrowRight", "ArrowRight", "ArrowRight", "ArrowLeft"):
        tab.keyboard.press(key)
        visited.append(tab.locator(":focus").inner_text())
    assert visited == ["it", "its", "Ras", "its"]
    assert "3 of 3" in tab.get_by_role("status").inner_text()
    tab.keyboard.press("Escape")
    assert lit(tab) == []


def test_the_side_list_finds_one_of_300_entities(show, marked):
    tab = show(
        html.page([marked(" ".join(f"{{{i} gene{i}}} has {{{i} its}} use.\n" for i in range(300)))])
    )
    tab.get_by_role("searchbox").fill("GENE287")
    tab.get_by_role("button").click()
    tab.mouse.move(0, 0)
    assert lit(tab) == ["gene287", "its"]
    playwright.expect(tab.locator("mark.on").first).to_be_in_viewport()


@pytest.mark.parametrize("as_fragments", [False, True])
def test_scripts_in_the_text_stay_text_and_documents_stay_apart(show, marked, as_fragments):
    results = [marked(SCRIPTED, id="<script>"), marked(TEXT)]
    notebook = '<!DOCTYPE html><meta charset="utf-8"><title>Coreference</title>'
    tab = show(
        notebook + "".join(map(html.fragment, results)) if as_fragments else html.page(results)
    )
    assert tab.locator(".icoref-text").all_text_contents() == [result.text for result in results]
    tab.locator("mark").nth(3).hover()
    assert lit(tab) == ['"><img onerror=document.title=1 src=data:>', "their"]
    assert "<img onerror" in tab.get_by_role("status").inner_text()
    assert tab.title() == "Coreference"
    assert tab.locator("img").count() == 0
