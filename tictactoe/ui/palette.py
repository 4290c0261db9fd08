"""Every colour, once, as CSS variables. Those that Streamlit needs too come from its theme."""

import streamlit as st

_THEME = {
    "page": "backgroundColor",
    "tile": "secondaryBackgroundColor",
    "text": "textColor",
    "primary": "primaryColor",
}
OWN = {  # name: (light, dark)
    "colour-O": ("#1f62e8", "#62a0ff"),
    "colour-X": ("#d81e3f", "#ff6b7f"),
    "colour-hint": ("#087a55", "#45d9a3"),
    "link": ("#4a3cc9", "#b3abff"),
    "on-primary": ("#ffffff", "#ffffff"),
    "well": ("#e5e7f3", "#191d35"),
    "quiet": ("#555b7a", "#a9b0d0"),
    "shadow": ("#1a1e3614", "#00000055"),
    "scrim": ("#1a1e3666", "#000000b3"),
}


def colours(scheme: str) -> dict[str, str]:
    themed = {name: st.get_option(f"theme.{scheme}.{option}") for name, option in _THEME.items()}
    return themed | {name: pair[scheme == "dark"] for name, pair in OWN.items()}


def style() -> str:
    """The device's scheme holds until a script has seen Streamlit's. No light-dark(): iOS 16."""
    light, dark = (
        "".join(f"--{name}:{colour};" for name, colour in colours(scheme).items())
        for scheme in ("light", "dark")
    )
    return (
        f":root{{{light}}}:root[data-theme=dark]{{{dark}}}"
        f"@media (prefers-color-scheme:dark){{:root:not([data-theme]){{{dark}}}}}"
    )
