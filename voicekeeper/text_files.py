"""Read a text file that a user brings, in whatever encoding it came."""

import codecs
from pathlib import Path

from voicekeeper.errors import VoicekeeperError, cause

_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}
_NOT_TEXT = {
    b"PK\x03\x04": "a zip archive or an Office document",
    b"%PDF-": "a PDF",
    b"\x1f\x8b": "a gzip archive",
    b"\xd0\xcf\x11\xe0": "an Office document",
    b"{\\rtf": "rich text",
}
_INVISIBLE = dict.fromkeys(map(ord, "\ufeff\u200b\x1a")) | {0xA0: " "}


def _decoded(data: bytes) -> str:
    for mark, encoding in _MARKS.items():
        if data.startswith(mark):
            return data.decode(encoding, "replace")
    start = data[:400]
    for encoding, zeros in (("utf-16-le", start[1::2]), ("utf-16-be", start[::2])):
        if zeros.count(0) * 2 > len(zeros):
            return data.decode(encoding, "replace")
    try:
        return data.decode("utf-8")
    except UnicodeDecodeError:
        return data.decode("cp1252", "replace")  # ISO-8859-1, as Windows extends it


def read_text(path: Path, what: str, largest: int) -> str:
    try:
        too_large = path.stat().st_size > largest
        with path.open("rb") as file:
            data = b"" if too_large else file.read(largest + 1)  # a pipe has no size
    except (OSError, ValueError) as error:
        raise VoicekeeperError(f"I cannot read the {what} {path}: {cause(error)}.") from error
    if too_large or len(data) > largest:
        raise VoicekeeperError(f"The {what} {path} is larger than {largest:,} bytes.")
    for mark, kind in _NOT_TEXT.items():
        if data.startswith(mark):
            raise VoicekeeperError(f"{path} is {kind}, not a {what}. Save it as plain text.")
    text = _decoded(data)
    if "\0" in text:
        raise VoicekeeperError(f"{path} is a binary file, not a {what}.")
    return text if text.isascii() and "\x1a" not in text else text.translate(_INVISIBLE)
