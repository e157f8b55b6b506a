"""What a user does, in the page's accessible names."""

from pathlib import Path

from playwright.sync_api import Page, expect

_DROP = """(files) => {
    const dataTransfer = new DataTransfer();
    for (const name in files) dataTransfer.items.add(new File([files[name]], name));
    const options = { dataTransfer, bubbles: true, cancelable: true };
    for (const type of ["dragenter", "dragover", "drop"])
        document.body.dispatchEvent(new DragEvent(type, options));
}"""


def drop_files(page: Page, texts: dict[str, str]) -> None:
    page.evaluate(_DROP, texts)


def open_file(page: Page, path: Path) -> None:
    page.get_by_label("Open a data file").first.set_input_files(path)


def tree_of(page: Page):
    return page.get_by_role("tree", name="Decision tree")


def finished_tree(page: Page) -> list[str]:
    """The text of each node, once the search has ended."""
    expect(tree_of(page)).to_have_attribute("aria-busy", "false")
    return tree_of(page).get_by_role("treeitem").all_text_contents()


def wait_for_python(page: Page) -> None:
    expect(page.locator("html")).to_have_attribute("data-engine", "ready")


def press(page: Page, name: str) -> None:
    page.get_by_role("button", name=name, exact=True).click()
