"""Fixtures for the browser tests.

They test the build that SHORTLEAF_SITE names, as `npm test` sets it, or else make a draft build.
"""

from contextlib import ExitStack, contextmanager

import pytest
from playwright.sync_api import expect

from e2e.browsers import ROOT, built_site, chromium
from e2e.hosting import Host, serving

# Generous, since a wait ends as soon as it is met and speed is the benchmarks' business.
PATIENCE_MS = 60_000
expect.set_options(timeout=PATIENCE_MS)


@pytest.fixture(scope="session")
def examples():
    return ROOT / "web" / "examples"


@pytest.fixture(scope="session")
def site_folder():
    with built_site(draft=True) as folder:
        yield folder


@pytest.fixture(scope="session")
def site(site_folder):
    """The site's address, which ends in a slash."""
    with serving(Host(site_folder)) as host:
        yield host.url


@pytest.fixture(scope="session")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture(scope="session")
def visitor(browser):
    """`with visitor(**context_options) as page`: a new profile. An uncaught error fails it."""

    @contextmanager
    def visit(**options):
        defaults = {"viewport": {"width": 1280, "height": 800}, "service_workers": "block"}
        with browser.new_context(**defaults | options) as context:
            context.set_default_timeout(PATIENCE_MS)
            errors = []
            context.on("weberror", lambda event: errors.append(event.error.stack or event.error))
            yield context.new_page()
            assert not errors

    return visit


@pytest.fixture
def new_page(visitor):
    with ExitStack() as visits:
        yield lambda **options: visits.enter_context(visitor(**options))


@pytest.fixture
def page(new_page):
    return new_page()


@pytest.fixture(scope="session")
def axe():
    """`axe(page)` lists the serious accessibility faults that axe-core finds."""
    source = (ROOT / "node_modules" / "axe-core" / "axe.min.js").read_text(encoding="utf-8")

    def faults(page):
        page.evaluate(f"() => {{ {source} }}")
        found = page.evaluate("axe.run({resultTypes: ['violations']})")["violations"]
        return [
            f"{fault['id']} at {node['target']}: {node['failureSummary']}"
            for fault in found
            if fault["impact"] in ("serious", "critical")
            for node in fault["nodes"]
        ]

    return faults
