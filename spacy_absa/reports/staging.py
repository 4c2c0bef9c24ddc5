"""Replacing a set of files all together or not at all."""

import errno
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from spacy_absa.reports.cells import InputError

_PARTIAL = ".partial"
_NO_ROOM = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)


@contextmanager
def staged_files(folder: Path, names: Sequence[str]) -> Iterator[dict[str, Path]]:
    """Yield paths to write to, which take their names once the block has succeeded."""
    for name in names:
        if (folder / name).is_dir():
            raise InputError(f"Cannot write {folder / name}, which is a folder.")
    with _staging(folder) as stage:
        yield {name: stage / f"{name}{_PARTIAL}" for name in names}


@contextmanager
def staged_pipeline(folder: Path) -> Iterator[Path]:
    """Yield a folder to save a pipeline in, which then moves into `folder`."""
    with _staging(folder) as stage:
        yield stage
        # A subfolder is replaced whole, so it must be an earlier pipeline's.
        if not (folder / "config.cfg").exists():
            for target in (folder / path.name for path in stage.iterdir()):
                if target.is_dir():
                    raise InputError(f"{target} is in the way. Choose another folder.")


@contextmanager
def explaining_full_disk(place: str | Path) -> Iterator[None]:
    """Say where a write failed, which the system's own message does not."""
    try:
        yield
    except OSError as error:
        if error.errno not in _NO_ROOM:
            raise
        raise OSError(f"Cannot write to {place}: {error.strerror}.") from error


@contextmanager
def _staging(folder: Path) -> Iterator[Path]:
    """Yield an empty folder, whose entries replace their namesakes in `folder`."""
    if folder.exists() and not folder.is_dir():
        raise InputError(f"The output must be a folder, and {folder} is a file.")
    folder.mkdir(parents=True, exist_ok=True)
    with (
        explaining_full_disk(folder),
        # Inside the folder, because only a rename within one file system is atomic.
        TemporaryDirectory(prefix=".unfinished-", dir=folder) as stage,
    ):
        yield Path(stage)
        targets = {
            path: folder / path.name.removesuffix(_PARTIAL)
            for path in Path(stage).iterdir()
        }
        # A rename can fail: Windows locks a file that Excel has open.
        with ExitStack() as undo:
            for target in filter(Path.exists, targets.values()):
                earlier = target.replace(Path(stage, f"{target.name}.earlier"))
                undo.callback(earlier.replace, target)
            for path, target in targets.items():
                undo.callback(path.replace(target).replace, path)
            undo.pop_all()
