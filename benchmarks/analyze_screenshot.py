"""Remake docs/report.png from the sample reviews. Needs Playwright and Chromium."""

import shutil
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

ROOT = Path(__file__).parent.parent


def main() -> None:
    with TemporaryDirectory() as folder, sync_playwright() as playwright:
        command = [
            sys.executable,
            "-m",
            "spacy",
            "absa",
            "analyze",
            "assets/reviews.csv",
        ]
        options = ["--group-by", "branch", "--seeds", "assets/seeds.yml", "-o", folder]
        subprocess.run([*command, *options], cwd=ROOT, check=True)
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page = browser.new_page(viewport={"width": 1100, "height": 720})
        page.goto(Path(folder, "report.html").as_uri())
        topics = page.locator("#topics").bounding_box()
        height = topics["y"] + topics["height"] + 12
        clip = {"x": 0, "y": 0, "width": 1100, "height": height}
        page.screenshot(path=ROOT / "docs" / "report.png", full_page=True, clip=clip)


if __name__ == "__main__":
    main()
