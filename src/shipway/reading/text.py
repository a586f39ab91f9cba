"""A text file as UTF-8 with plain line ends, whatever it was saved as."""

import codecs
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import chardet
import pyarrow as pa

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
        rest = b""
        try:
            for chunk in self._chunks():
                block = rest + chunk
                # A carriage return at the very end may be the first half of a line end.
                end = max(block.rfind(b"\n"), block.rfind(b"\r", 0, -1)) + 1
                rest = block[end:]
                limits.enforce(self.name, len(rest), limits.LINE_BYTES, "bytes in one line")
                if end:
                    yield _checked(block[:end])
            # Old programs end a file with Ctrl-Z.
            if rest := rest.rstrip(b"\x1a"):
                yield _checked(rest + b"\n")
        except (UnicodeError, pa.ArrowInvalid):
            raise self._undecodable() from None

    def _chunks(self) -> Iterator[bytes]:
        if self.encoding == "utf-8-sig":
            with self.path.open("rb") as raw:
                yield raw.read(BLOCK_BYTES).removeprefix(codecs.BOM_UTF8)
                yield from iter(lambda: raw.read(BLOCK_BYTES), b"")
        else:
            with self.path.open(encoding=self.encoding, newline="") as file:
                yield from iter(lambda: file.read(BLOCK_BYTES).encode(), b"")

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


def _checked(block: bytes) -> bytes:
    pa.array([block], pa.binary()).view(pa.string()).validate(full=True)
    return block.replace(b"\r\n", b"\n").replace(b"\r", b"\n") if b"\r" in block else block


def open_text(path: Path, name: str, encoding: str | None) -> TextFile:
    if encoding is None:
        with path.open("rb") as file:
            start = file.read(_EXAMINED_BYTES)
        encoding = chardet.detect(start, max_bytes=_EXAMINED_BYTES, include_encodings=_ENCODINGS)["encoding"]
    return TextFile(path, name, "utf-8-sig" if encoding in (None, "ascii", "utf-8") else str(encoding))
