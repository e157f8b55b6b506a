"""The page in Chromium: start-up, first tree, search, Stop, and a large table."""

import shutil
import statistics
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import numpy as np
from playwright.sync_api import Browser, Page

from bench.harness import EXAMPLES, ROOT, print_table, verdict
from e2e.browsers import built_site, chromium
from e2e.hosting import Host, serving
from e2e.steps import open_file

Row = tuple[str, str, str, str]

FILES = {"penguins": None, "titanic": "Survived", "credit-a": None, "chess-endgame": None}
VIEWS = ["Scatter", "Data", "Predict", "Compare", "Plan", "Export", "Tree"]
REPEATS = 3

# Times come from the page's own clock, so they do not include the driver's delays.
WATCH = """
window.seen = {};
window.longestTask = 0;
const has = (selector) => document.querySelector(selector);
const drawn = () => has("[role=tree]")?.textContent;
let earlierTree;
const SIGNS = {
  python: () => has("html[data-engine=ready]"),
  tree: () => has("[role=treeitem]") && drawn() !== earlierTree,
  searching: () => seen.tree && has("[role=tree][aria-busy=true]"),
  ended: () => seen.tree && has("[role=tree][aria-busy=false]"),
  matrix: () => seen.ended && has("table[aria-label='Confusion matrix']"),
};
new MutationObserver(() => {
  for (const [name, sign] of Object.entries(SIGNS)) {
    if (!seen[name] && sign()) seen[name] = performance.now();
  }
}).observe(document, { subtree: true, childList: true, attributes: true, characterData: true });
addEventListener("change", () => {
  earlierTree = drawn();
  seen = { change: performance.now() };
}, true);
addEventListener("click", () => (seen = { click: performance.now() }), true);
new PerformanceObserver((list) => {
  for (const mark of list.getEntries()) seen[mark.name] = mark.startTime;
}).observe({ type: "mark" });
new PerformanceObserver((list) => {
  longestTask = Math.max(longestTask, ...list.getEntries().map((task) => task.duration));
}).observe({ type: "longtask" });
"""

STOCK_WORKER = """
import { loadPyodide } from "./pyodide.mjs";
const pyodide = await loadPyodide();
await pyodide.loadPackage(new URL("%s", location).href);
await pyodide.pyimport("micropip").install(new URL("%s", location).href);
pyodide.pyimport("numpy");
postMessage("ready");
"""
STOCK_PAGE = """<script>
new Worker("worker.js", { type: "module" }).onmessage = () => (seen.python = performance.now());
</script>"""


class SlowHost(Host):
    """All connections share one line of 20 Mbit/s, with 40 ms before each answer."""

    free_at = 0.0

    def process_request_thread(self, request: Any, client_address: Any) -> None:
        time.sleep(0.04)
        super().process_request_thread(request, client_address)

    def send(self, chunk: bytes, write: Any) -> None:
        now = time.monotonic()
        self.free_at = due = max(self.free_at, now) + len(chunk) * 8 / 20e6
        time.sleep(due - now)
        super().send(chunk, write)


@contextmanager
def new_page(browser: Browser) -> Iterator[Page]:
    with browser.new_context(viewport={"width": 1280, "height": 800}) as context:
        context.set_default_timeout(300_000)
        context.add_init_script(WATCH)
        yield context.new_page()


def when(page: Page, sign: str, since: str | None = None) -> float:
    page.wait_for_function(f"() => seen.{sign}", polling=100)
    return float(page.evaluate(f"() => seen.{sign} - (seen.{since} ?? 0)")) / 1000


def at_most(name: str, value: float, limit: float, unit: str = "s") -> Row:
    return name, f"{value:.3g} {unit}", f"≤ {limit:g} {unit}", verdict(value <= limit)


def noted(name: str, seconds: float) -> Row:
    return name, f"{seconds:.3g} s", "", ""


def cold_visit(browser: Browser, site: Path) -> Iterator[Row]:
    with serving(SlowHost(site)) as host, new_page(browser) as page:
        page.goto(f"{host.url}#example=chess-endgame")
        yield at_most("Cold visit at 20 Mbit/s: the largest example's tree", when(page, "tree"), 1)
        yield noted("Cold visit at 20 Mbit/s: Python ready", when(page, "python"))
        sent = host.bytes_sent / 1e6
        yield at_most("Sent by then, by a host that does not compress", sent, 11, "MB")
        page.wait_for_function("() => navigator.serviceWorker.controller", polling=100)
        yield (
            "Sent once the site is kept for offline use",
            f"{host.bytes_sent / 1e6:.3g} MB",
            "",
            "",
        )


def warm_start(browser: Browser, site: Path, scratch: Path) -> Iterator[Row]:
    stock = shutil.copytree(ROOT / "node_modules" / "pyodide", scratch / "stock")
    wheels = [max(ROOT.glob(f".cache/wheels-*/{name}-*.whl")) for name in ("micropip", "numpy")]
    for wheel in wheels:
        shutil.copy(wheel, stock)
    (stock / "worker.js").write_text(STOCK_WORKER % tuple(wheel.name for wheel in wheels))
    (stock / "index.html").write_text(STOCK_PAGE)

    with serving(Host(site)) as ours, serving(Host(stock)) as theirs, new_page(browser) as page:
        starts = []
        for _ in range(1 + REPEATS):
            page.goto(ours.url)
            own = when(page, "python"), when(page, "rehearsed")
            page.goto(theirs.url)
            starts.append((*own, when(page, "python")))
    quick, whole, slow = map(statistics.median, zip(*starts[1:], strict=True))
    yield noted("Warm start: the page, Python and NumPy", quick)
    yield noted("Warm start: those, the engine's modules and a first fit", whole)
    yield noted("Warm start: stock Pyodide, and NumPy through micropip", slow)
    yield "Warm start: speed-up", f"{slow / quick:.1f}×", "≥ 3×", verdict(slow >= 3 * quick)


@contextmanager
def loaded(browser: Browser, address: str) -> Iterator[Page]:
    """A page whose engine has just loaded and has yet to see a table."""
    with new_page(browser) as page:
        page.goto(address)
        when(page, "rehearsed")
        yield page


def searches(browser: Browser, url: str) -> Iterator[Row]:
    for name, target in FILES.items():
        with loaded(browser, url) as page:
            open_file(page, EXAMPLES / f"{name}.csv")
            first = when(page, "tree", since="change")
            if target:
                when(page, "matrix")
                page.get_by_label("Target").select_option(target)
                first = max(first, when(page, "tree", since="change"))
            yield at_most(f"{name}: first tree, from the file", first, 0.3)
            yield at_most(f"{name}: default search", when(page, "ended", since="change"), 3)
            yield noted(f"{name}: confusion matrix", when(page, "matrix", since="change"))


def stops(browser: Browser, url: str) -> Iterator[Row]:
    with loaded(browser, f"{url}#effort=") as page:
        open_file(page, EXAMPLES / "chess-endgame.csv")
        delays = []
        for turn in range(5):
            when(page, "searching")
            page.wait_for_timeout(1000 + 130 * turn)
            page.get_by_role("button", name="Stop", exact=True).click()
            delays.append(when(page, "ended", since="click"))
            page.get_by_role("button", name="Search longer").click()
    yield at_most("Stop, until the best tree is shown (worst of 5)", max(delays), 0.1)


def large_table(browser: Browser, url: str, scratch: Path) -> Iterator[Row]:
    random = np.random.default_rng(0)
    values = random.normal(size=(100_000, 10)).round(3)
    labels = values[:, 0] + values[:, 1] * values[:, 2] + random.normal(size=len(values)) > 0
    lines = (
        f"{','.join(map(str, row))},{label}"
        for row, label in zip(values.tolist(), labels, strict=True)
    )
    file = scratch / "large.csv"
    file.write_text("\n".join(["a,b,c,d,e,f,g,h,i,j,class", *lines]))

    with loaded(browser, url) as page:
        page.evaluate("() => { longestTask = 0; }")
        open_file(page, file)
        for sign, name in [
            ("tree", "first tree"),
            ("ended", "default search"),
            ("matrix", "matrix"),
        ]:
            yield noted(f"100,000 × 10: {name}", when(page, sign, since="change"))
        tasks = {"loading": page.evaluate("() => longestTask")}
        page.locator("table[aria-label='Confusion matrix'] button").first.click()
        for view in VIEWS:
            page.get_by_role("tab", name=view).click()
            page.wait_for_timeout(1500)
            tasks[view] = page.evaluate("() => [longestTask, (longestTask = 0)][0]")
    worst = max(tasks, key=tasks.__getitem__)
    # Chromium reports no task under 50 ms.
    where = worst if tasks[worst] else "none reaches 50 ms"
    yield at_most(
        f"100,000 × 10: longest main-thread task ({where})", max(tasks[worst], 50), 100, "ms"
    )


def main(chosen: list[str]) -> None:
    with (
        built_site(draft=False) as site,
        serving(Host(site)) as host,
        chromium() as browser,
        TemporaryDirectory() as scratch,
    ):
        parts = {
            "cold": cold_visit(browser, site),
            "warm": warm_start(browser, site, Path(scratch)),
            "search": searches(browser, host.url),
            "stop": stops(browser, host.url),
            "large": large_table(browser, host.url, Path(scratch)),
        }
        rows = [row for name in chosen or parts for row in parts[name]]
        print_table(["Measure", "Result", "Target", ""], rows, f"Chromium {browser.version}")


if __name__ == "__main__":
    main(sys.argv[1:])
