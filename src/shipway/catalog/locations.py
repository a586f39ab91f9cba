"""Where dataset-review/ is read from: a folder, a bucket prefix or one commit on GitHub."""

import os
import re
import subprocess
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any, Protocol
from urllib.parse import quote

from shipway.errors import ShipwayError

GITHUB = re.compile(
    r"(?:github:|https://github\.com/)(?P<repository>[\w.-]+/[\w.-]+?)(?:\.git)?"
    r"(?:(?:@|/tree/)(?P<ref>[^:]+?))?(?::(?P<folder>.+))?/?"
)


class Location(Protocol):
    @property
    def label(self) -> str:
        """What messages put before a file's path."""

    @property
    def commit(self) -> str | None: ...

    @property
    def can_change(self) -> bool:
        """Whether two reads can see different states."""

    def read(self, path: str) -> bytes | None: ...


@dataclass(frozen=True)
class Folder:
    root: Path
    can_change = True

    @property
    def label(self) -> str:
        return self.root.name

    @property
    def commit(self) -> str | None:
        """HEAD, marked where the folder differs from it. None outside git."""
        command = ["git", "--no-optional-locks", "status", "--porcelain=v2", "--branch", "--", "."]
        try:
            status = subprocess.run(command, cwd=self.root, capture_output=True, text=True).stdout
        except FileNotFoundError:
            return None
        head = re.search(r"^# branch\.oid (\w+)$", status, re.M)
        return head and head[1] + ("+changes" if re.search(r"^[^#]", status, re.M) else "")

    def read(self, path: str) -> bytes | None:
        file = self.root / path
        return file.read_bytes() if file.is_file() else None


@dataclass(frozen=True)
class Prefix:
    client: Any
    label: str
    commit = None
    can_change = True

    def read(self, path: str) -> bytes | None:
        bucket, _, key = f"{self.label}/{path}".removeprefix("s3://").partition("/")
        try:
            return self.client.get_object(Bucket=bucket, Key=key)["Body"].read()
        except self.client.exceptions.NoSuchKey:
            return None
        except self.client.exceptions.ClientError as error:
            raise ShipwayError(f"Cannot read the catalog at {self.label}: {error}") from None


class GitHub:
    """Resolves the ref once, then reads every file at that commit."""

    can_change = False

    def __init__(self, address: re.Match[str], token: str | None) -> None:
        import requests
        from urllib3.util import Retry

        self.repository, self.ref = address["repository"], address["ref"] or "HEAD"
        self.folder = address["folder"] or "dataset-review"
        self.label = f"{self.repository}/{self.folder}"
        self.api = os.environ.get("GITHUB_API_URL", "https://api.github.com").rstrip("/")
        self.session = requests.Session()
        retry = Retry(3, backoff_factor=0.5, status_forcelist=(500, 502, 503, 504))
        self.session.mount(self.api, requests.adapters.HTTPAdapter(max_retries=retry))
        if token:
            self.session.headers["Authorization"] = f"Bearer {token}"

    @cached_property
    def commit(self) -> str:
        if sha := self._get(f"commits/{quote(self.ref)}", "sha"):
            return sha.decode().strip()
        raise ShipwayError(
            f'GitHub shows no "{self.ref}" in {self.repository}. Check SHIPWAY_CATALOG, and set '
            "SHIPWAY_CATALOG_TOKEN if the repository is private."
        )

    def read(self, path: str) -> bytes | None:
        return self._get(f"contents/{quote(f'{self.folder}/{path}')}?ref={self.commit}", "raw+json")

    def _get(self, path: str, media_type: str) -> bytes | None:
        import requests

        url = f"{self.api}/repos/{self.repository}/{path}"
        try:
            answer = self.session.get(url, headers={"Accept": f"application/vnd.github.{media_type}"}, timeout=30)
            if answer.status_code in (404, 422):
                return None
            answer.raise_for_status()
        except requests.RequestException as error:
            raise ShipwayError(
                f"Cannot read the catalog from GitHub: {error}\nOn 401, 403 or 429, check SHIPWAY_CATALOG_TOKEN."
            ) from None
        return answer.content
