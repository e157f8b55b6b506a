"""Work survives a reload, a lost network and a new release, until the user clears it."""

import re
import shutil

import openpyxl
from playwright.sync_api import expect

from e2e.hosting import Host, serving
from e2e.steps import finished_tree, open_file, press, tree_of, wait_for_python

STORED_FILES = """async () => {
  const [{ name }] = await indexedDB.databases();
  const answer = (asked) => new Promise((done) => (asked.onsuccess = () => done(asked.result)));
  const database = await answer(indexedDB.open(name));
  return answer(database.transaction("files").objectStore("files").count());
}"""


def test_own_work_is_kept_until_it_is_cleared(page, site, examples):
    page.goto(site)
    open_file(page, examples / "iris.csv")
    page.get_by_label("Method").select_option("gain")
    expect(page).to_have_url(f"{site}#v=2&method=gain")
    before = finished_tree(page)

    page.reload()
    assert finished_tree(page) == before
    page.goto("about:blank")
    page.goto(site)
    assert finished_tree(page) == before

    page.goto("about:blank")
    page.goto(f"{site}#example=weather")
    expect(page).to_have_title(re.compile("Weather"))

    assert page.evaluate(STORED_FILES) == 1
    press(page, "Share")
    press(page, "Clear saved work")
    expect(page.get_by_text("are cleared from this browser")).to_be_visible()
    expect(tree_of(page)).to_be_hidden()
    assert page.evaluate(STORED_FILES) == 0
    assert page.evaluate("localStorage.length") == 0
    assert page.url == site


def test_one_visit_is_enough_and_a_new_release_shows_at_once(new_page, site_folder, tmp_path):
    book = openpyxl.Workbook()
    for row in [("sky", "ground"), *[("clear", "dry"), ("grey", "wet")] * 10]:
        book.active.append(row)
    book.save(tmp_path / "days.xlsx")
    folder = shutil.copytree(site_folder, tmp_path / "site")
    page = new_page(service_workers="allow")

    with serving(Host(folder)) as host:
        page.goto(f"{host.url}#effort=0")
        page.wait_for_function("() => navigator.serviceWorker.controller")
        assert sum("wasm.bin" in path for path in host.requests) == 1

        host.refuse = ""
        page.context.new_cdp_session(page).send("Network.clearBrowserCache")
        page.goto("about:blank")
        page.goto(f"{host.url}#example=weather")
        assert finished_tree(page)
        open_file(page, tmp_path / "days.xlsx")
        expect(tree_of(page)).to_contain_text("sky")

        host.refuse = None
        for name, old, new in [
            ("index.html", "<html", "<html data-release='next'"),
            ("service-worker.js", 'RELEASE = "', 'RELEASE = "next-'),
        ]:
            text = (folder / name).read_text(encoding="utf-8")
            (folder / name).write_text(text.replace(old, new), encoding="utf-8")
        page.reload()
        expect(page.locator("html")).to_have_attribute("data-release", "next")
        page.evaluate("""async () => {
          const registration = await navigator.serviceWorker.ready;
          await registration.update();
          while (!registration.waiting) await new Promise((done) => setTimeout(done, 50));
        }""")

        host.refuse = ""
        page.reload()
        expect(page.locator("html")).to_have_attribute("data-release", "next")
        wait_for_python(page)
        assert sum("wasm.bin" in path for path in host.requests) == 1
