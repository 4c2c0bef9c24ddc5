"""The manual's Python examples run, and its links lead somewhere."""

import re

import pytest


@pytest.mark.parametrize("page", ["README.md", "docs/components.md"])
def test_examples_run(root, page, capsys):
    blocks = re.findall(r"```python\n(.*?)```", (root / page).read_text("utf8"), re.S)
    assert blocks
    for block in blocks:
        exec(block, {})
        shown = re.findall(r"^# (.*)", block, re.MULTILINE)
        assert capsys.readouterr().out.splitlines() == shown


def test_links_lead_to_files(root):
    for page in [root / "README.md", *root.glob("docs/*.md")]:
        for target in re.findall(r"\]\((?!http)([^)#]+)", page.read_text("utf8")):
            assert (page.parent / target).exists(), f"{page.name} links to {target}"
