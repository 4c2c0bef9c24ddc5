"""Rates, ratios and the table, from the workers' raw measurements."""

import os
import platform
import re
import subprocess
import sys
from pathlib import Path
from typing import Any

from wasabi import table

from timing.environments import OURS
from timing.inputs import Inputs

LABELS = {
    "sentences_per_second": "Sentences/s",
    "reviews_per_second": "Reviews/s",
    "latency_ms": "One sentence, ms",
    "start_up_seconds": "Start-up, s",
    "peak_mb": "Peak memory, MB",
    "peak_mb_with_reviews": "  after the reviews",
    "aspects_per_sentence": "Aspects per sentence",
    "aspects_per_review_sentence": "  in the reviews",
}
HIGHER_IS_BETTER = ("sentences_per_second", "reviews_per_second")
LOWER_IS_BETTER = ("latency_ms", "start_up_seconds", "peak_mb", "peak_mb_with_reviews")


def describe_machine() -> dict[str, Any]:
    on_linux = sys.platform == "linux"
    return {
        "processor": _processor(),
        "cores": len(os.sched_getaffinity(0)) if on_linux else os.cpu_count(),
        "load_average": os.getloadavg()[0],
        "system": platform.platform(),
        "python": platform.python_version(),
    }


def build_report(
    machine: dict[str, Any], inputs: Inputs, measurements: dict[str, dict[str, Any]]
) -> dict[str, Any]:
    figures = {name: _figures(raw, inputs) for name, raw in measurements.items()}
    ours = figures.get(OURS.name)
    return {
        "machine": machine,
        "inputs": {
            "sentences": len(inputs.sentences),
            "gold_aspects_per_sentence": inputs.gold_aspects / len(inputs.sentences),
            "reviews": len(inputs.reviews),
            "review_sentences": len(inputs.review_sentences),
        },
        "figures": figures,
        "ratios": {
            name: _ratios(ours, theirs)
            for name, theirs in figures.items()
            if ours and name != OURS.name
        },
        "measurements": measurements,
    }


def format_report(report: dict[str, Any]) -> str:
    figures, ratios = report["figures"], report["ratios"]
    header = ["", *figures, *(f"ours vs {name}" for name in ratios)]
    rows = [
        [
            label,
            *(_number(tool[key]) for tool in figures.values()),
            *(f"{peer[key]:.1f}×" if key in peer else "" for peer in ratios.values()),
        ]
        for key, label in LABELS.items()
    ]
    aligns = ["l"] + ["r"] * (len(header) - 1)
    return "\n".join(
        [
            "{processor}, {cores} cores, load {load_average:.2f} before timing".format(
                **report["machine"]
            ),
            "{sentences} sentences with {gold_aspects_per_sentence:.2f} gold aspects "
            "each; {reviews} reviews of {review_sentences} sentences in all".format(
                **report["inputs"]
            ),
            table(rows, header=header, divider=True, aligns=aligns),
            *(
                f"{name}: {raw['settings'] or 'default settings'}"
                for name, raw in report["measurements"].items()
            ),
        ]
    )


def _figures(raw: dict[str, Any], inputs: Inputs) -> dict[str, float]:
    sentences, reviews = raw["sentences"], raw["reviews"]
    return {
        "sentences_per_second": len(inputs.sentences) / sentences["seconds"],
        "reviews_per_second": len(inputs.reviews) / reviews["seconds"],
        "latency_ms": raw["latency_ms"],
        "start_up_seconds": raw["start_up_seconds"],
        "peak_mb": sentences["peak_mb"],
        "peak_mb_with_reviews": reviews["peak_mb"],
        "aspects_per_sentence": sentences["aspects"] / len(inputs.sentences),
        "aspects_per_review_sentence": reviews["aspects"]
        / len(inputs.review_sentences),
    }


def _ratios(ours: dict[str, float], theirs: dict[str, float]) -> dict[str, float]:
    """Above 1 means that spacy_absa does better."""
    return {
        **{key: ours[key] / theirs[key] for key in HIGHER_IS_BETTER},
        **{key: theirs[key] / ours[key] for key in LOWER_IS_BETTER},
    }


def _number(value: float) -> str:
    return f"{value:,.0f}" if value >= 100 else f"{value:#.3g}"


def _processor() -> str:
    if sys.platform == "darwin":
        command = ["sysctl", "-n", "machdep.cpu.brand_string"]
        return subprocess.check_output(command, text=True).strip()
    fields = dict(
        re.findall(r"(?m)^(.+?)\t*: (.*)$", Path("/proc/cpuinfo").read_text())
    )
    name = fields.get("model name", platform.machine())
    # Virtual machines often hide the generation, and int8 speed depends on VNNI.
    details = [
        f"{key} {fields[key]}" for key in ("cpu family", "model") if key in fields
    ]
    details += [flag for flag in fields.get("flags", "").split() if "vnni" in flag]
    return f"{name} ({', '.join(details)})" if details else name
