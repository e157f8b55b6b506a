"""A flag for every setting. Values are only parsed here; Settings judges them."""

from argparse import SUPPRESS, ArgumentParser, BooleanOptionalAction, Namespace
from dataclasses import fields
from typing import Any

from shortleaf.errors import InputError
from shortleaf.model.settings import ALL_DEVICES, CHOICES, Settings

_HELP = {
    "method": "how the tree is chosen",
    "code": "what a tree's shape and questions cost",
    "alpha": "the leaf code: auto, quinlan-rivest, or a number such as 0.5 or 1",
    "search": "how the best tree is looked for",
    "max_depth": "the most questions on any path",
    "penalty": "errors per leaf for method errors; the prune value for method gain",
    "effort": "a multiple of the default work; 0 for the first tree, none for a proof",
    "seconds": "a limit on each search's time; the tree then depends on the machine",
    "average": "predict with the weighted mixture of trees",
    "balanced": "weigh the classes equally when deciding",
    "merge": "merge sibling leaves that predict the same class",
    "devices": f"for the depth-first search: none, or any of {','.join(ALL_DEVICES)}",
    "lookahead": "for method wallace-patrick: further levels to look at",
    "criterion": "for method gain: how a split is scored",
    "sharing": "for method gain: how a row with a missing value is shared out",
    "pruning": "for method gain: which errors the prune value is set against",
    "edition": "of the automatic choices; 1 repeats the trees of Shortleaf 0.1",
}


def add_setting_flags(parser: ArgumentParser) -> None:
    group = parser.add_argument_group("settings")
    for setting in fields(Settings):
        name, default = setting.name, setting.default
        flag, purpose = _flag(name), _HELP[name]
        if isinstance(default, bool):
            group.add_argument(flag, action=BooleanOptionalAction, default=SUPPRESS, help=purpose)
            continue
        if name in CHOICES:
            purpose += f": {', '.join(CHOICES[name])}"
        shown = "all" if name == "devices" else str(default).lower().removesuffix(".0")
        group.add_argument(
            flag,
            type=_words if name == "devices" else _value,
            metavar="NAME" if name in CHOICES else "LIST" if name == "devices" else "N",
            default=SUPPRESS,
            help=f"{purpose} (default: {shown})",
        )


def settings_from(args: Namespace) -> Settings:
    try:
        return Settings.from_plain({name: getattr(args, name) for name in _HELP if name in args})
    except InputError as fault:
        name, _, complaint = str(fault).partition(" ")
        raise InputError(f"{_flag(name)} {complaint}") from None


def _flag(name: str) -> str:
    return f"--{name.replace('_', '-')}"


def _value(text: str) -> Any:
    for number in (int, float):
        try:
            return number(text)
        except ValueError:
            pass
    return None if text.lower() == "none" else text


def _words(text: str) -> list[str]:
    return [word for word in text.replace(",", " ").split() if word != "none"]
