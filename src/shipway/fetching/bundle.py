"""Many responses as one zip, whose bytes depend only on its members' names and bytes."""

import shutil
from collections.abc import Iterable
from pathlib import Path
from zipfile import ZipFile, ZipInfo

_UNIX = 3


def write_bundle(target: Path, members: Iterable[tuple[str, Path]]) -> Path:
    """Members are numbered in order, and their files deleted once they are in."""
    # Stored, because what deflate writes differs between builds of zlib.
    with ZipFile(target, "w") as bundle:
        for number, (name, path) in enumerate(members, 1):
            entry = ZipInfo(f"{number:05}-{name}", date_time=(1980, 1, 1, 0, 0, 0))
            entry.create_system = _UNIX
            entry.external_attr = 0o644 << 16
            entry.file_size = path.stat().st_size
            with path.open("rb") as body, bundle.open(entry, "w") as member:
                shutil.copyfileobj(body, member)
            path.unlink()
    return target
