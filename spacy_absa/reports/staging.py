"""Replacing a set of files all together or not at all."""

from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from spacy_absa.reports.cells import InputError


@contextmanager
def staged_files(folder: Path, names: Sequence[str]) -> Iterator[dict[str, Path]]:
    """Yield paths to write to, which take their names once the block has succeeded."""
    for name in names:
        if (folder / name).is_dir():
            raise InputError(f"Cannot write {folder / name}, which is a folder.")
    if folder.exists() and not folder.is_dir():
        raise InputError(f"The output must be a folder, and {folder} is a file.")
    folder.mkdir(parents=True, exist_ok=True)
    # Inside the folder, because only a rename within one file system is atomic.
    with TemporaryDirectory(prefix=".unfinished-", dir=folder) as stage:
        paths = {name: Path(stage, f"{name}.partial") for name in names}
        yield paths
        # A rename can fail: Windows locks a file that Excel has open.
        with ExitStack() as undo:
            for name in names:
                if (folder / name).exists():
                    earlier = (folder / name).replace(Path(stage, f"{name}.earlier"))
                    undo.callback(earlier.replace, folder / name)
            for name, path in paths.items():
                undo.callback(path.replace(folder / name).unlink)
            undo.pop_all()
