"""Presents the options that `sql/options/` declares to Python."""

import inspect
import numbers
from collections.abc import Callable, Mapping
from decimal import Decimal
from typing import Any, TypeVar

from sqlassoc.macros import common_macros
from sqlassoc.records import Options, Row

Function = TypeVar("Function", bound=Callable[..., Any])


def plain(value: Any) -> Any:
    """Turn NumPy numbers, tuples and the like into what YAML would give dbt.

    A decimal may be an item, so it keeps its digits.
    """
    if isinstance(value, bool) or (isinstance(value, Decimal) and value.is_finite()):
        return value
    if isinstance(value, numbers.Integral):
        return int(value)
    if isinstance(value, numbers.Real | Decimal):
        return float(value)
    if isinstance(value, list | tuple | set | frozenset):
        return [plain(element) for element in value]
    if isinstance(value, Mapping):
        return {key: plain(element) for key, element in value.items()}
    return value


def declared_options(declarations: str, takes_files: bool = True) -> list[Row]:
    """Give the entries that a macro declares, and then those for files."""
    macros = common_macros()
    return [*getattr(macros, declarations)(), *(macros.file_options() if takes_files else [])]


def checked_options(
    given: Mapping[str, Any], declarations: str, takes_files: bool = True
) -> Options:
    declared = declared_options(declarations, takes_files)
    return dict(common_macros().checked_options(plain(given), declared))


def documents_options(
    declarations: str, takes_files: bool = True
) -> Callable[[Function], Function]:
    """Spell out a function's `**options` for `help()` and notebooks."""

    def decorate(function: Function) -> Function:
        declared = declared_options(declarations, takes_files)
        signature = inspect.signature(function)
        parameters = [p for p in signature.parameters.values() if p.kind is not p.VAR_KEYWORD]
        parameters += [
            inspect.Parameter(o["name"], inspect.Parameter.KEYWORD_ONLY, default=o["default"])
            for o in declared
        ]
        vars(function)["__signature__"] = signature.replace(parameters=parameters)
        function.__doc__ = inspect.cleandoc(function.__doc__ or "") + "".join(
            f"\n    {option['name']}: {option['help']}" for option in declared
        )
        return function

    return decorate
