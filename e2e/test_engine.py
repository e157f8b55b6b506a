"""The worker: bound by the page's policy, and replaced when it fails."""

import pytest
from playwright.sync_api import expect

from e2e.hosting import Host, serving
from e2e.steps import finished_tree, open_file, press, tree_of, wait_for_python

TRY_FETCH = "url => fetch(url, { mode: 'no-cors' }).then(() => 'sent', () => 'blocked')"


def test_neither_page_nor_worker_reaches_another_origin(page, site, tmp_path):
    with serving(Host(tmp_path)) as other:
        page.goto(site)
        wait_for_python(page)
        for scope in [page, page.workers[0]]:
            assert scope.evaluate(TRY_FETCH, site) == "sent"
            assert scope.evaluate(TRY_FETCH, other.url) == "blocked"
        assert other.requests == []
        page.goto(other.url)
        assert other.requests, "the other server could not have been reached anyway"


def test_an_example_shows_before_python_has_loaded(page, site_folder):
    if not any(site_folder.glob("assets/penguins-*.json")):
        pytest.skip("a draft build solves no examples")
    with serving(Host(site_folder)) as host:
        host.refuse = "runtime-"
        page.goto(f"{host.url}#example=penguins")
        solved = finished_tree(page)
        expect(page.get_by_role("table", name="Confusion matrix")).to_be_visible()

        host.refuse = None
        press(page, "Try again")
        open_file(page, next(site_folder.glob("assets/penguins-*.csv")))
        page.get_by_role("heading", name="penguins-").wait_for()
        assert finished_tree(page) == solved


def test_a_failed_download_and_a_dead_worker_lose_nothing(page, site_folder, examples):
    with serving(Host(site_folder)) as host:
        host.refuse = "packages.bin"
        page.goto(f"{host.url}#effort=")
        open_file(page, examples / "credit-a.csv")
        alert = page.get_by_role("alert")
        expect(alert).to_contain_text("could not be downloaded")
        host.refuse = None
        press(page, "Try again")
        expect(tree_of(page)).to_have_attribute("aria-busy", "true")

        def kill_worker():
            with page.expect_worker():
                page.workers[-1].evaluate("setTimeout(close)")
            wait_for_python(page)

        kill_worker()
        expect(alert).to_contain_text("started again")
        expect(tree_of(page)).to_have_attribute("aria-busy", "true")

        kill_worker()
        assert finished_tree(page), "a second death waits for the user, with the tree on screen"
        press(page, "Try again")
        expect(tree_of(page)).to_have_attribute("aria-busy", "true")
        page.get_by_label("Method").select_option("gain")
        expect(page.get_by_role("table", name="Confusion matrix")).to_be_visible()
        expect(alert).to_be_hidden()
