"""Names and other short lines that people type: tidied, bounded, and compared as they look."""

import unicodedata

from tutor.errors import BadInput
from tutor.people.guests import digest

# Joiners, which Persian and emoji need, and blanks that count as printable.
UNSEEN = dict.fromkeys(map(ord, "\u200c\u200d\ufe0f\u034f\u115f\u1160\u2800"))


def checked_name(typed: str, longest: int, what: str = "name") -> str:
    name = " ".join(unicodedata.normalize("NFKC", typed).split())
    visible = _visible(name)
    if not visible or len(name) > longest or not visible.isprintable():
        raise BadInput("bad_name", f"Choose a {what} of 1 to {longest} visible characters.")
    return name


def name_key(name: str) -> str:
    return digest(_visible(unicodedata.normalize("NFKC", name).casefold()))


def _visible(name: str) -> str:
    return " ".join(name.translate(UNSEEN).split())
