"""From a file to a tree and its evidence. The tests share one page, since Python loads slowly."""

import itertools
import re

import pytest
from playwright.sync_api import expect

from e2e.steps import drop_files, finished_tree, open_file, press, tree_of

# Small enough to be proven at once. Only heavy red things are sold.
PLANTED = "colour,weight,fate\n" + "".join(
    f"{colour},{weight},{'sold' if colour == 'red' and weight > 4 else 'kept'}\n"
    for colour, weight, _ in itertools.product(["red", "blue"], [1, 2, 7, 8], range(30))
)

PASTE = """(text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    const event = new ClipboardEvent("paste", { clipboardData, bubbles: true });
    document.body.dispatchEvent(event);
}"""


@pytest.fixture(scope="module")
def page(visitor, site):
    with visitor() as page:
        page.goto(site)
        yield page


@pytest.fixture
def planted(page, request):
    drop_files(page, {f"{request.node.name}.csv": PLANTED})
    expect(page.get_by_role("heading", level=1)).to_contain_text(request.node.name)
    expect(matrix_of(page)).to_be_visible()


def matrix_of(page):
    return page.get_by_role("table", name="Confusion matrix")


def total_of(page):
    return matrix_of(page).get_by_role("cell").last


def node(page, name):
    return tree_of(page).get_by_role("treeitem", name=name)


def unfold(page, title):
    summary = page.locator("summary", has_text=title)
    if summary.locator("..").get_attribute("open") is None:
        summary.click()


def faults_in_both_themes(page, axe):
    faults = axe(page)
    press(page, "Use the dark theme")
    faults += axe(page)
    press(page, "Use the light theme")
    return faults


def test_the_gallery_credits_its_examples_and_opens_them(page, axe):
    expect(page.get_by_text("J. R. Quinlan, 1986")).to_be_visible()
    assert faults_in_both_themes(page, axe) == []
    press(page, "Weather")
    expect(total_of(page)).to_have_text("14")
    textbook = finished_tree(page)
    assert len(textbook) == 8
    expect(page.get_by_text("0 training errors")).to_be_visible()

    page.get_by_label("Method").select_option("mdl")
    expect(page.get_by_text("The tree is a single leaf")).to_be_visible()
    press(page, "Grow one anyway, by information gain")
    assert finished_tree(page) == textbook


def test_a_dropped_table_gives_its_proven_tree_and_a_held_out_matrix(page, planted, axe):
    expect(page.get_by_label("Method")).to_have_value("mdl")  # not the last example's
    assert len(finished_tree(page)) == 5
    expect(node(page, "sold, 60 of 60")).to_be_visible()
    expect(page.get_by_text("No shorter description exists")).to_be_visible()
    expect(page.get_by_role("region", name="Score")).to_contain_text("60 of 60 unseen rows")
    expect(matrix_of(page).get_by_role("row").nth(2)).to_have_text("kept45045")

    for title in ["Advanced", "Hold-out", "Class by class", "Columns that matter", "Runner-up"]:
        unfold(page, title)
    expect(page.get_by_role("table", name="Figures by class")).to_contain_text("15 of 15")
    expect(page.get_by_role("table", name="Column importance")).to_contain_text("weight")
    node(page, "240 rows").click()
    expect(page.get_by_text("Choices that lost here")).to_be_visible()
    assert faults_in_both_themes(page, axe) == []

    page.get_by_role("button", name=re.compile(r"\(\d+ lea(f|ves)\)")).first.click()
    expect(page.get_by_role("tree", name="Runner-up")).to_contain_text("differs here")
    page.keyboard.press("Escape")


def test_one_selection_runs_through_tree_matrix_and_scatter(page, planted, axe):
    node(page, "sold").click()
    expect(matrix_of(page).locator("[data-within]")).to_have_attribute("data-within", "15")
    matrix_of(page).get_by_role("button", name="45").click()
    expect(page.get_by_text("45 rows of class kept were predicted rightly.")).to_be_visible()
    expect(node(page, "240 rows")).to_contain_text("45 selected")
    expect(node(page, "sold")).not_to_contain_text("selected")

    page.get_by_role("tab", name="Scatter").click()
    page.get_by_label("Across").select_option("weight")
    box = page.get_by_role("img", name="plot of colour against weight").bounding_box()
    page.mouse.move(box["x"] + box["width"] / 2, box["y"] + 1)
    page.mouse.down()
    page.mouse.move(box["x"] + box["width"] - 1, box["y"] + box["height"] - 1)
    page.mouse.up()
    assert axe(page) == []
    page.get_by_role("tab", name="Tree").click()
    expect(node(page, "240 rows")).to_contain_text("120 selected")
    expect(node(page, "sold")).to_contain_text("60 selected")


def test_the_tree_works_by_keyboard_and_reads_as_outline_and_rules(page, planted, axe):
    items, picture = tree_of(page).get_by_role("treeitem"), tree_of(page)
    items.first.focus()
    page.keyboard.press("ArrowLeft")
    expect(items).to_have_count(1)
    for key in ["ArrowRight", "ArrowDown", "Enter"]:
        page.keyboard.press(key)
    expect(items.nth(1)).to_have_attribute("aria-selected", "true")
    page.keyboard.press("Escape")
    expect(page.get_by_role("region", name="Selected node")).to_be_hidden()

    fitted = picture.get_attribute("width")
    page.keyboard.press("+")
    expect(picture).not_to_have_attribute("width", fitted)
    page.keyboard.press("0")
    expect(picture).to_have_attribute("width", fitted)
    page.get_by_label("Histograms").check()
    expect(picture.locator(".tree-cut")).to_have_count(2)

    page.get_by_label("Outline").check()
    expect(items).to_have_count(5)
    assert axe(page) == []
    page.get_by_role("radio", name="Rules").check()
    rule = page.get_by_role("list", name="Rules").get_by_role("button", name="then sold")
    expect(rule).to_contain_text("colour is red")
    assert axe(page) == []


def test_the_tree_folds_zooms_and_pans_by_mouse(page, planted):
    root, view = node(page, "240 rows"), tree_of(page).locator("..")
    root.hover()
    root.locator(".tree-toggle").click()
    expect(root).to_have_attribute("aria-expanded", "false")
    expect(root).to_contain_text("+3")
    root.locator(".tree-toggle").click()

    for _ in range(3):
        press(page, "Zoom in")
    box, before = view.bounding_box(), view.evaluate("(view) => view.scrollTop")
    page.mouse.move(box["x"] + box["width"] / 2, box["y"] + 250)
    page.mouse.down()
    page.mouse.move(box["x"] + box["width"] / 2, box["y"] + 350, steps=5)
    page.mouse.up()
    assert view.evaluate("(view) => view.scrollTop") == pytest.approx(before - 100, abs=5)
    expect(page.get_by_role("region", name="Selected node")).to_be_hidden()
    press(page, "Fit the whole tree")
    expect(root).to_be_in_viewport()


def test_two_fingers_zoom_the_tree(page, planted):
    picture = tree_of(page)
    box, browser = picture.bounding_box(), page.context.new_cdp_session(page)
    x, y = box["x"] + box["width"] / 2, box["y"] + 5
    for kind, reach in [("touchStart", [-40, 40]), ("touchMove", [-80, 80]), ("touchEnd", [])]:
        fingers = [{"x": x + offset, "y": y} for offset in reach]
        browser.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers})
    expect(page.locator(".tree-overview")).to_be_visible()
    assert picture.bounding_box()["width"] == pytest.approx(2 * box["width"], rel=0.02)


def test_a_wide_tree_of_many_classes_opens_readable(page, axe):
    rows = "".join(f"{n % 12},class number {n % 12}\n" for n in range(480))
    drop_files(page, {"dozen.csv": f"a rather long name for a number,kind\n{rows}"})
    expect(total_of(page)).to_have_text("120")
    root, last = node(page, "480 rows"), node(page, "class number 11")
    expect(root).to_be_in_viewport()
    assert root.locator("text").first.bounding_box()["height"] >= 11
    matrix_of(page).get_by_role("row", name="class number 11 0").get_by_role("button").click()
    expect(last).to_contain_text("10 selected")
    assert axe(page) == []

    page.set_viewport_size({"width": 360, "height": 740})
    expect(page.locator(".tree-overview")).to_be_visible()
    press(page, "Fit the whole tree")
    expect(page.locator(".tree-overview")).to_be_hidden()
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    page.set_viewport_size({"width": 1280, "height": 800})


def test_a_refused_file_can_be_read_another_way(page, axe):
    drop_files(page, {"unmarked.csv": PLANTED.encode("utf-16-le").decode("ascii")})
    press(page, "Read it another way")
    page.get_by_label("Encoding").select_option("utf_16_le")
    assert axe(page) == []
    press(page, "Try again")
    expect(page.get_by_role("heading", level=1)).to_have_text("unmarked.csv")
    assert len(finished_tree(page)) == 5
    expect(page.get_by_role("alert")).to_be_hidden()


def test_scores_come_from_folds_or_a_test_file(page, planted):
    unfold(page, "Hold-out")
    page.get_by_label("Test on").select_option("folds")
    expect(total_of(page)).to_have_text("240")
    page.get_by_label("Test on").select_option("test")
    content = b"fate,weight,colour\nsold,9,red\nsold,1,red\nkept,9,blue\n"
    test_file = {"name": "later.csv", "mimeType": "text/csv", "buffer": content}
    page.get_by_label("Open a test file").set_input_files(test_file)
    expect(page.get_by_role("region", name="Score")).to_contain_text("2 of 3 unseen rows")


def test_a_fault_is_named_and_the_result_stays(page, planted):
    before = finished_tree(page)
    drop_files(page, {"short.csv": "a,b,c\n1,2,x\n3,4,y\n5,y\n7,8,x\n"})
    expect(page.get_by_role("alert")).to_contain_text(re.compile(r"short\.csv.*line 4", re.I))
    assert finished_tree(page) == before
    expect(total_of(page)).to_have_text("60")

    unfold(page, "Advanced")
    page.get_by_label("Most levels").fill("two")
    expect(page.get_by_text("Enter a number.")).to_be_visible()
    page.get_by_label("Most levels").fill("0")
    expect(page.get_by_text("The settings allow no questions.")).to_be_visible()
    press(page, "Back to the defaults")
    assert finished_tree(page) == before


def test_pasted_cells_stay_text_on_a_phone(page):
    markup = "<img src=x onerror=alert(1)> and a name far too long for any narrow column"
    page.set_viewport_size({"width": 360, "height": 740})
    page.evaluate(PASTE, PLANTED.replace(",", "\t").replace("sold", markup))
    expect(node(page, markup)).to_be_visible()
    expect(matrix_of(page)).to_contain_text(markup)
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    page.set_viewport_size({"width": 1280, "height": 800})


def test_a_poor_last_column_leads_to_choosing_the_target(page, planted, examples):
    unfold(page, "Advanced")
    page.get_by_label("Effort").fill("0")
    open_file(page, examples / "titanic.csv")
    expect(page.get_by_text("Predicting Embarked, the last column")).to_be_visible()
    press(page, "Survived")
    expect(node(page, "Sex, 891 rows")).to_be_visible()
    page.get_by_label("Target").select_option("Fare")
    expect(page.get_by_role("alert")).to_contain_text("Fare")
    expect(page.get_by_label("Target")).to_have_value("Survived")


def test_a_search_stops_goes_on_and_gives_way_to_a_new_file(page, planted, examples):
    unfold(page, "Advanced")
    page.get_by_label("Effort").fill("")
    open_file(page, examples / "chess-endgame.csv")
    expect(node(page, "3,196 rows")).to_be_visible()
    expect(tree_of(page)).to_have_attribute("aria-busy", "true")
    press(page, "Stop")
    assert len(finished_tree(page)) > 20
    expect(page.get_by_role("button", name="Search longer")).to_be_focused()
    page.keyboard.press("Enter")
    expect(tree_of(page)).to_have_attribute("aria-busy", "true")

    drop_files(page, {"instead.csv": PLANTED})
    expect(total_of(page)).to_have_text("60")
    assert len(finished_tree(page)) == 5
