import pytest
from playwright.sync_api import expect

from e2e.steps import press
from shortleaf import read_table
from shortleaf.guessing import plan
from shortleaf.guessing.checklist import checklist
from shortleaf.model.settings import Settings
from shortleaf.training import fit


@pytest.fixture(scope="module")
def model(examples):
    return fit(read_table(examples / "iris.csv"), Settings(method="gain"))


@pytest.fixture(scope="module")
def page(visitor, site):
    with visitor() as page:
        page.goto(f"{site}#example=iris&method=gain")
        page.get_by_role("tab", name="Plan").click()
        yield page


@pytest.fixture(autouse=True)
def unit_costs(page):
    yield
    for field in page.get_by_role("group", name="Cost of each test").get_by_role("textbox").all():
        field.fill("1")


def price_checks(page, text):
    page.get_by_label("Price of a check").fill(text)
    expect(page.locator(".plan")).to_have_attribute("aria-busy", "false")


def cells_of(page, planner):
    table = page.get_by_role("table", name="Planners compared")
    return table.get_by_role("row", name=planner).get_by_role("cell")


def test_checks_are_not_free_by_default_and_dear_ones_leave_the_plain_tree(page):
    price_checks(page, "")
    field = page.get_by_label("Price of a check")
    expect(field).to_have_attribute("placeholder", "1, as the average test")
    price_checks(page, "4")
    expect(page.get_by_text("Use the plain tree.")).to_be_visible()
    page.get_by_role("button", name="Try checks at").click()
    expect(cells_of(page, "Exact").first).not_to_have_text("0")


def test_costs_change_the_plans_which_are_marked_and_measured(page, model, axe):
    asked = int(model.tree.column[0])
    cost = page.get_by_role("group", name="Cost of each test").get_by_label(
        model.columns[asked].name
    )
    cost.fill("3")
    price_checks(page, "0.1")
    costs = [3 if column == asked else 1 for column in range(len(model.columns))]
    for label, method in [("Threshold",) * 2, ("Bottom-up",) * 2, ("Exact", "optimal")]:
        made = plan(model.tree, method.lower(), costs=costs, check=0.1)
        expect(cells_of(page, label).nth(1)).to_have_text(f"{made.cost:.2f}")
        expect(cells_of(page, label).nth(3)).to_contain_text("%")
    expect(page.locator(".plan-tree .dashed")).to_have_count(made.n_guesses)
    expect(page.get_by_text("150 held-out rows, by planning for 5 separate trees")).to_be_visible()
    expect(page.get_by_role("img", name="gain against the threshold")).to_be_visible()
    assert axe(page) == []


def test_one_case_goes_through_guess_failure_and_restart(page):
    price_checks(page, "0.1")
    expect(page.get_by_role("region", name="One case")).to_have_attribute("aria-busy", "false")
    press(page, "Follow a case")
    while not page.get_by_role("button", name="Start again").is_visible():
        press(page, "Next step")
    moves = page.get_by_role("list", name="Moves so far").get_by_role("listitem")
    verbs = " ".join(move.split()[0] for move in moves.all_text_contents())
    assert "Skip Check Restart Test" in verbs
    expect(page.get_by_text("This case cost")).to_be_visible()


def test_the_checklist_prints_and_downloads(page, model):
    price_checks(page, "0.1")
    expected = checklist(plan(model.tree, check=0.1), model)
    with page.expect_download() as download:
        press(page, "Download")
    assert download.value.path().read_text("utf-8") == expected.text()
    press(page, "Print")
    paper = page.frame_locator("iframe").locator("body")
    expect(paper).to_contain_text(expected.steps[0].action)
