"""The page's part of bench.wide: each feature by the wall clock, from the action to its result."""

import time
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import Locator, Page

from bench.page import loaded, when
from e2e.browsers import built_site, chromium
from e2e.hosting import Host, serving
from e2e.steps import open_file
from shortleaf.model.settings import CHOICES

_PAINTED = "() => new Promise((done) => requestAnimationFrame(() => setTimeout(done)))"


def actions(page: Page, table: Path, workbook: Path) -> Iterator[tuple[str, Callable[[], object]]]:
    """In the order of a visit, with the largest tree last. Steps with no name are not timed."""

    def draw(path: Path) -> None:
        open_file(page, path)
        when(page, "tree", since="change")

    def score(method: str) -> None:
        page.get_by_label("Method").select_option(method)
        page.locator("[role=tree][aria-busy=true]").wait_for()
        page.locator("[role=tree][aria-busy=false]").wait_for()
        page.get_by_role("table", name="Confusion matrix").wait_for()

    def show(view: str, sign: Locator) -> None:
        page.get_by_role("tab", name=view).click()
        sign.first.wait_for()

    def save(button: str) -> None:
        with page.expect_download():
            page.get_by_role("button", name=button, exact=True).click()

    def predict_file() -> None:
        page.get_by_label("Choose a file to predict").set_input_files(table)
        save("Download predictions")

    yield "Workbook to first tree", partial(draw, workbook)
    yield "", partial(when, page, "matrix")
    yield "CSV to first tree", partial(draw, table)
    yield "Then mdl, with its matrix", partial(when, page, "matrix")
    # A PNG of the larger trees would be refused as unreadable.
    yield "", partial(show, "Export", page.get_by_role("region", name="Exported text"))
    yield "Export: PNG of that tree", partial(save, "PNG")
    yield "", partial(show, "Tree", page.get_by_role("treeitem"))
    for method in [*(name for name in CHOICES["method"] if name not in ("mdl", "gain")), "gain"]:
        yield f"Fit and score: {method}", partial(score, method)
    views = {
        "Scatter": page.locator("canvas"),
        "Data": page.get_by_role("columnheader", name="c0"),
        "Plan": page.get_by_role("table", name="Planners compared"),
        "Tree": page.get_by_role("treeitem"),
        "Predict": page.get_by_role("tree", name="The case's path"),
    }
    for view, sign in views.items():
        yield f"Draw: {view}", partial(show, view, sign)
    yield "Predict: file to CSV", predict_file
    yield "Draw: Export", partial(show, "Export", page.get_by_role("region", name="Exported text"))
    for button in ("Model file", "SVG", "HTML"):
        yield f"Export: {button}", partial(save, button)


def measure_page(table: bytes, workbook: bytes, effort: float) -> dict[str, list[float | None]]:
    found: dict[str, list[float | None]] = {}
    with (
        built_site(draft=False) as site,
        serving(Host(site)) as host,
        chromium() as browser,
        TemporaryDirectory() as scratch,
        loaded(browser, f"{host.url}#effort={effort}") as page,
    ):
        paths = Path(scratch, "t.csv"), Path(scratch, "t.xlsx")
        for path, content in zip(paths, (table, workbook), strict=True):
            path.write_bytes(content)
        for name, act in actions(page, *paths):
            start = time.perf_counter()
            act()
            page.evaluate(_PAINTED)
            if name:
                found[name] = [time.perf_counter() - start, None]
    return found
