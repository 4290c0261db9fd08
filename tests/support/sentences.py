"""The sentences in the code, and the catalogues that translate them."""

import re

from babel.messages import Catalog, extract, pofile

from tests.support.server import ROOT
from tictactoe.words import language

KEYWORDS = {"_": None, "N_": None, "marked_up": None, "ngettext": (1, 2)}


def in_the_code():
    """A plural is a pair."""
    files = [ROOT / "app.py", *sorted(ROOT.glob("tictactoe/**/*.py"))]
    found = (extract.extract_from_file("python", path, KEYWORDS) for path in files)
    return list(dict.fromkeys(sentence for in_file in found for _, sentence, *_ in in_file))


def catalogue(code):
    with (language.FOLDER / f"{code}.po").open("rb") as source:
        return pofile.read_po(source)


def disguised(sentence):
    """No Latin letter is left outside its places, and it looks like markup."""
    parts = re.split(r"(\{\w+\})", sentence)
    parts[::2] = [re.sub("[A-Za-z]", "\N{GREEK SMALL LETTER IOTA}", part) for part in parts[::2]]
    return f"*<{''.join(parts)}>*"


def write_pseudo_catalogue(folder):
    """As Esperanto, which Babel knows and we do not have."""
    pseudo = Catalog(locale="eo", fuzzy=False)
    for sentence in in_the_code():
        is_plural = isinstance(sentence, tuple)
        pseudo.add(sentence, tuple(map(disguised, sentence)) if is_plural else disguised(sentence))
    with (folder / "eo.po").open("wb") as target:
        pofile.write_po(target, pseudo)


def english_words(text):
    """Babel's own words for lists and times are Esperanto."""
    return {*re.findall("[A-Za-z\u016d]{2,}", text)} - {"kaj", "a\u016d"}
