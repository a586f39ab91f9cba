"""Objects in S3, each with the SHA-256 of its bytes in its metadata."""

import hashlib
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from shipway.errors import ShipwayError
from shipway.progress import progress_bar

CHUNK = 1 << 20
MAX_SINGLE_PUT = 5 << 30


def file_sha256(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


@cache
def s3_client() -> Any:
    import boto3
    from botocore.config import Config

    config = Config(
        retries={"mode": "standard", "max_attempts": 3},
        connect_timeout=10,
        # Shipway checks SHA-256 itself, and several S3 servers reject boto3's newer default checksums.
        request_checksum_calculation="when_required",
        response_checksum_validation="when_required",
    )
    return boto3.Session().client("s3", config=config)


@dataclass(frozen=True)
class Object:
    content: bytes
    sha256: str
    metadata: dict[str, str]


@dataclass(frozen=True)
class Bucket:
    name: str

    def url(self, key: str) -> str:
        return f"s3://{self.name}/{key}"

    def metadata(self, key: str) -> dict[str, str] | None:
        """None where there is no such object."""
        with self._explained(key, tolerate=("404", "NoSuchKey")):
            return _metadata(s3_client().head_object(Bucket=self.name, Key=key))
        return None

    def read(self, key: str) -> Object | None:
        with self._explained(key, tolerate=("NoSuchKey",)):
            answer = s3_client().get_object(Bucket=self.name, Key=key)
            content = answer["Body"].read()
            return Object(content, hashlib.sha256(content).hexdigest(), _metadata(answer))
        return None

    def download(self, key: str, target: Path) -> None:
        with self._explained(key), target.open("wb") as file:
            shutil.copyfileobj(s3_client().get_object(Bucket=self.name, Key=key)["Body"], file, CHUNK)

    def put(self, key: str, file: Path, metadata: dict[str, str]) -> None:
        with self._explained(key), progress_bar(f"Uploading {key}", file.stat().st_size) as advance:
            s3_client().upload_file(str(file), self.name, key, {"Metadata": metadata}, advance)

    def put_once(self, key: str, file: Path, metadata: dict[str, str]) -> bool:
        """Write only where the key is free, even against another writer. False where it was taken."""
        from s3transfer.utils import ReadFileChunk

        size = file.stat().st_size
        if self.metadata(key) is not None:
            return False
        if size > MAX_SINGLE_PUT:
            self.put(key, file, metadata)
            return True
        with (
            self._explained(key, tolerate=("PreconditionFailed", "ConditionalRequestConflict")),
            progress_bar(f"Uploading {key}", size) as advance,
            ReadFileChunk.from_filename(
                str(file), 0, size, [lambda bytes_transferred: advance(bytes_transferred)]
            ) as body,
        ):
            s3_client().put_object(Bucket=self.name, Key=key, Body=body, Metadata=metadata, IfNoneMatch="*")
            return True
        return False

    @contextmanager
    def _explained(self, key: str, tolerate: tuple[str, ...] = ()) -> Iterator[None]:
        from boto3.exceptions import Boto3Error
        from botocore.exceptions import BotoCoreError, ClientError

        try:
            yield
        except (Boto3Error, BotoCoreError, ClientError) as error:
            if isinstance(error, ClientError) and error.response["Error"]["Code"] in tolerate:
                return
            raise ShipwayError(
                f"S3 failed on {self.url(key)}: {error}\nCheck SHIPWAY_BUCKET and the AWS_* settings, and try again."
            ) from None


def _metadata(answer: dict[str, Any]) -> dict[str, str]:
    return {name.lower(): value for name, value in answer["Metadata"].items()}
