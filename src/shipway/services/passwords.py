"""A workspace's generated secrets."""

import secrets

from shipway.workspace import Workspace, locked, write_atomically


def password(workspace: Workspace, name: str) -> str:
    file = workspace.private("passwords") / name
    if not file.exists():
        with locked(file.parent / "lock"):
            if not file.exists():
                write_atomically(file, secrets.token_hex(20), mode=0o600)
    return file.read_text()
