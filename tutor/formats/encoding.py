"""The text of a saved file, in whichever encoding an editor gave it."""

from charset_normalizer import from_bytes

from tutor.errors import BadInput

# A short file gives the library little to go on, so it chooses only among these.
LIKELY_ENCODINGS = ["utf_8", "utf_16", "utf_32", "utf_16_le", "utf_16_be", "cp1252", "latin_1"]
# Rows of suit symbols look like noise to it, so it weighs only the opening, and leniently.
OPENING, NOISE_ALLOWED = 32, 0.5
DOCUMENT_MARKS = (b"PK\x03\x04", b"%PDF", b"{\\rtf", b"\xd0\xcf\x11\xe0", b"\x89PNG", b"\xff\xd8")


def text_of(data: bytes) -> str:
    """Raises BadInput for a document, a picture, or anything else that is not plain text."""
    text = from_bytes(
        data,
        steps=1,
        chunk_size=OPENING,
        threshold=NOISE_ALLOWED,
        cp_isolation=LIKELY_ENCODINGS,
        preemptive_behaviour=False,
    ).best()
    if text is None or data.startswith(DOCUMENT_MARKS):
        raise BadInput("not_text", "This file is not plain text. Save it again as plain text.")
    return str(text)
