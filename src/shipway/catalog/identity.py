"""Ids of publishers, datasets and releases. `shipway.make_id` gives the same in SQL."""

import hashlib
import uuid


def make_id(*parts: str) -> str:
    """The MD5 of the parts joined by `-`, read as a UUID."""
    return str(uuid.UUID(hashlib.md5("-".join(parts).encode(), usedforsecurity=False).hexdigest()))
