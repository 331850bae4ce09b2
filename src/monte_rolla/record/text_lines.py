"""From bytes to lines, and from anything a user types to one safe line."""

import re
from collections.abc import Iterator
from pathlib import Path

from monte_rolla.record.errors import RecordError
from monte_rolla.rules import SetupError

MAX_BYTES = 4 * 1024 * 1024
MAX_NAME = 100

# Control codes, marks that reverse the text around them, and halves of surrogate pairs.
_UNSAFE = re.compile("[\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff\ufeff]")
# Word processors end lines and pages with more than CR and LF.
_BREAKS = "\r\n\v\f\x85\u2028\u2029"
_LINE = re.compile(f"[^{_BREAKS}]*(?:\r\n|[{_BREAKS}]|\\Z)")


def one_line(text: str) -> str:
    """Text that can neither start a new line nor steer a terminal."""
    return " ".join(_UNSAFE.sub(" ", text).split())


def clean_name(text: str) -> str:
    name = one_line(text)
    if len(name) > MAX_NAME:
        raise SetupError("name-too-long", f"a name has at most {MAX_NAME} characters, not {len(name)}")
    return name


def read_bytes(path: Path) -> bytes:
    """At most one byte more than the limit, so that a huge or endless file is refused at once."""
    try:
        with path.open("rb") as file:
            return file.read(MAX_BYTES + 1)
    except OSError as error:
        raise RecordError("unreadable", f"cannot read the file: {error.strerror}") from error


def decode(source: bytes | str) -> str:
    if len(source) > MAX_BYTES:
        raise RecordError("too-large", f"a record is at most {MAX_BYTES // 1024**2} MiB")
    text = source if isinstance(source, str) else _decoded(source)
    if "\0" in text:
        raise RecordError("not-text", "this is not a text file; save it as plain text, in UTF-8")
    return text


def _decoded(data: bytes) -> str:
    # Late, since the static site fetches it only to import a record.
    from charset_normalizer import from_bytes

    text = from_bytes(data, cp_isolation=["utf_8", "utf_16", "cp1252"], threshold=100).best()
    if text is None:
        raise RecordError("not-text", "this is not UTF-8, UTF-16 or Windows-1252 text")
    return str(text)


def numbered_lines(text: str) -> Iterator[tuple[int, str]]:
    """Each line that is not blank, trimmed, with its number."""
    for number, match in enumerate(_LINE.finditer(text), 1):
        if line := match[0].replace("\ufeff", "").replace("\u200b", "").strip():
            yield number, line
