"""A text file as UTF-8 with plain line ends, whatever it was saved as."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import chardet

from shipway.reading import limits
from shipway.reading.faults import Undecided

BLOCK_BYTES = 4 * 2**20
_EXAMINED_BYTES = 32 * 2**20
_ENCODINGS = ["ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"]


@dataclass(frozen=True)
class TextFile:
    path: Path
    name: str
    encoding: str

    def blocks(self) -> Iterator[bytes]:
        """Runs of whole lines, each ending in a line feed."""
        try:
            with self.path.open(encoding=self.encoding) as file:
                while block := file.read(BLOCK_BYTES):
                    rest = file.readline(limits.LINE_BYTES + 1)
                    limits.enforce(self.name, len(rest), limits.LINE_BYTES, "characters in one line")
                    block += rest
                    # Old programs end a file with Ctrl-Z.
                    yield (block if block.endswith("\n") else block.rstrip("\x1a") + "\n").encode()
        except UnicodeError:
            raise self._undecodable() from None

    def whole(self) -> str:
        limits.enforce(self.name, self.path.stat().st_size, limits.IN_MEMORY_BYTES, "bytes in this format")
        try:
            return self.path.read_text(self.encoding)
        except UnicodeError:
            raise self._undecodable() from None

    def start(self) -> str:
        with self.path.open(encoding=self.encoding, errors="replace") as file:
            return file.read(4096).lstrip()

    def _undecodable(self) -> Undecided:
        with self.path.open(encoding=self.encoding, errors="replace") as file:
            line = next((number for number, text in enumerate(file, 1) if "\ufffd" in text), 1)
        return Undecided(
            f"{self.name}, line {line}: this is not {self.encoding.removesuffix('-sig')} text.",
            "encoding",
            "the file's encoding, such as cp1252 or cp1250, if it is text at all",
        )


def open_text(path: Path, name: str, encoding: str | None) -> TextFile:
    if encoding is None:
        with path.open("rb") as file:
            start = file.read(_EXAMINED_BYTES)
        encoding = chardet.detect(start, max_bytes=_EXAMINED_BYTES, include_encodings=_ENCODINGS)["encoding"]
    return TextFile(path, name, "utf-8-sig" if encoding in (None, "ascii", "utf-8") else str(encoding))
