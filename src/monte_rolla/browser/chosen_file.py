"""A file that the user has chosen, read piece by piece, so that none of it need fit in Python's memory."""

import io
from typing import IO, TYPE_CHECKING, Protocol

from monte_rolla.browser.fetch_on_demand import JsBytes

if TYPE_CHECKING:
    from _typeshed import WriteableBuffer

_PIECE = 256 * 1024


class JsFile(Protocol):
    """Made in `web/backend/worker/app-worker.js`."""

    size: int

    def read(self, start: int, end: int) -> JsBytes: ...


class _Raw(io.RawIOBase):
    def __init__(self, file: JsFile) -> None:
        self._file, self._place = file, 0

    def readable(self) -> bool:
        return True

    def seekable(self) -> bool:
        return True

    def seek(self, offset: int, whence: int = io.SEEK_SET) -> int:
        self._place = offset + (0, self._place, self._file.size)[whence]
        return self._place

    def readinto(self, buffer: "WriteableBuffer") -> int:
        room = memoryview(buffer)
        piece = self._file.read(self._place, self._place + len(room)).to_bytes()
        room[: len(piece)] = piece
        self._place += len(piece)
        return len(piece)


def opened(file: JsFile) -> IO[bytes]:
    return io.BufferedReader(_Raw(file), _PIECE)
