"""Fetching the project's data, and checking it, which Weasel only warns about."""

import shutil
from pathlib import Path

from weasel.cli.assets import project_assets
from weasel.util import get_checksum, load_project_config

DATA = Path("assets/data")


def fetch(mirror: str = "") -> None:
    """Download the assets, or copy them from a MIRROR laid out like assets/data."""
    assets = load_project_config(Path.cwd())["assets"]
    checksums = {Path(asset["dest"]): asset["checksum"] for asset in assets}
    missing = [path for path in checksums if not path.exists()]
    if mirror:
        for path in missing:
            path.parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(Path(mirror, path.relative_to(DATA)), path)
    elif missing:
        project_assets(Path.cwd())
    for path, checksum in checksums.items():
        if not path.exists():
            raise FileNotFoundError(f"{path} could not be fetched.")
        if get_checksum(path) != checksum:
            raise ValueError(
                f"{path} has the wrong checksum. Delete it and fetch again."
            )
