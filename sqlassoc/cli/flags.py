"""Turns the options that `sql/options/` declares into flags."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any, NamedTuple

import click
from click.core import ParameterSource

from sqlassoc.options import Function, declared_options


def _number(text: str) -> int | float | str | None:
    """Text that is no number is passed on, so that the option's own check explains it."""
    for parse in (int, float):
        with suppress(ValueError):
            return parse(text)
    return None if text.lower() == "none" else text


def _mapping(_context: click.Context, _flag: click.Parameter, pairs: list[str]) -> dict[str, str]:
    return {name.strip(): value for name, _, value in (pair.partition("=") for pair in pairs)}


def _bins(context: click.Context, flag: click.Parameter, texts: list[str]) -> Any:
    if len(texts) == 1 and "=" not in texts[0]:
        return _number(texts[0])
    return {
        column: [_number(cut) for cut in value.split(",") if cut]
        if "," in value
        else _number(value)
        for column, value in _mapping(context, flag, texts).items()
    }


REPEAT = "Repeat it for several."
PAIRS: dict[str, Any] = {"multiple": True, "metavar": "NAME=VALUE", "callback": _mapping}


class Kind(NamedTuple):
    annotation: str
    """The type that `sqlassoc/option_types.py` gives it."""
    flag: dict[str, Any]


KINDS = {
    "text": Kind("str", {}),
    "columns": Kind("str | Sequence[str]", {"multiple": True, "metavar": "COLUMN"}),
    "share": Kind("float", {"type": _number, "metavar": "SHARE"}),
    "count": Kind("int", {"type": _number, "metavar": "N"}),
    "size": Kind("str", {"metavar": "SIZE"}),
    "duration": Kind("str", {"metavar": "DURATION"}),
    "items": Kind("object", {"multiple": True, "metavar": "ITEM"}),
    "choice": Kind("str", {}),
    "mark": Kind("str", {}),
    "line": Kind("int", {"type": _number, "metavar": "N"}),
    "bins": Kind(
        "int | Mapping[str, int | Sequence[float]]",
        {"multiple": True, "metavar": "N|COLUMN=N|COLUMN=CUT,CUT", "callback": _bins},
    ),
    "flag": Kind("bool", {"is_flag": True}),
    "formulas": Kind("Mapping[str, str]", PAIRS | {"metavar": "NAME=SQL"}),
}


def option_flags(declarations: str, takes_files: bool = True) -> Callable[[Function], Function]:
    declared = declared_options(declarations, takes_files)

    def decorate(command: Function) -> Function:
        for option in reversed(declared):
            settings = KINDS[option["kind"]].flag
            text = option["help"] + (f" {REPEAT}" if "multiple" in settings else "")
            if option["default"] is not None and option["kind"] != "flag":
                text += f"  [default: {option['default']}]"
            flag = f"--{option['name'].replace('_', '-')}"
            command = click.option(flag, help=text, **settings)(command)
        return command

    return decorate


def given(flags: dict[str, Any]) -> dict[str, Any]:
    """Keep the flags that the user typed, so that the defaults stay in one place."""
    source = click.get_current_context().get_parameter_source
    return {name: flags[name] for name in flags if source(name) is not ParameterSource.DEFAULT}


schema_flag = click.option("--schema", help="The schema to use. By default, the current schema.")
segment_flag = click.option(
    "--segment",
    help="For a run mined with --by: which segment to use, such as store=north.",
    **PAIRS,
)
show_sql_flag = click.option(
    "--show-sql", is_flag=True, help="Print each SQL statement and how long it took."
)
