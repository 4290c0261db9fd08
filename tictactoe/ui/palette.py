"""The colours of .streamlit/config.toml, as CSS variables."""

import streamlit as st
from PIL import ImageColor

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
    "light": {"shadow": "#1a1e3614", "scrim": "#1a1e3666"},
    "dark": {"shadow": "#00000055", "scrim": "#000000b3"},
}


def colours(scheme: str) -> dict[str, str]:
    themed = {name: st.get_option(f"theme.{scheme}.{option}") for name, option in _THEME.items()}
    return themed | _SHADES[scheme] | {"on-primary": readable_on(str(themed["primary"]))}


def readable_on(colour: str) -> str:
    """Black or white, whichever stands out more. One of them always has WCAG's 4.5:1."""
    try:
        channels = [value / 255 for value in ImageColor.getrgb(colour)[:3]]
    except ValueError:  # unset, or in a notation that only a browser knows
        return "white"
    red, green, blue = (
        c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels
    )
    luminance = 0.2126 * red + 0.7152 * green + 0.0722 * blue
    against_black, against_white = (luminance + 0.05) / 0.05, 1.05 / (luminance + 0.05)
    return "black" if against_black > against_white else "white"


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
