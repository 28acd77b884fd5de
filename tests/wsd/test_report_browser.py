"""The report in a real browser."""

import shutil

import pytest


@pytest.fixture(scope="module")
def browser():
    api = pytest.importorskip("playwright.sync_api", reason="needs the extra `browser`")
    found = map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))
    if not (path := next(filter(None, found), None)):
        pytest.skip("there is no chromium or google-chrome on PATH")
    with api.sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path)


@pytest.fixture
def report(browser, cli, tmp_path):
    """Train and evaluate, and open the report. It must load nothing else, and log no error."""
    page, path, model = browser.new_page(), tmp_path / "report.html", tmp_path / "m.pl"
    requests, errors = [], []
    page.on("request", lambda request: requests.append(request.url))
    page.on("console", lambda message: errors.append(message.text))

    def opened(training, test):
        assert cli("wsd", "train", *training, "-o", model).status == 0
        assert cli("wsd", "evaluate", model, *test, "--report", path).status == 0
        page.goto(path.as_uri())
        return page

    yield opened
    page.close()
    assert (requests, errors) == ([path.as_uri()], [])


@pytest.fixture
def test(treebank):
    sentences = treebank / "sentences"
    curve = ["--curve", sentences, "--curve-key", treebank / "train.key"]
    return [sentences, "--key", treebank / "test.key", *curve]


def test_a_reader_goes_from_a_score_to_the_sentences(report, training, test):
    page = report([*training, "--method", "foil"], test)
    page.locator("#scores").get_by_role("link", name="al", exact=True).first.click()
    word = page.locator(".word:target")
    assert word.locator("h3").inner_text() == "al"
    assert 0 <= word.locator("h3").bounding_box()["y"] < 50
    if word.locator(".rules").get_attribute("open") is None:
        word.locator(".rules > summary").click()
    rule = word.locator(".rule", has_text="to take part")
    matched = rule.locator("mark").first
    assert not matched.is_visible()
    rule.locator("summary").first.click()
    assert matched.is_visible() and matched.inner_text() == "yer"
    colour = "element => getComputedStyle(element).backgroundColor"
    colours = {part.evaluate(colour) for part in (matched, rule.locator(".target").first, rule)}
    assert len(colours) == 3


def test_curves_stay_in_their_frames_and_the_page_fits_a_phone(report, training, test):
    page = report(training, test)
    page.set_viewport_size({"width": 375, "height": 700})
    page.evaluate("document.querySelectorAll('details').forEach(each => each.open = true)")
    assert page.evaluate("document.documentElement.scrollWidth") <= 375
    assert page.locator("li:visible").count() == 31
    curves = page.locator("svg").all()
    assert len(curves) == 4
    for curve in curves:
        frame, line = curve.bounding_box(), curve.locator(".accuracy polyline").bounding_box()
        for start, size in ("x", "width"), ("y", "height"):
            assert (
                frame[start] < line[start] < line[start] + line[size] < frame[start] + frame[size]
            )


def test_text_like_code_is_shown_as_text(report, cases):
    source = cases / "conllu/text-like-code.conllu"
    page = report([source], [source])
    assert "<b>kalın</b> yazdı" in page.locator(".text").all_text_contents()
    assert page.locator("b").count() == 0


def test_markup_in_a_lemma_or_sense_is_shown_as_text(report, corpus):
    lemma, sense = '"></svg><script>alert(1)</script>', "'><img/src='x'>{{7*7}}"
    source = corpus("a", *[f"a {lemma} Sense={sense}"] * 4, *[f"b {lemma} Sense=plain"] * 3)
    page = report([source], [source, "--curve", source])
    assert page.locator("script, img").count() == 0
    assert page.locator(".word h3").inner_text() == lemma
    assert page.locator(".word svg").get_attribute("aria-label") == f"Learning curve of {lemma}"
    assert sense in page.locator(".sense").all_text_contents()
