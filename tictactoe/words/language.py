"""What a player reads, in their language. The English stands in the code, as whole sentences.

A catalogue is `locale/<code>.po`, read on first need. The language belongs to the run that is
drawing a page, so two visitors at the same instant each get their own.
"""

import gettext
import io
from collections.abc import Iterable, Sequence
from contextvars import ContextVar
from datetime import timedelta
from functools import cache
from pathlib import Path

from babel import Locale, dates, lists
from babel.messages import mofile, pofile

ENGLISH = "en"
FOLDER = Path(__file__).with_name("locale")
CODES = (ENGLISH, *sorted(path.stem for path in FOLDER.glob("*.po")))

_spoken = ContextVar("language", default=ENGLISH)


def speak(code: str) -> None:
    """For the rest of this run."""
    _spoken.set(code if code in CODES else ENGLISH)


def _(sentence: str, /, **places: object) -> str:
    return template(sentence).format(**places)


def N_(sentence: str) -> str:
    """Marks a sentence in a table. `_` translates it when it is shown."""
    return sentence


def ngettext(one: str, many: str, count: int) -> str:
    return _catalogue(_spoken.get()).ngettext(one, many, count).format(count=count)


def template(sentence: str) -> str:
    """Translated, with its places still to fill."""
    return _catalogue(_spoken.get()).gettext(sentence)


def in_every_language(sentence: str) -> dict[str, str]:
    return {code: _catalogue(code).gettext(sentence) for code in CODES}


def own_name(code: str) -> str:
    return _catalogue(code).gettext(N_("English"))  # each catalogue puts its own name here


def all_of(names: Sequence[str]) -> str:
    return lists.format_list(names, locale=_locale())


def ago(seconds: int) -> str:
    if seconds < 60:
        return _("just now")
    unit = max(length for _name, length in dates.TIMEDELTA_UNITS if length <= seconds)
    then = timedelta(seconds=-(seconds // unit * unit))  # Babel would round to the nearest
    return dates.format_timedelta(then, threshold=1, add_direction=True, locale=_locale())


def tag() -> str:
    """As the page's `lang` spells it."""
    return _spoken.get().replace("_", "-")


def direction() -> str:
    return _locale().text_direction


def best_for(browser_tags: Iterable[str]) -> str:
    """The first that we have, whatever its region."""
    ours = {code.partition("_")[0]: code for code in CODES}
    asked = (browser_tag.partition("-")[0].lower() for browser_tag in browser_tags)
    return next((ours[name] for name in asked if name in ours), ENGLISH)


def _locale() -> Locale:
    return _parse("en_GB" if _spoken.get() == ENGLISH else _spoken.get())


_parse = cache(Locale.parse)


@cache
def _catalogue(code: str) -> gettext.NullTranslations:
    if code == ENGLISH:
        return gettext.NullTranslations()
    with (FOLDER / f"{code}.po").open("rb") as source:
        catalogue = pofile.read_po(source, locale=code)
    for message in list(catalogue):
        if message.pluralizable and not any(message.string or ()):
            del catalogue[message.id]  # or its English would follow this language's plural rule
    compiled = io.BytesIO()
    mofile.write_mo(compiled, catalogue)
    compiled.seek(0)
    return gettext.GNUTranslations(compiled)
