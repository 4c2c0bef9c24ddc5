"""Running the groups of cases, and printing their figures."""

import json
import subprocess
import sys
from collections.abc import Collection
from pathlib import Path
from statistics import median
from typing import Any

from wasabi import table

from interfaces import commands, learning, library
from interfaces.case import measure
from interfaces.workbench import Workbench

START_UP = "start-up"
GROUPS = {
    "predicting": library.list_predictions,
    "reading": library.list_readings,
    "commands": commands.list_commands,
    "spark": commands.list_spark,
    "training": learning.list_training,
    "papers": learning.list_papers,
}


def time_interfaces(bench: Workbench, groups: Collection[str]) -> dict[str, Any]:
    if START_UP in groups:
        bench.seconds |= _time_start_up()
    cases = []
    for group in filter(groups.__contains__, GROUPS):
        for case in GROUPS[group](bench):
            print(f"{group}: {case.name}", file=sys.stderr)
            cases.append(measure(case, bench))
    return {"cases": cases, "seconds": bench.seconds}


def format_interfaces(figures: dict[str, Any]) -> str:
    header = ["", "Small input", "Per second", "At 10×", "Growth", "Network"]
    rows = [
        [
            case["name"],
            f"{case['small']['size']:,} {case['unit']}",
            *(
                f"{case[n]['size'] / case[n]['seconds']:,.0f}"
                for n in ("small", "large")
            ),
            f"{case['growth']:.1f}×",
            f"{share:.0%}" if (share := case["large"]["network_share"]) else "",
        ]
        for case in figures["cases"]
    ]
    lines = [f"{name}: {seconds:.2f} s" for name, seconds in figures["seconds"].items()]
    if rows:
        lines.append(
            table(rows, header, divider=True, aligns=list("lrrrrr"), max_col=50)
        )
    return "\n".join(lines)


def _time_start_up() -> dict[str, float]:
    command = [sys.executable, "-P", Path(__file__).with_name("start_up.py")]
    runs = [json.loads(subprocess.check_output(command)) for _ in range(5)]
    names = [
        'Importing spaCy and `spacy.blank("en")`',
        "From there to the first result",
    ]
    return dict(zip(names, map(median, zip(*runs, strict=True)), strict=True))
