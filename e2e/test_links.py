"""Links and history. A test boots Python only where it needs a second machine or a reload."""

import re
import shutil
from pathlib import Path

import pytest
from playwright.sync_api import expect

from e2e.hosting import Host, serving
from e2e.steps import finished_tree, open_file, press, tree_of

VERSION_1 = (Path(__file__).parent / "fixtures" / "link-v1.txt").read_text().strip()


@pytest.fixture(scope="module")
def course(site_folder, examples, tmp_path_factory):
    """A lecturer's copy of the site, with a file of their own."""
    folder = tmp_path_factory.mktemp("course")
    shutil.copytree(site_folder, folder, dirs_exist_ok=True)
    shutil.copy(examples / "penguins.csv", folder / "week 3.csv")
    with serving(Host(folder)) as host:
        yield host.url


@pytest.fixture(scope="module")
def reader(visitor, course):
    """Someone on another machine. Each link that they follow stays in one tab."""
    with visitor() as page:
        page.goto(course)
        yield page


def follow(reader, course, fragment, title):
    reader.goto(course + fragment)
    expect(reader).to_have_title(re.compile(title))
    return finished_tree(reader)


def fragment_of(page):
    return "#" + page.url.partition("#")[2]


def test_shared_links_give_the_same_tree_and_no_rows_unasked(page, site, reader, course, examples):
    page.goto(f"{site}#example=credit-a&effort=20&seed=3")
    expect(page.get_by_role("progressbar", name="Searching")).to_have_attribute(
        "aria-valuenow", re.compile("[1-9]")
    )
    press(page, "Stop")
    expect(page).to_have_url(re.compile(r"seed=3&work=[1-9]"))
    stopped = finished_tree(page)
    press(page, "Share")
    expect(page.get_by_label("Link", exact=True)).to_have_value(page.url)
    assert follow(reader, course, fragment_of(page), "Credit") == stopped

    page.goto(f"{site}#effort=0")
    expect(tree_of(page)).to_be_hidden()
    page.keyboard.press("Escape")
    open_file(page, examples / "iris.csv")
    page.get_by_label("Target").select_option("species")
    own = finished_tree(page)
    press(page, "Share")
    assert fragment_of(page) == "#v=2&effort=0"
    page.get_by_label("Include my data").check()
    assert follow(reader, course, fragment_of(page), "iris.csv") == own
    page.get_by_label("Include my data").uncheck()
    assert fragment_of(page) == "#v=2&effort=0"


def test_a_table_too_large_for_a_link_is_not_offered(reader, course, tmp_path, axe):
    rows = "".join(f"{n * n * 7919 % 1_000_003},{'ab'[n % 2]}\n" for n in range(25_000))
    (tmp_path / "large.csv").write_text("x,y\n" + rows)
    reader.goto(f"{course}#max_depth=0")
    expect(tree_of(reader)).to_be_hidden()
    open_file(reader, tmp_path / "large.csv")
    finished_tree(reader)
    press(reader, "Share")
    expect(reader.get_by_role("dialog")).to_contain_text("too large for a link")
    expect(reader.get_by_label("Include my data")).to_be_disabled()
    assert axe(reader) == []
    press(reader, "Close")


def test_a_link_of_version_1_opens(reader, course):
    _, clear, grey = follow(reader, course, VERSION_1, "days.csv")
    assert re.search("clear.*dry", clear)
    assert re.search("grey.*wet", grey)
    expect(reader.get_by_label("Method")).to_have_value("errors")
    expect(reader.get_by_role("radio", name="Outline")).to_be_checked()
    expect(reader.get_by_role("table", name="Confusion matrix")).to_contain_text("24")


def test_a_link_of_version_1_gives_the_tree_that_it_gave_then(reader, course, examples):
    follow(reader, course, "#v=1&example=house-votes-84&seed=1", "[Vv]otes")
    expect(reader.get_by_role("main")).to_contain_text("123.1")
    expect(reader).to_have_url(re.compile("#v=2&example=house-votes-84&edition=1&seed=1$"))
    open_file(reader, examples / "iris.csv")
    expect(reader).to_have_url(re.compile("#v=2&seed=1$"))
    finished_tree(reader)


def test_a_link_opens_a_file_of_the_site(reader, course):
    follow(reader, course, "#file=week+3.csv&target=island&effort=0", "week 3.csv")
    expect(reader.get_by_label("Target")).to_have_value("island")


def test_back_and_forward(reader, course):
    follow(reader, course, "#example=weather", "Weather")
    method = reader.get_by_label("Method")
    method.select_option("mdl")
    expect(reader).to_have_url(re.compile("method=mdl"))
    data = reader.get_by_role("tab", name="Data")
    data.click()
    expect(reader).to_have_url(re.compile("view=data"))

    reader.go_back()
    expect(data).to_have_attribute("aria-selected", "false")
    expect(method).to_have_value("mdl")
    reader.go_back()
    expect(method).to_have_value("gain")
    reader.go_forward()
    expect(method).to_have_value("mdl")
    reader.go_forward()
    expect(data).to_have_attribute("aria-selected", "true")


def test_a_lesson_s_link_keeps_its_state(reader, course):
    reader.goto(f"{course}#lesson=")
    reader.locator("main a[href*='lesson=']").first.click()
    expect(reader.get_by_role("figure", name="Lesson picture")).to_be_visible()
    plain, present = reader.url, reader.get_by_role("button", name="Present")
    present.click()
    expect(reader).to_have_url(re.compile(r"x\.lesson\."))
    presenting = reader.url
    reader.goto(plain)
    expect(present).to_have_attribute("aria-pressed", "false")
    reader.goto(presenting)
    expect(present).to_have_attribute("aria-pressed", "true")


def test_a_bad_link_gets_a_message_and_the_work_stays(reader, course):
    before = follow(reader, course, "#example=weather", "Weather")
    for fragment, message in [
        (VERSION_1[:-9], "cut short"),
        ("#v=99", "newer version"),
        ("#example=nothing", "no example named"),
        ("#example=iris&max_depth=-1", "max_depth"),
        ("#example=iris&read=%7B%22types%22%3A7%7D", "column's type"),
        ("#file=absent.csv", "could not be downloaded"),
        ("#file=data:,x", "only files on this site"),
        ("#stored=1-1", "no longer kept"),
    ]:
        reader.goto(course + fragment)
        expect(reader.get_by_role("alert")).to_contain_text(message)
        assert finished_tree(reader) == before
