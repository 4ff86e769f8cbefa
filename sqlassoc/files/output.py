"""Puts a new file in place, without harm to the one that was there or to a run's own files."""

import hashlib
import json
import os
import shutil
import tempfile
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path, PurePath
from typing import TYPE_CHECKING, Any

from sqlassoc.errors import Error, OptionError
from sqlassoc.files.reading import paths_of
from sqlassoc.session import Session

if TYPE_CHECKING:
    from sqlassoc.run import Run

DIGEST_BYTES = 8  # ample against chance, and short, as a glob may match thousands of files


def fingerprints(path: str | Path) -> set[str]:
    """Know a file again by its place, or after a move by its inode, size and time.

    They are digests, so that the catalogue does not tell its readers about the user's folders.
    """
    path = "/dev/stdin" if path == "-" else path  # which the shell may have opened on a file
    traits = [os.path.realpath(path)]
    with suppress(OSError):
        status = os.stat(path)
        traits.append(f"{status.st_ino} {status.st_size} {status.st_mtime_ns}")
    return {
        hashlib.blake2b(os.fsencode(trait), digest_size=DIGEST_BYTES).hexdigest()
        for trait in traits
    }


def check_folder(path: Path) -> None:
    if not path.parent.is_dir():
        raise OptionError(f"output: there is no folder {str(path.parent)!r}.")


def is_among(path: Path, pattern: str) -> bool:
    """Whether a path is one of the files that a name or a glob stands for."""
    return path.exists() and any(_is_same(path, other) for other in paths_of(pattern))


def check_replaceable(session: Session, run: Run, path: Path) -> None:
    """Refuse a path that is the run's source or its database."""
    if not path.exists():
        return
    databases = session.rows("find the database's file", session.macros.dialect("database_files"))
    # The name may have been mined again, from another file, since the run was loaded.
    records = session.macros.run_records(session.db(run._place), run.name)
    sources = [(record["source"], json.loads(record["options"])) for record in records]
    if not path.is_file():
        what = "not a plain file"
    elif any(_is_same(path, database["path"]) for database in databases):
        what = "the run's database"
    elif any(_is_source(path, *source) for source in [(run.source, run.options), *sources]):
        what = "the run's source"
    else:
        return
    raise OptionError(f"output: {str(path)!r} is {what}, and would be lost. Give another name.")


def _is_source(path: Path, source: str, options: Mapping[str, Any]) -> bool:
    if "source_files" in options:
        return not fingerprints(path).isdisjoint(options["source_files"])
    # A run may have only the name that it was given, which counts from a folder that is not known.
    ending = PurePath(*(part for part in PurePath(source).parts if part != os.pardir))
    is_named_alike = bool(ending.parts) and path.resolve().match(str(ending))
    return is_named_alike or is_among(path, source)


def _is_same(path: Path, other: str) -> bool:
    return os.path.exists(other) and path.samefile(other)


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """Yield a path in a scratch folder that then replaces the target, so a failure leaves the old file."""
    target = Path(os.path.realpath(path))  # a link stays a link
    try:
        with tempfile.TemporaryDirectory(dir=target.parent) as folder:
            written = Path(folder, f"output{path.suffix.lower()}")
            yield written
            if not target.exists() or _copy_access(target, written):
                os.replace(written, target)
            else:
                shutil.copyfile(written, target)
    except OSError as error:
        raise Error(f"Could not write {path}: {error.strerror}") from None


def _copy_access(old: Path, new: Path) -> bool:
    """Give a file another's owner, group, mode and access list. Returns whether that was allowed."""
    status = old.stat()
    try:
        if hasattr(os, "chown"):
            os.chown(new, status.st_uid, status.st_gid)
        shutil.copystat(old, new)
        os.utime(new)  # the old file's times were copied too
    except OSError:
        return False
    return True
