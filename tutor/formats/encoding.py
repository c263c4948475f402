"""The text of a saved file, in whichever encoding an editor gave it."""

import chardet

from tutor.errors import BadInput

# A short file gives the library little to go on, so it chooses only among these.
LIKELY_ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "utf-32", "utf-16-le", "utf-16-be", "cp1252"]
# A terminal's colours are full of these, and would make the text look like binary data.
ESCAPE = b"\x1b"
DOCUMENT_MARKS = (b"PK\x03\x04", b"%PDF", b"{\\rtf", b"\xd0\xcf\x11\xe0", b"\x89PNG", b"\xff\xd8")


def text_of(data: bytes) -> str:
    """Raises BadInput for a document, a picture, or anything else that is not plain text."""
    found = chardet.detect(data.replace(ESCAPE, b" "), include_encodings=LIKELY_ENCODINGS)
    if found["encoding"] is None or data.startswith(DOCUMENT_MARKS):
        raise BadInput("not_text", "This file is not plain text. Save it again as plain text.")
    return data.decode(found["encoding"], "replace")
