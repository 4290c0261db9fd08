"""What the manual says of the project's own files."""

import re
import tomllib
from itertools import pairwise

from tests.support.server import ROOT


def test_each_setting_has_its_reason_beside_it():
    settings = (ROOT / ".streamlit/config.toml").read_text().partition("# Every colour")[0]
    lines = settings.splitlines()
    unexplained = [
        line
        for above, line in pairwise(lines)
        if " = " in line and "#" not in line and not above.startswith("#")
    ]
    assert unexplained == []


def test_the_changelog_opens_with_the_packages_version():
    version = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["version"]
    assert re.findall("^## (.*)", (ROOT / "CHANGELOG.md").read_text(), re.MULTILINE)[0] == version
