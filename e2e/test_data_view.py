"""Files of each kind open on the page, and the data view shows and changes how they are read."""

import pytest
from playwright.sync_api import expect

from e2e.steps import drop_files, finished_tree, press, tree_of
from tests.data.reading_kit import as_files, xlsx


@pytest.fixture(scope="module")
def page(visitor, site):
    """One page for all, since Python takes seconds to start."""
    with visitor() as page:
        page.goto(site)
        yield page


def open_data(page, files, pane):
    chosen = [{"name": n, "mimeType": "", "buffer": data} for n, data in as_files(files).items()]
    page.get_by_label("Open a data file").first.set_input_files(chosen)
    expect(page.get_by_text(next(iter(files)), exact=True).first).to_be_visible()
    finished_tree(page)
    show(page, pane)


def show(page, pane):
    page.get_by_role("tab", name="Data").click()
    page.get_by_role("radio", name=pane).check(force=True)


def summary(page):
    return page.locator(".data-view").get_by_role("status")


def card(page, name):
    columns = page.get_by_role("list", name="Columns").locator("> li")
    return columns.filter(has=page.get_by_text(name, exact=True))


def test_the_preview_reaches_every_cell_and_follows_the_selection(page, axe):
    names = ["x", *(f"c{at}" for at in range(30)), "class"]
    rows = [
        [n % 10, *[0] * 29, f"<b>{n % 7}", "low" if n % 10 < 3 else "high"] for n in range(3000)
    ]
    text = "\n".join(",".join(map(str, row)) for row in [names, *rows])
    open_data(page, {"long.csv": text}, "Rows")
    table = page.get_by_role("table", name="Data")
    expect(table.get_by_role("rowheader").first).to_have_text("2")
    expect(table.get_by_role("img", name="Distribution: 0 to 9")).to_be_visible()
    assert table.get_by_role("cell").count() < 300
    assert axe(page) == []

    page.get_by_label("Rows of the file").evaluate("view => view.scrollTo(1e9, 1e9)")
    last = table.get_by_role("row").last
    expect(last.get_by_role("rowheader")).to_have_text("3001")
    expect(last.get_by_role("cell", name="<b>3")).to_be_in_viewport(ratio=0.9)
    expect(last.get_by_role("cell").last).to_have_text("high")

    page.get_by_role("tab", name="Tree").click()
    tree_of(page).get_by_role("treeitem").nth(1).click()
    show(page, "Rows")
    expect(summary(page)).to_have_text("900 of 3,000 rows selected")
    expect(table.get_by_role("rowheader").nth(3)).to_have_text("12")
    press(page, "Show all")
    expect(table.get_by_role("rowheader").nth(3)).to_have_text("5")


def test_switches_overrule_each_decision(page, axe):
    rows = [
        f"{n + 1};0{1 + n % 3}/0{3 - n % 3}/2024;{n % 4};{'NA' if n % 2 else 'EU'};{'ab'[n % 2]}"
        for n in range(24)
    ]
    open_data(page, {"odd.csv": "\n".join(["n;day;code;area;class", *rows])}, "Columns")
    expect(summary(page)).to_have_text("24 rows, 5 columns, 2 left out")
    expect(card(page, "n")).to_contain_text("Left out, since it numbers the rows")
    assert axe(page) == []

    press(page, "Day first")
    expect(card(page, "day").get_by_role("img")).to_have_accessible_name(
        "Distribution: 2024-01-03 to 2024-03-01"
    )
    page.get_by_label("Use n", exact=True).check()
    page.get_by_label("Type of code").select_option("Category")
    expect(card(page, "code")).to_contain_text("4 categories")
    expect(summary(page)).to_have_text("24 rows, 5 columns")

    expect(card(page, "area")).to_contain_text("1 category, 12 missing")
    page.get_by_text("How the file is read").click()
    page.get_by_label("Not missing").fill("NA")
    expect(card(page, "area")).to_contain_text("2 categories, none missing")
    page.get_by_label("Header row").select_option("None")
    expect(summary(page)).to_contain_text("25 rows")
    expect(card(page, "column 5")).to_contain_text("3 classes")


def test_a_workbook_opens_at_its_table_and_offers_its_sheets(page):
    rows = [["size", "town", "class"], *([n % 5 + 0.5, "Köln", "pq"[n % 2]] for n in range(10))]
    book = xlsx({"Notes": [["Read me"]], "2023": rows, "2024": rows + rows[1:]})
    open_data(page, {"book.xlsx": book}, "Rows")
    expect(summary(page)).to_have_text("10 rows, 3 columns")
    expect(page.get_by_role("cell", name="Köln").first).to_be_visible()
    page.get_by_label("Sheet").select_option("2024")
    expect(summary(page)).to_have_text("20 rows, 3 columns")


def test_names_data_and_test_are_dropped_together(page):
    files = {
        "golf.test": "sunny, 1, play.\nrain, 2, play.\nrain, 3, stay.\n",
        "golf.names": "play, stay.\noutlook: sunny, rain.\nheat: continuous.\n",
        "golf.data": "sunny, 20, play\nrain, 20, stay\n" * 10,
    }
    drop_files(page, files)
    expect(tree_of(page)).to_contain_text("outlook")
    show(page, "Columns")
    expect(summary(page)).to_have_text("20 rows, 3 columns")
    expect(page.locator(".data-view")).to_contain_text("is the test file: 3 rows")
    expect(
        page.get_by_role("table", name="Confusion matrix").get_by_role("cell").last
    ).to_have_text("3")


def test_a_damaged_file_is_named_and_the_open_table_stays(page):
    open_data(page, {"good.csv": "x,class\n1,p\n2,q\n"}, "Rows")
    drop_files(page, {"bad.csv": "x,y,class\n1,2,p\n3,q\n4,5,p\n"})
    expect(page.get_by_role("alert")).to_contain_text("bad.csv, line 3")
    expect(summary(page)).to_have_text("2 rows, 2 columns")
