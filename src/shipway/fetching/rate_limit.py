"""Spaces the requests to a host, across all the processes that share a state folder."""

import struct
import time
from pathlib import Path
from urllib.parse import quote

from filelock import FileLock

# ISTAT blocks an address for days above five queries a minute. All its hosts share the allowance.
CEILINGS = {"istat.it": 5.0}
# Exact spacing would put one request too many in a minute whenever the network delays the first.
MARGIN = 1.05
_TURN = struct.Struct("<dd")


def wait_for_turn(host: str, per_minute: float | None, state_dir: Path) -> None:
    """Return when a request may go. The gap is the longer of this caller's and the previous caller's."""
    host = host.lower().rstrip(".")
    for domain, ceiling in CEILINGS.items():
        if f".{host}".endswith(f".{domain}"):
            host, per_minute = domain, min(per_minute or ceiling, ceiling)
    gap = 60 / per_minute * MARGIN if per_minute else 0.0

    state_dir.mkdir(parents=True, exist_ok=True)
    record = state_dir / f"{quote(host, safe='')[:200]}.turn"
    with FileLock(f"{record}.lock"):
        if record.exists():
            saved = record.read_bytes()
            # A writer that was killed may have been about to send.
            last, last_gap = _TURN.unpack(saved) if len(saved) == _TURN.size else (time.time(), gap)
            elapsed = max(0.0, time.time() - last)
            time.sleep(max(0.0, max(gap, last_gap) - elapsed))
        record.write_bytes(_TURN.pack(time.time(), gap))
