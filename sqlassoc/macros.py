"""Loads the macros of `sql/`, and gives them what dbt would."""

import datetime
import hashlib
import json
import re
from collections.abc import Callable
from contextlib import suppress
from functools import cache, partial
from pathlib import Path
from typing import Any, NoReturn, Self

import jinja2
from jinja2.debug import rewrite_traceback_stack

from sqlassoc.errors import BY_KIND, Error

Macro = Callable[..., Any]


def data_folder(name: str) -> Path:
    """Find `sql` or `migrations`: inside the package in a wheel, beside it in a checkout."""
    package = Path(__file__).parent
    return package / name if (package / name).is_dir() else package.parent / name


class _Returned(BaseException):
    """Carries the value of a macro's `return()` to its caller, as in dbt."""


def _return(value: Any) -> NoReturn:
    raise _Returned(value)


def _fail(kind: str, message: str) -> NoReturn:
    raise BY_KIND[kind](message)


_HOST: dict[str, Macro] = {
    "fail": _fail,
    "run_statement": lambda db, step, sql: db["session"].execute(step, sql),
    "fetch_rows": lambda db, step, sql: db["session"].rows(step, sql),
    "fetch_columns": lambda db, step, sql: db["session"].execute(step, sql).columns,
}


@cache
def _files_by_macro() -> dict[str, str]:
    root = data_folder("sql")
    return {
        name: path.relative_to(root).as_posix()
        for path in root.rglob("*.sql")
        if path.parent.name != "dbt"
        for name in re.findall(r"{% macro (\w+)", path.read_text(encoding="utf-8"))
    }


class _CompiledMacros(jinja2.FileSystemBytecodeCache):
    """Compiling takes longer than a small run. Without a writable temporary folder, it is redone."""

    def dump_bytecode(self, bucket: jinja2.bccache.Bucket) -> None:
        with suppress(OSError):
            super().dump_bytecode(bucket)

    @classmethod
    def if_possible(cls) -> Self | None:
        try:
            return cls(pattern="sqlassoc-%s.cache")
        except OSError, RuntimeError:
            return None


class Macros:
    """The `sqlassoc` namespace for one engine. A file is compiled when first used."""

    def __init__(self, engine: str) -> None:
        self._environment = jinja2.Environment(
            loader=jinja2.FileSystemLoader(data_folder("sql")),
            extensions=["jinja2.ext.do", "jinja2.ext.loopcontrols"],
            undefined=jinja2.StrictUndefined,
            auto_reload=False,
            bytecode_cache=_CompiledMacros.if_possible(),
        )
        self._environment.globals.update(
            {"return": _return},
            sqlassoc=self,
            target={"type": engine},
            modules={"datetime": datetime, "re": re},
            local_md5=lambda text: hashlib.md5(text.encode(), usedforsecurity=False).hexdigest(),
            tojson=partial(json.dumps, default=float),  # an option may be a decimal
            fromjson=json.loads,
            zip=zip,
        )
        vars(self).update(_HOST)

    def __contains__(self, name: str) -> bool:
        return name in _files_by_macro()

    def __getattr__(self, name: str) -> Macro:
        if name not in self:
            raise AttributeError(f"There is no macro {name!r}.")
        template = self._environment.get_template(_files_by_macro()[name])
        macro = _callable(template, name)
        setattr(self, name, macro)
        return macro


def _callable(template: jinja2.Template, name: str) -> Macro:
    """Give a macro that can return a value, and whose errors show their place in `sql/`."""
    render = getattr(template.module, name)

    def macro(*arguments: Any, **named: Any) -> Any:
        try:
            return render(*arguments, **named)
        except _Returned as returned:
            return returned.args[0]
        except Exception as error:
            if line := _line_in(template, error):
                # Our own errors say all that a user needs.
                if not isinstance(error, Error):
                    error.add_note(f"In the macro {name}, at sql/{template.name}:{line}")
                rewrite_traceback_stack()  # Jinja's line numbers are those of its generated code
            raise

    return macro


def _line_in(template: jinja2.Template, error: Exception) -> int | None:
    """Find the line of a template at which an error passed through it."""
    entry = error.__traceback__
    while entry:
        if entry.tb_frame.f_globals.get("__jinja_template__") is template:
            return template.get_corresponding_lineno(entry.tb_lineno)
        entry = entry.tb_next
    return None


@cache
def macros_for(engine: str) -> Macros:
    return Macros(engine)


def common_macros() -> Macros:
    """The macros, for work that needs no database."""
    return macros_for("duckdb")
