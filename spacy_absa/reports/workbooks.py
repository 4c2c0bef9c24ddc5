"""Loading a workbook, of which a few kilobytes can unpack to gigabytes.

This file also runs as a script. To start quickly, it imports nothing of the package.
"""

import subprocess
import sys
from pathlib import Path
from typing import Any


def load_visible_sheets(path: Path) -> list[Any]:
    import python_calamine as calamine

    with path.open("rb") as file:
        workbook = calamine.load_workbook(file)
    return [
        workbook.get_sheet_by_name(sheet.name, load_merged_cells=False)
        for sheet in workbook.sheets_metadata
        if sheet.visible == calamine.SheetVisibleEnum.Visible
        and sheet.typ == calamine.SheetTypeEnum.WorkSheet
    ]


def loads_within(path: Path, n_bytes: int) -> bool:
    """Whether loading needs no more memory than this. Only Linux can tell.

    calamine cannot stream, and aborts its process when memory runs out. So another
    process tries first.
    """
    if sys.platform != "linux":
        return True
    command = [sys.executable, "-P", __file__, str(path), str(n_bytes)]
    # Any error short of an abort comes up again when the caller loads the file.
    return subprocess.run(command, capture_output=True).returncode >= 0


if __name__ == "__main__":
    import resource

    limits = {int(sys.argv[2]), *resource.getrlimit(resource.RLIMIT_DATA)}
    limit = min(limits - {resource.RLIM_INFINITY})
    resource.setrlimit(resource.RLIMIT_DATA, (limit, limit))
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    load_visible_sheets(Path(sys.argv[1]))
