import re
import zipfile

import pytest
from playwright.sync_api import expect

from e2e.steps import finished_tree, press, tree_of
from shortleaf import read_table
from shortleaf.experiments.coursework import course_files
from shortleaf.gain.growth import grow
from shortleaf.gain.pruning import prune
from shortleaf.gain.text import before_and_after
from shortleaf.model.settings import Settings


@pytest.fixture(scope="module")
def table(examples):
    return read_table(examples / "house-votes-84.csv")


@pytest.fixture(scope="module")
def grown(table):
    return grow(table, Settings(method="gain"))


@pytest.fixture(scope="module")
def page(visitor, site):
    with visitor(permissions=["clipboard-read", "clipboard-write"]) as page:
        page.goto(f"{site}#example=house-votes-84")
        page.get_by_label("Method").select_option("gain")
        yield page


def slide_to(page, stop):
    """The first stops are a tenth apart."""
    page.get_by_role("slider", name="Prune value").fill(str(stop))
    panel = page.get_by_role("region", name="Pruning")
    expect(panel).to_have_attribute("aria-busy", "false")
    return panel


def test_the_slider_prunes_the_tree_and_agrees_with_the_scores(page, grown, axe):
    for stop in (0, 13):
        panel, pruned = slide_to(page, stop), prune(grown, stop / 10)
        expect(tree_of(page).get_by_role("treeitem")).to_have_count(pruned.n_nodes)
        expect(panel).to_contain_text(f"Keeps {pruned.n_leaves} of {grown.n_leaves} leaves.")
    error = float(re.search(r"Held-out error ([\d.]+)%", panel.inner_text())[1])
    expect(page.get_by_text(f"{100 - error:.1f}%").first).to_be_visible()
    expect(panel.get_by_role("img", name="against the prune value")).to_have_count(2)
    assert "penalty=1.3" in page.url
    assert axe(page) == []


def test_quick_keys_end_at_the_last_value(page):
    slide_to(page, 5)
    slider = page.get_by_role("slider", name="Prune value")
    for key in ("ArrowRight", "Home", "ArrowRight", "End"):
        slider.press(key)
    expect(tree_of(page).get_by_role("treeitem")).to_have_count(1)
    assert len(finished_tree(page)) == 1


def test_what_was_cut_is_faded_in_the_grown_tree(page, grown):
    slide_to(page, 13)
    press(page, "What was cut")
    whole = page.get_by_role("tree", name="The tree before pruning")
    expect(whole.get_by_role("treeitem")).to_have_count(grown.n_nodes)
    expect(whole.locator(".tree-node:not(.dimmed)")).to_have_count(prune(grown, 1.3).n_nodes)
    press(page, "Close")


def test_the_assignments_text_and_files_are_the_command_lines(page, table, grown):
    slide_to(page, 13)
    press(page, "Assignment")
    press(page, "Copy")
    expect(page.get_by_role("button", name="Copied")).to_be_visible()
    lines = before_and_after(grown, prune(grown, 1.3), table.columns, 1.3)
    assert page.evaluate("() => navigator.clipboard.readText()").splitlines() == list(lines)
    with page.expect_download() as download:
        press(page, "Download course files")
    with zipfile.ZipFile(download.value.path()) as archive:
        files = {name: archive.read(name).decode() for name in archive.namelist()}
    assert files == dict(course_files(table, "house-votes-84"))
    press(page, "Close")
