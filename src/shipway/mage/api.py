"""Starts a pipeline through its API trigger on a Mage server, and waits for it."""

import json
import time
from typing import Any

import requests

from shipway.errors import ShipwayError

CLIENT_ID = "zkWlN0PkIKSN0C11CfUHUj84OT5XOJ6tDZ6bDRO2"
"""Mage's OAuth client id, which is the same everywhere and no secret."""
SYNC_SECONDS = 30


class MageServer:
    def __init__(self, url: str, email: str, password: str) -> None:
        self.url, self.session = url.rstrip("/"), requests.Session()
        self.session.headers["X-API-KEY"] = CLIENT_ID
        login = self._call("POST", f"{self.url}/api/sessions", json={"session": {"email": email, "password": password}})
        self.session.cookies["oauth_token"] = login["session"]["token"]

    def trigger_id(self, pipeline: str) -> int:
        """Mage's scheduler reads triggers.yaml on its next round, so a new pipeline's may take a moment."""
        deadline = time.monotonic() + SYNC_SECONDS
        while time.monotonic() < deadline:
            found = self._call("GET", f"{self.url}/api/pipelines/{pipeline}/pipeline_schedules")
            for schedule in found["pipeline_schedules"]:
                if schedule["name"] == f"{pipeline}_api":
                    return schedule["id"]
            time.sleep(0.2)
        raise ShipwayError(f"Mage at {self.url} has no trigger {pipeline}_api. See the pipeline's triggers.yaml.")

    def trigger_url(self, trigger_id: int) -> str:
        return f"{self.url}/api/pipeline_schedules/{trigger_id}/api_trigger"

    def start(self, trigger_id: int, token: str, variables: dict[str, Any]) -> int:
        body, bearer = {"pipeline_run": {"variables": variables}}, {"Authorization": f"Bearer {token}"}
        return self._call("POST", self.trigger_url(trigger_id), json=body, headers=bearer)["pipeline_run"]["id"]

    def wait(self, run_id: int, timeout: float) -> None:
        deadline = time.monotonic() + timeout
        while time.monotonic() < deadline:
            run = self._call("GET", f"{self.url}/api/pipeline_runs/{run_id}")["pipeline_run"]
            if run["status"] == "completed":
                return
            if run["status"] in ("failed", "cancelled"):
                errors = self._errors(run["pipeline_uuid"], run_id)
                page = f"{self.url}/pipelines/{run['pipeline_uuid']}/runs/{run_id}"
                raise ShipwayError("\n".join([*errors, f"The run {run['status']}: {page}"]))
            time.sleep(0.25)
        raise ShipwayError(f"Mage run {run_id} has not ended after {timeout:g} seconds. It goes on in Mage.")

    def _errors(self, pipeline: str, run_id: int) -> list[str]:
        """Mage keeps a block's exception only in its log, which has a time and a JSON object on each line."""
        found = self._call("GET", f"{self.url}/api/pipelines/{pipeline}/logs", params={"pipeline_run_id[]": run_id})
        logs = [block["content"] or "" for log in found["logs"] for block in log["block_run_logs"]]
        lines = [line for log in logs for line in log.splitlines() if '"error_stacktrace"' in line]
        return list(dict.fromkeys(json.loads(line[line.index("{") :])["error_stacktrace"] for line in lines))

    def _call(self, method: str, url: str, **options: Any) -> dict[str, Any]:
        try:
            response = self.session.request(method, url, timeout=60, **options)
            response.raise_for_status()
            answer = response.json()
        except requests.RequestException as error:
            raise ShipwayError(f"Cannot use Mage at {self.url}: {error}\nCheck SHIPWAY_MAGE_URL.") from None
        if error_in_body := answer.get("error"):  # Mage answers errors with status 200
            cause = error_in_body.get("exception") or error_in_body.get("message")
            raise ShipwayError(f"Mage at {self.url} refused: {cause}")
        return answer
