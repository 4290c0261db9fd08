"""The files of Streamlit's front end that this app uses. Their names change with each release."""

import re
from pathlib import Path

import streamlit

FOLDER = Path(streamlit.__file__).with_name("static")

FIRST_PARTS = ("BidiComponent", "Html", "Button")  # what the opening screen needs
# Streamlit fetches a part when it is first shown, and never again if that fails.
LATER_PARTS = ("Toast", "Radio", "Checkbox", "ComponentInstance")

_IMPORT = re.compile(r'(?:from|import)"\./([\w.-]+\.js)"')


def files(parts: tuple[str, ...]) -> list[str]:
    """Each part's script and all that it imports, as paths from the page. The entry is left out."""
    scripts = FOLDER / "static" / "js"
    names = [script.name for part in parts for script in scripts.glob(f"{part}.*.js")]
    for name in names:  # grows as it goes
        imported = _IMPORT.findall((scripts / name).read_text(encoding="utf-8"))
        names += sorted({new for new in imported if not new.startswith("index.")} - {*names})
    return [f"static/js/{name}" for name in names]


def entry_files() -> list[str]:
    """The scripts and the stylesheet that Streamlit's own page names."""
    page = (FOLDER / "index.html").read_text(encoding="utf-8")
    return re.findall(r'"\./(static/(?:js|css)/[\w.-]+)"', page)
