"""The page and the report file, in headless Chromium."""

import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

import semkg
from semkg.rendering import summaries

NAMES = ("chromium", "chromium-browser", "google-chrome")
SCRIPT = "<script>document.title='run'</script>"
IMAGE = "\"><img src=x onerror=document.title='run'>"
MARKUP = semkg.Document(
    f"🌊🌊 Rain fell.\r\n\r\nThe mayor typed {SCRIPT} into the form on Monday. Nobody laughed.",
    id=f"a{IMAGE}",
    title=f"</template>{IMAGE}",
    source=SCRIPT,
)


@pytest.fixture(scope="module")
def browser():
    found = next(filter(None, map(shutil.which, NAMES)), None)
    expect.set_options(timeout=60_000)
    with sync_playwright() as playwright:  # with none on PATH, it takes its own
        yield playwright.chromium.launch(executable_path=found, args=["--disable-gpu"])


@pytest.fixture
def page(browser, service):
    """It fails its test on a script's error, a breach of the policy or a request elsewhere."""
    faults = []
    with browser.new_context(permissions=["clipboard-read", "clipboard-write"]) as context:
        opened = context.new_page()
        opened.on("pageerror", faults.append)
        opened.on("console", lambda m: "Content Security" in m.text and faults.append(m.text))
        ours = (f"{service.address}/", "file:", "blob:")
        opened.on("request", lambda r: r.url.startswith(ours) or faults.append(r.url))
        yield opened
    assert faults == []


def visit(page, service, collection, view="summary"):
    page.goto(f"{service.link}&collection={collection.name}&view={view}")
    drawn(page)


def drawn(page):
    expect(page.locator("#view")).to_have_attribute("aria-busy", "false")


def tab(page, name):
    page.get_by_role("tab", name=name).click()
    drawn(page)


def test_a_sentence_shows_its_passages_and_the_summary_copies(page, service, flood, flood_folder):
    summary = flood.summarize()
    visit(page, service, flood)
    assert service.token not in page.url
    expect(page.locator(".sentence")).to_contain_text([s.text for s in summary.sentences])
    at, sentence = next((i, s) for i, s in enumerate(summary.sentences) if s.sources[0].cuts)
    source = sentence.sources[0]
    page.locator(".sentence").nth(at).click()
    quote = page.locator("#panel blockquote").first
    expect(quote).to_have_text((flood_folder / source.document).read_text("utf-8"))
    expect(quote.locator("mark")).to_have_text(source.text)
    expect(quote.locator("del")).to_have_text([t for t, cut in summaries.pieces(source) if cut])
    expect(page.locator("#panel .passage")).to_have_count(
        len(sentence.sources + sentence.differing)
    )
    page.get_by_role("button", name="Copy as Markdown").click()
    expect(page.locator("#said")).to_contain_text("Copied")
    assert page.evaluate("navigator.clipboard.readText()") == summaries.markdown(summary)


def test_options_redraw_survive_a_reload_and_can_be_cleared(page, service, flood):
    visit(page, service, flood)
    page.get_by_label("Method").select_option("lead")
    page.get_by_label("Length in words").fill("45")
    expected = [s.text for s in flood.summarize(method="lead", words=45).sentences]
    expect(page.locator(".sentence")).to_have_count(len(expected))
    page.reload()
    expect(page.locator(".sentence")).to_contain_text(expected)
    page.get_by_label("Topic").fill("penguins")
    expect(page.locator("#view")).to_contain_text("Nothing found about 'penguins'")
    page.get_by_role("button", name="Clear the options").click()
    expect(page.locator(".sentence")).to_have_count(len(flood.summarize().sentences))


def test_the_views_work_by_keyboard(page, service, flood):
    visit(page, service, flood)
    page.get_by_role("tab", name="Summary").press("ArrowRight")
    expect(page.locator(".timeline li")).to_have_count(len(flood.timeline()))
    page.keyboard.press("ArrowRight")
    page.get_by_label("Verb").fill("resign")
    expect(page.locator("tbody tr")).to_have_count(len(flood.events(verb="resign")))
    page.locator("tbody button").first.press("Enter")
    expect(page.locator("#panel")).to_be_focused()
    page.keyboard.press("Escape")
    expect(page.locator("tbody button").first).to_be_focused()

    page.get_by_role("tab", name="Events").press("ArrowRight")
    expect(page.locator(".dot")).to_have_count(60)
    expect(page.locator(".dot .told").first).to_be_visible()
    page.locator(".dot").first.focus()
    for _ in range(60):  # until an event that has more neighbours
        page.keyboard.press("ArrowRight")
        page.keyboard.press("Enter")
        expect(page.locator("#panel dl")).to_contain_text("Verb")
        if page.locator("[data-expand]").count():
            break
        page.keyboard.press("Escape")
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    expect(page.locator(".dot").nth(60)).to_be_attached()


def test_dropped_files_are_added_and_a_document_is_removed(page, service, flood, collection):
    visit(page, service, flood, "documents")
    dropped = page.evaluate_handle(
        """() => {
          const held = new DataTransfer();
          held.items.add(new File(["Floods destroyed the bridge on Monday."], "a.txt"));
          held.items.add(new File(["The council closed the road."], "b.txt"));
          held.items.add(new File([], "empty.txt"));
          return held;
        }"""
    )
    page.dispatch_event("body", "drop", {"dataTransfer": dropped})
    page.get_by_label("To the collection").fill(collection.name)
    page.keyboard.press("Enter")
    expect(page.locator("#intake")).to_contain_text("2 added, 1 skipped")
    expect(page.locator("#intake")).to_contain_text("Skipped empty.txt: it is empty")
    page.once("dialog", lambda dialog: dialog.accept())
    page.get_by_role("button", name="Remove a.txt").click()
    expect(page.locator("tbody tr")).to_have_count(1)
    assert list(collection.documents()["document"]) == ["b.txt"]


def test_markup_stays_text_in_every_view_and_in_the_report(page, service, collection, tmp_path):
    collection.add(MARKUP)
    visit(page, service, collection)
    for view in ("Timeline", "Events", "Graph", "Documents", "Summary"):
        tab(page, view)
        for control in page.locator("#view [data-shows], #view [data-document]").all():
            control.click()
            expect(page.locator("#panel :is(.whole, .text)").first).to_have_text(MARKUP.text)
            assert page.locator("#desk :is(script, img)").count() == 0
    expect(page.locator(".sources")).to_contain_text(SCRIPT)
    with page.expect_download() as download:
        page.get_by_role("button", name="Download report").click()
    download.value.save_as(tmp_path / "report.html")
    page.goto((tmp_path / "report.html").as_uri())
    expect(page.locator(".sources")).to_contain_text(IMAGE)
    assert page.locator("script, img").count() == 0
    assert "\ufffd" not in page.content()


def test_a_passage_is_not_shown_in_a_document_that_has_changed(page, service, collection):
    collection.add(semkg.Document("Floods destroyed the old bridge on Monday.", id="a"))
    visit(page, service, collection)
    collection.add(semkg.Document("The council opened a new library on Friday.", id="a"))
    page.locator(".sentence").first.click()
    expect(page.locator("#panel")).to_contain_text("This document has changed")


def test_it_asks_for_the_token_and_says_when_the_service_is_gone(page, service, flood):
    page.goto(f"{service.address}/#collection={flood.name}")
    page.get_by_label("Token").fill("wrong")
    page.keyboard.press("Enter")
    expect(page.get_by_role("alert")).to_contain_text("not this service's")
    page.get_by_label("Token").fill(service.token)
    page.keyboard.press("Enter")
    expect(page.locator(".sentence").first).to_be_visible()
    page.context.set_offline(True)
    tab(page, "Events")
    expect(page.get_by_role("alert")).to_contain_text("semkg serve is still running")
    page.context.set_offline(False)
    page.get_by_role("button", name="Try again").click()
    expect(page.locator("tbody tr")).to_have_count(50)


def test_it_fits_a_narrow_dark_screen(page, service, flood):
    page.set_viewport_size({"width": 340, "height": 700})
    page.emulate_media(color_scheme="dark")
    visit(page, service, flood)
    expect(page.locator("body")).to_have_css("background-color", "rgb(24, 27, 32)")
    for view in ("Summary", "Timeline", "Events", "Graph", "Documents"):
        tab(page, view)
        page.locator("#view [data-shows], #view [data-document]").first.click()
        expect(page.locator("#panel")).to_be_in_viewport()
        assert page.evaluate("document.documentElement.scrollWidth") <= 340, view
        page.get_by_role("button", name="Close", exact=True).click()
        expect(page.locator("#panel")).to_be_hidden()


def test_the_report_of_files_works_offline(page, run, flood, flood_folder, tmp_path):
    result = run("summarize", flood_folder, "--format", "html")
    assert result.returncode == 0, result.stderr
    (tmp_path / "report.html").write_text(result.stdout, "utf-8")
    page.context.set_offline(True)
    page.goto((tmp_path / "report.html").as_uri())
    summary = flood.summarize()
    expect(page.locator(".sentence")).to_contain_text([s.text for s in summary.sentences])
    expect(page.locator(".sources li")).to_have_count(len(summaries.numbered(summary)))
    expect(page.locator(".timeline li")).to_contain_text(list(flood.timeline()["event"]))
    expect(page.locator(".sources")).to_have_css("margin-top", "0px")  # its style is allowed
    page.locator(".sentence").last.click()
    expect(page.locator(":target mark").first).to_have_text(summary.sentences[-1].sources[0].text)
