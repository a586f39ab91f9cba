"""A server that outlives the command that started it."""

import json
import socket
import subprocess
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from signal import SIGTERM
from typing import Any

import psutil

from shipway.errors import ShipwayError
from shipway.workspace import Workspace, write_atomically

HOST = "127.0.0.1"
START_SECONDS = 120


def free_port(preferred: int = 0) -> int:
    with socket.socket() as probe:
        probe.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        try:
            probe.bind((HOST, preferred))
        except OSError:
            probe.bind((HOST, 0))
        return probe.getsockname()[1]


def answers(url: str) -> bool:
    import urllib.request

    try:
        with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(url, timeout=2):
            return True
    except OSError:
        return False


@dataclass(frozen=True)
class Daemon:
    workspace: Workspace
    name: str

    @property
    def log(self) -> Path:
        return self.workspace.private("logs") / f"{self.name}.log"

    @property
    def record(self) -> dict[str, Any]:
        """What the last start noted: pid, port and whatever its caller added."""
        return json.loads(self._file.read_text()) if self._file.exists() else {}

    @property
    def port(self) -> int:
        return self.record.get("port", 0)

    def process(self) -> psutil.Process | None:
        """Never a process that has since been given the same id."""
        record = self.record
        with suppress(KeyError, psutil.Error):
            process = psutil.Process(record["pid"])
            if _age_mark(process) == record["started"] and _is_alive(process):
                return process
        return None

    def start(
        self,
        command: list[str],
        port: int,
        ready: Callable[[], bool],
        cwd: Path,
        note: str = "",
        **options: Any,
    ) -> None:
        with self.log.open("ab") as log:
            child = subprocess.Popen(
                command,
                cwd=cwd,
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
                start_new_session=True,
                **options,
            )
        started = _age_mark(psutil.Process(child.pid))
        record = {"pid": child.pid, "started": started, "port": port, "note": note}
        write_atomically(self._file, json.dumps(record))
        try:
            deadline = time.monotonic() + START_SECONDS
            while not ready():
                if child.poll() is not None or time.monotonic() > deadline:
                    last_lines = "\n".join(self.log.read_text(errors="replace").splitlines()[-8:])
                    raise ShipwayError(f"The local {self.name} did not start. {self.log} ends with:\n{last_lines}")
                time.sleep(0.05)
        except BaseException:
            self.stop()
            raise

    def stop(self, signal: int = SIGTERM, *, stops_its_children: bool = False) -> bool:
        """False where it was not running."""
        if (process := self.process()) is None:
            return False
        family = [process, *process.children(recursive=True)]
        for member in family[:1] if stops_its_children else family:
            with suppress(psutil.NoSuchProcess):
                member.send_signal(signal)
        deadline = time.monotonic() + (120 if stops_its_children else 5)
        while (family := [member for member in family if _is_alive(member)]) and time.monotonic() < deadline:
            time.sleep(0.05)
        for member in family:
            with suppress(psutil.NoSuchProcess):
                member.kill()
        return True

    @property
    def _file(self) -> Path:
        return self.workspace.private("run") / f"{self.name}.json"


def _age_mark(process: psutil.Process) -> float:
    """Seconds from boot to the process's start, which a change of the clock does not move."""
    psutil.boot_time()  # refreshes the cached value that create_time() adds
    return round(psutil.Process(process.pid).create_time() - psutil.boot_time(), 2)


def _is_alive(process: psutil.Process) -> bool:
    try:
        return process.is_running() and process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False
