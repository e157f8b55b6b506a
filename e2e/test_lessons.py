"""Does each lesson's "thing to try" on a phone, as a student would, and checks what it shows."""

import re

import pytest
from playwright.sync_api import expect

from e2e.steps import finished_tree, press


@pytest.fixture(scope="module")
def page(visitor, site):
    with visitor(viewport={"width": 360, "height": 740}, reduced_motion="reduce") as page:
        page.goto(site + "#lesson=")
        yield page


def picture(page):
    return page.get_by_role("figure", name="Lesson picture")


def outcome(page):
    return page.get_by_role("main").get_by_role("status")


def settled(page):
    expect(picture(page)).to_have_attribute("aria-busy", "false")


@pytest.fixture
def lesson(page, axe):
    """Opens a lesson with its task undone. Afterwards it must be accessible and fit the screen."""

    def visit(fragment, title):
        page.evaluate("(fragment) => { location.hash = 'lesson=' + fragment }", fragment)
        expect(page).to_have_title(f"{title} · Shortleaf")
        settled(page)
        expect(outcome(page)).to_be_empty()

    yield visit
    assert page.evaluate("() => document.documentElement.scrollWidth <= innerWidth")
    assert not axe(page)


def slider(page, name):
    return page.get_by_role("slider", name=name)


def test_the_list_leads_to_all_nine(page):
    links = page.get_by_role("main").get_by_role("link")
    expect(links).to_have_count(9)
    links.last.click()
    expect(page.get_by_role("heading", level=1)).to_have_text("When to skip a test")


def test_split(page, lesson):
    lesson("split", "Why this question first?")
    expect(page.get_by_role("row", name="outlook")).to_contain_text("0.247 bits")
    page.get_by_role("radio", name="Penguins").check()
    curve = page.get_by_role("img", name="Gain of every cut")
    curve.locator("circle").hover()
    peak = curve.locator("path").evaluate(
        """(path) => {
            const points = [...path.getAttribute("d").matchAll(/([\\d.]+),([\\d.]+)/g)];
            return Number(points.reduce((a, b) => (Number(b[2]) < Number(a[2]) ? b : a))[1]);
        }"""
    )
    box = curve.bounding_box()
    page.mouse.down()
    page.mouse.move(box["x"] + peak, box["y"] + 50, steps=3)
    page.mouse.up()
    expect(outcome(page)).to_contain_text("flipper < 206.5 mm")
    press(page, "Add a cut")
    expect(page.get_by_role("treeitem")).to_have_count(5)


def test_pruning(page, lesson):
    lesson("pruning", "Bigger is not better")
    for _ in range(int(slider(page, "Pruning").get_attribute("max"))):
        slider(page, "Pruning").press("ArrowRight")
        if outcome(page).inner_text():
            break
    pruned, whole = map(float, re.findall(r"([\d.]+)%", outcome(page).inner_text()))
    assert pruned < whole


def test_unknowns(page, lesson):
    lesson("unknowns", "A row can go both ways")
    expect(picture(page)).to_contain_text("play: 28.6%")
    for column in ("humidity", "windy"):
        page.get_by_role("combobox", name=column).select_option("unknown")
    expect(outcome(page)).to_contain_text("64.3%: simply the 9 days in 14")
    page.get_by_role("radio", name="Training").check()
    expect(picture(page)).to_contain_text("3.4 of 3.4")


def test_compression(page, lesson):
    lesson("compression", "Learning is compression")
    # Nodes are numbered breadth first, so growing level by level leaves the earlier numbers alone.
    growth = [(0, "female"), (1, "large family"), (2, "third class")]
    growth += [(3, "under 13"), (6, "large family"), (7, "first class")]
    for splits, (node, question) in enumerate(growth, start=1):
        page.locator(f"[data-node='{node}']").press("Enter")
        press(page, f"{question}?")
        expect(page.get_by_role("treeitem")).to_have_count(2 * splits + 1)
    expect(outcome(page)).to_contain_text("556.5 bits, and nobody can beat that")


def test_greedy(page, lesson):
    lesson("greedy", "One step ahead is not enough")
    slider(page, "Lookahead").press("ArrowRight")
    expect(outcome(page)).to_contain_text("Looking 2 levels further finds it")
    expect(page.get_by_role("region", name="Lookahead")).to_contain_text(re.compile("Leaves8"))


def test_search(page, lesson):
    lesson("search", "How a proof is found")
    bits = re.search(r"shorter than ([\d.]+)", picture(page).inner_text())[1]
    page.get_by_role("checkbox", name="Memo").uncheck()
    expect(outcome(page)).to_contain_text(f"The same {bits} bits")
    without, with_memo = re.search(
        r"(\d+) contexts instead of (\d+)", outcome(page).inner_text()
    ).groups()
    assert int(without) > int(with_memo)
    press(page, "One event on")
    expect(picture(page)).to_contain_text("opened, to price")
    press(page, "Play")
    expect(slider(page, "Event")).not_to_have_value("0")
    press(page, "Pause")


def test_weighting(page, lesson):
    lesson("weighting", "Why choose one tree?")
    page.get_by_label("Your bits").fill("001" * 10)
    expect(outcome(page)).to_contain_text("4 leaves")
    maximized, weighted = map(float, re.findall(r"\d+\.\d", outcome(page).inner_text()))
    assert weighted < maximized < 30
    page.get_by_role("radio", name="The XD6 table").check()
    expect(picture(page)).to_contain_text(re.compile(r"fewer errors at (\d) of \1 size"))
    page.get_by_role("radio", name="A string of bits").check()


def test_experiments(page, lesson):
    lesson("experiments&x.lesson.draws=2", "Check the thesis yourself")
    first = page.get_by_role("row", name="Exact, uniform code")
    expect(first).to_contain_text("12.5 leaves, 16.6%")
    before = first.text_content()
    page.get_by_label("Seed").fill("41")
    expect(outcome(page)).to_contain_text("In 2 samples, the exact tree had fewer errors in")
    assert first.text_content() != before


def test_guessing(page, lesson):
    lesson("guessing", "When to skip a test")
    slider(page, "Threshold").fill("75")
    expect(outcome(page)).to_contain_text("these 1.400 of 4 tests")
    press(page, "Send an unlucky one")
    expect(picture(page)).to_contain_text(re.compile(r"wrong! → go back → test.*Paid for \d"))


def test_a_presentation_steps_by_arrow_keys_and_is_a_link(page, lesson):
    lesson("compression", "Learning is compression")
    press(page, "Present")
    page.keyboard.press("ArrowRight")
    expect(page.get_by_text("Send a tree first")).to_be_visible()
    expect(page.get_by_text("A friend has")).to_be_hidden()
    expect(page.get_by_role("treeitem")).to_have_count(3)
    expect(page).to_have_url(re.compile(r"lesson=compression.*x\.lesson\.tree=0--"))
    page.keyboard.press("Escape")
    expect(page.get_by_text("A friend has")).to_be_visible()


def test_a_link_with_nonsense_still_opens(page, lesson):
    lesson("greedy&x.lesson.problem=nonsense&x.lesson.lookahead=-4", "One step ahead is not enough")
    expect(page.get_by_role("radio", name="Parity")).to_be_checked()
    lesson("compression&x.lesson.tree=00-", "Learning is compression")
    expect(picture(page).get_by_role("alert")).to_contain_text("damaged")
    page.get_by_role("link", name="Start again").click()
    expect(page.get_by_role("treeitem")).to_have_count(1)


def test_a_lessons_table_opens_in_the_workbench(page):
    page.evaluate("() => { location.hash = 'lesson=compression' }")
    press(page, "Open in the workbench")
    expect(page).to_have_title(re.compile("titanic-yes-or-no.csv"))
    assert len(finished_tree(page)) == 13
