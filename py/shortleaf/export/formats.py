"""The text forms of a model, by name."""

from shortleaf.errors import InputError
from shortleaf.export.dot import dot_text
from shortleaf.export.python import python_text
from shortleaf.export.rules import outline_text, rules_text
from shortleaf.export.sql import sql_text
from shortleaf.model.model import Model

SUFFIXES = {"rules": ".txt", "tree": ".txt", "dot": ".dot", "python": ".py", "sql": ".sql"}

_MIXTURE_NOTE = "This is the best single tree. The model predicts with a mixture of many trees."


def export_text(model: Model, form: str, table: str = "data") -> str:
    """`table` names the table that SQL reads."""
    if form not in SUFFIXES:
        raise InputError(f"The format must be one of {', '.join(SUFFIXES)}, not {form!r}.")
    if form in ("python", "sql"):
        if model.mixture is not None:
            raise InputError(
                f"The {'SQL' if form == 'sql' else 'Python'} export cannot express a mixture of "
                'trees. Train without "average", or with the method "consensus" for the single '
                "tree that agrees best with the mixture."
            )
        return sql_text(model, table) if form == "sql" else python_text(model)
    text = {"rules": rules_text, "tree": outline_text, "dot": dot_text}[form](model)
    if model.mixture is None:
        return text
    return f"// {_MIXTURE_NOTE}\n{text}" if form == "dot" else f"{text}\n{_MIXTURE_NOTE}\n"
