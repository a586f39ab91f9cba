"""A throwaway workspace with its own servers, and the timing of whole processes."""

import os
import statistics
import subprocess
import sys
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory, TemporaryFile

from shipway.authoring.init import init
from shipway.services import local
from shipway.warehouse.database import Database, libpq_variables
from shipway.warehouse.migrate import warehouse
from shipway.workspace import Workspace

BIN = Path(sys.executable).parent
PEERS = Path(__file__).with_name("peers")


@dataclass(frozen=True)
class Timing:
    seconds: float
    peak_mb: float = 0


@dataclass(frozen=True)
class Comparison:
    peer: str
    ours: Timing
    theirs: Timing
    variant: str = ""

    def as_result(self, case: str) -> dict[str, object]:
        return {
            "case": case + self.variant,
            "peer": self.peer,
            "ratio": round(self.theirs.seconds / self.ours.seconds, 2),
            "seconds": round(self.ours.seconds, 2),
            "peer_seconds": round(self.theirs.seconds, 2),
            "peak_mb": round(self.ours.peak_mb),
            "peer_peak_mb": round(self.theirs.peak_mb),
        }

    def as_line(self, case: str) -> str:
        return (
            "{case:<24} {ratio:>6.2f}x {peer:<14} Shipway {seconds:>7.2f} s {peak_mb:>5} MB   "
            "peer {peer_seconds:>7.2f} s {peer_peak_mb:>5} MB"
        ).format(**self.as_result(case))


def median(timings: Sequence[Timing]) -> Timing:
    return Timing(statistics.median(t.seconds for t in timings), max(t.peak_mb for t in timings))


@dataclass(frozen=True)
class Bench:
    root: Path
    database: Database

    def time(self, *command: object, **environment: str) -> Timing:
        """From a checkpoint, so that no run pays for the writes of the one before."""
        self.database.run("CHECKPOINT")
        # Started from a small process: a child's peak memory begins at that of its parent.
        meter = [sys.executable, "-S", str(Path(__file__).with_name("meter.py")), *map(str, command)]
        with TemporaryFile("w+") as log:
            started = time.perf_counter()
            done = subprocess.run(
                meter, cwd=self.root, env=os.environ | environment, stdout=subprocess.PIPE, stderr=log
            )
            seconds = time.perf_counter() - started
            if done.returncode:
                log.seek(0)
                sys.exit(f"{command} failed:\n{log.read()[-4000:]}")
        return Timing(seconds, int(done.stdout) / 1024)

    def shipway(self, *arguments: object) -> Timing:
        return self.time(BIN / "shipway", *arguments)


@contextmanager
def bench() -> Iterator[Bench]:
    for name in [name for name in os.environ if name.startswith("SHIPWAY_") and name != "SHIPWAY_HOME"]:
        del os.environ[name]
    with TemporaryDirectory() as folder:
        workspace = Workspace(Path(folder))
        init(workspace.root)
        try:
            local.connect(workspace)
            os.environ.update(libpq_variables())
            with warehouse() as database:
                yield Bench(workspace.root, database)
        finally:
            local.destroy(workspace)
