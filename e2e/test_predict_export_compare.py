"""The Predict, Export and Compare views. They share one page, since Python starts slowly."""

import csv
import json
import re
import struct
from xml.etree import ElementTree

import pytest
from playwright.sync_api import expect

from e2e.steps import finished_tree, open_file, press
from shortleaf import TreeClassifier
from shortleaf.cli.main import main

SIZE, SMALL = "<b>size</b>", "=small & <i>"
ROWS = [
    f"{n % 20},{colour},{'big' if n % 20 > 9 else SMALL if colour == 'red' else 'plain'}"
    for colour in ("red", "blue")
    for n in range(120)
]


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("files")
    (folder / "fruit.csv").write_text("\n".join([f"{SIZE},colour,kind", *ROWS]))
    return folder


@pytest.fixture(scope="module")
def page(visitor, site, folder):
    with visitor() as page:
        page.goto(site)
        open_file(page, folder / "fruit.csv")
        assert len(finished_tree(page)) == 5
        expect(page.get_by_role("table", name="Confusion matrix")).to_be_visible()
        yield page


def show(page, view):
    page.get_by_role("tab", name=view).click()


def downloaded(page, button, folder):
    with page.expect_download() as download:
        press(page, button)
    path = folder / download.value.suggested_filename
    download.value.save_as(path)
    return path


@pytest.fixture(scope="module")
def model(page, folder):
    show(page, "Export")
    return downloaded(page, "Model file", folder)


def test_one_case_lights_its_path(page, axe):
    show(page, "Predict")
    verdict = page.get_by_role("status", name="Prediction")
    lit = page.get_by_role("tree", name="The case's path").locator(".lit")
    page.get_by_label(SIZE, exact=True).fill("3")
    expect(verdict).to_contain_text("shared among branches")
    expect(lit.filter(has_text="50.0% of the case")).to_have_count(2)
    page.get_by_label("colour", exact=True).select_option("red")
    expect(verdict).to_contain_text(f"Predicted kind{SMALL}Because {SIZE} < 9.5; colour is red.")
    expect(lit).to_have_count(3)
    assert axe(page) == []
    page.get_by_label(SIZE, exact=True).fill("large")
    expect(page.get_by_text("Not a number, so it counts as unknown.")).to_be_visible()
    press(page, "Fill from a random row")
    expect(verdict).to_contain_text("Because")


def test_a_file_comes_back_as_the_command_line_writes_it(page, model, folder):
    show(page, "Predict")
    chooser = page.get_by_label("Choose a file to predict")
    (folder / "wrong.csv").write_text("colour,weight\nred,1\nblue,2\n")
    chooser.set_input_files(folder / "wrong.csv")
    expect(page.get_by_role("alert")).to_contain_text(SIZE)
    (folder / "new.csv").write_text(
        f"colour,note,{SIZE}\nred,é,9\ngreen,@x,9.5\nblue,,1\n", "utf-8"
    )
    chooser.set_input_files(folder / "new.csv")
    expect(page.get_by_text("never seen in training")).to_be_visible()
    text = downloaded(page, "Download predictions", folder).read_text("utf-8")
    rows = csv.DictReader(text.splitlines())
    assert [row["predicted"] for row in rows] == [f"'{SMALL}", "big", "plain"]
    assert (
        main(["predict", str(model), str(folder / "new.csv"), "-o", str(folder / "own.csv")]) == 0
    )
    assert text == (folder / "own.csv").read_text("utf-8")


def test_text_exports_are_those_of_python(page, model, folder, axe):
    show(page, "Export")
    forms = {"Outline": "tree", "Python": "python", "SQL": "sql", "DOT": "dot", "Rules": "rules"}
    for label, form in forms.items():
        page.get_by_role("group", name="Format").get_by_text(label).click()
        text = TreeClassifier.load(model).export(form)
        expect(page.get_by_role("region", name="Exported text")).to_have_text(text)
        assert downloaded(page, "Download", folder).read_text("utf-8") == text
    assert axe(page) == []


def test_pictures_stand_alone(page, folder):
    show(page, "Export")
    svg = ElementTree.parse(downloaded(page, "SVG", folder)).getroot()
    assert {SIZE, SMALL, "kind:"} <= {text.strip() for text in svg.itertext()}
    assert "var(" not in ElementTree.tostring(svg, "unicode")
    png = downloaded(page, "PNG", folder).read_bytes()
    assert struct.unpack(">II", png[16:24]) == (
        3 * int(svg.get("width")),
        3 * int(svg.get("height")),
    )


def test_the_report_is_one_document_and_prints_alone(page, folder):
    show(page, "Export")
    html = downloaded(page, "HTML", folder).read_text("utf-8")
    assert "60 held-out rows" in html and "&lt;b&gt;size&lt;/b&gt; ≥ 9.5" in html
    assert "<b>" not in html and re.findall(r'(?:src|href)="(\w+)', html) == ["data"]
    page.context.add_init_script("window.print = () => { top.printed = document.title; }")
    press(page, "Print")
    assert page.wait_for_function("() => window.printed").json_value() == "Decision tree for kind"


def test_pins_are_scored_on_the_same_rows_and_can_be_taken_up(page, axe):
    show(page, "Compare")
    press(page, "Pin this tree")
    press(page, "Compare all learners")
    table = page.get_by_role("table", name="Comparison")
    expect(table.get_by_role("cell", name="100%", exact=True)).to_have_count(7)
    expect(page.get_by_role("tree", name="Tree by")).to_have_count(7)
    expect(page.get_by_text("60 held-out rows, by a separate fit")).to_be_visible()
    assert axe(page) == []
    press(page, "Remove Consensus")
    expect(table.get_by_role("rowheader")).to_have_count(6)
    page.get_by_role("region", name="Mixture of trees").get_by_role("button", name="Use").click()
    assert len(finished_tree(page)) == 5
    show(page, "Export")
    page.get_by_role("group", name="Format").get_by_text("SQL").click()
    expect(page.get_by_role("alert")).to_contain_text("cannot express a mixture")


def test_a_model_file_opens_again_and_predicts_without_its_table(page, model, folder):
    open_file(page, model)
    expect(page.get_by_role("tab", name="Compare")).to_have_count(0)
    show(page, "Predict")
    page.get_by_label(SIZE, exact=True).fill("15")
    expect(page.get_by_role("status", name="Prediction")).to_contain_text("Predicted kindbig")
    show(page, "Export")
    saved = json.loads(model.read_text())
    assert json.loads(downloaded(page, "Model file", folder).read_text()) == saved
