"""A model's text forms for the page."""

from shortleaf.bridge import session
from shortleaf.export.formats import SUFFIXES, export_text


def text(model: str, form: str, table: str) -> dict[str, str]:
    return {"text": export_text(session.model(model), form, table), "suffix": SUFFIXES[form]}
