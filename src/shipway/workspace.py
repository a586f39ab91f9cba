"""A folder with cc-mage/ and dataset-review/, and where its local state is kept."""

import os
import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from shipway.errors import ShipwayError

MARKER = ".shipway"


def home() -> Path:
    """Holds the service binaries and every workspace's state."""
    if chosen := os.environ.get("SHIPWAY_HOME"):
        return Path(chosen).absolute()
    if os.geteuid() == 0:
        # PostgreSQL will not run as root, and its user cannot see into /root.
        return Path("/var/lib/shipway")
    return Path(os.environ.get("XDG_DATA_HOME") or Path.home() / ".local/share") / "shipway"


@dataclass(frozen=True)
class Workspace:
    root: Path

    @classmethod
    def find(cls) -> "Workspace":
        for folder in (Path.cwd(), *Path.cwd().parents):
            if (folder / "cc-mage").is_dir():
                return cls(folder)
        raise ShipwayError("This folder is not in a workspace. Change to one, or make one with `shipway init .`")

    @property
    def mage_project(self) -> Path:
        return self.root / "cc-mage"

    @property
    def has_state(self) -> bool:
        return (self.root / MARKER).exists()

    @cached_property
    def state(self) -> Path:
        """The local database, bucket, passwords and logs. A moved workspace keeps them; a copy gets its own."""
        workspaces = home() / "workspaces"
        for folder in (home(), workspaces):
            if not folder.is_dir():
                folder.mkdir(parents=True, exist_ok=True)
                folder.chmod(0o755)
        with locked(workspaces / "lock"):
            name = _text(self.root / MARKER)
            owner = Path(_text(workspaces / name / "owner") or self.root)
            is_copy = _text(owner / MARKER) == name and owner.resolve() != self.root.resolve()
            if not name.isalnum() or is_copy:
                name = secrets.token_hex(6)
                (self.root / MARKER).write_text(name + "\n")
            state = workspaces / name
            state.mkdir(exist_ok=True)
            state.chmod(0o711)
            write_atomically(state / "owner", str(self.root))
        return state

    def private(self, name: str) -> Path:
        """A folder of the state that only this user can read."""
        folder = self.state / name
        folder.mkdir(mode=0o700, exist_ok=True)
        return folder


@contextmanager
def locked(path: Path) -> Iterator[None]:
    from filelock import FileLock

    with FileLock(path):
        yield


def write_atomically(path: Path, text: str, mode: int = 0o666) -> None:
    """A reader sees the old file or the new one. A file that already holds the text is not touched."""
    if path.is_file() and path.read_bytes() == text.encode():
        return
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}.{secrets.token_hex(4)}")
    with open(draft, "wb", opener=lambda name, flags: os.open(name, flags, mode)) as file:
        file.write(text.encode())
        file.flush()
        os.fsync(file.fileno())
    draft.replace(path)


def _text(path: Path) -> str:
    return path.read_text().strip() if path.is_file() else ""
