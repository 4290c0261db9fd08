"""The colours of .streamlit/config.toml, as CSS variables."""

import streamlit as st

_THEME = {
    "page": "backgroundColor",
    "tile": "secondaryBackgroundColor",
    "text": "textColor",
    "primary": "primaryColor",
    "colour-O": "blueColor",
    "colour-X": "redColor",
    "colour-hint": "greenColor",
    "gold": "yellowColor",
    "link": "linkColor",
    "quiet": "grayColor",
    "well": "grayBackgroundColor",
}
_SHADES = {  # they suit any theme
    "light": {"on-primary": "white", "shadow": "#1a1e3614", "scrim": "#1a1e3666"},
    "dark": {"on-primary": "white", "shadow": "#00000055", "scrim": "#000000b3"},
}


def colours(scheme: str) -> dict[str, str]:
    themed = {name: st.get_option(f"theme.{scheme}.{option}") for name, option in _THEME.items()}
    return themed | _SHADES[scheme]


def style() -> str:
    """The device's scheme holds until a script has seen Streamlit's. No light-dark(): iOS 16."""
    light, dark = (
        "".join(f"--{name}:{colour};" for name, colour in colours(scheme).items())
        for scheme in ("light", "dark")
    )
    return (
        f":root{{{light}}}@media screen{{:root[data-theme=dark]{{{dark}}}}}"  # paper is light
        f"@media screen and (prefers-color-scheme:dark){{:root:not([data-theme]){{{dark}}}}}"
    )
