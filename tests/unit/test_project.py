"""What the manual says of the project's own files."""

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
