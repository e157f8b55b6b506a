"""Imports point one way: a part of the package may use its own layer and those below."""

import ast
import graphlib

import pytest

LAYERS = [
    {"__init__", "__main__"},
    {"estimator", "cli", "bridge"},
    {"experiments"},
    {"evaluation", "interruption"},
    {"training"},
    {"search", "gain", "guessing"},
    {"export"},
    {"model"},
    {"codes", "tree"},
    {"data"},
    {"arrays", "ragged", "errors", "saving"},
]
DEPTH = {part: depth for depth, layer in enumerate(LAYERS) for part in layer}
BROWSER = {"js", "pyodide", "micropip"}

pytestmark = pytest.mark.native


def imported_modules(path):
    for node in ast.walk(ast.parse(path.read_bytes())):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            assert node.level == 0, f"{path} has a relative import"
            yield from (f"{node.module}.{alias.name}" for alias in node.names)


@pytest.fixture(scope="module")
def imports(root):
    """(the file, its part of the package, the dotted name that it imports, split)"""
    package = root / "py" / "shortleaf"
    return [
        (path.name, path.relative_to(package).parts[0].removesuffix(".py"), name.split("."))
        for path in package.rglob("*.py")
        for name in imported_modules(path)
    ]


@pytest.fixture(scope="module")
def uses(imports):
    return {
        (file, part, name[1])
        for file, part, name in imports
        # The version is a constant, which any layer may read.
        if name[0] == "shortleaf" and name[1] not in (part, "__version__")
    }


def test_every_part_has_a_layer(imports):
    assert {part for _, part, _ in imports} <= set(DEPTH)


def test_no_import_points_up(uses):
    assert uses
    assert not {use for use in uses if DEPTH.get(use[2], 0) < DEPTH[use[1]]}


def test_parts_of_one_layer_form_no_cycle(uses):
    order = graphlib.TopologicalSorter()
    for _, part, used in uses:
        order.add(part, used)
    order.prepare()  # raises CycleError, which names the cycle


def test_the_engine_knows_no_browser(imports):
    assert not [(file, name) for file, _, name in imports if name[0] in BROWSER]
