"""A stand-in for OpenMetadata's REST API. As there, a parent or tag must exist first, and a PUT never removes a tag."""

import json
import threading
import uuid
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import unquote, urlsplit

TOKEN = "test-token"
PARENTS = {
    "containers": ("service", "services/storageServices"),
    "pipelines": ("service", "services/pipelineServices"),
    "databases": ("service", "services/databaseServices"),
    "databaseSchemas": ("database", "databases"),
    "tables": ("databaseSchema", "databaseSchemas"),
    "tags": ("classification", "classifications"),
}


class OpenMetadata(ThreadingHTTPServer):
    """A context manager. `received` lists each write as (method, collection, body)."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.entities, self.edges, self.received = {}, set(), []
        self.asked = threading.Event()
        self.awake = threading.Event()
        """While this is clear, requests hang."""
        self.awake.set()
        self.broken = False

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *_error):
        self.awake.set()
        self.shutdown()
        self.server_close()

    @property
    def settings(self):
        url = f"http://127.0.0.1:{self.server_port}"
        return {"SHIPWAY_OPENMETADATA_URL": url, "SHIPWAY_OPENMETADATA_TOKEN": TOKEN}

    def table(self, name):
        return next(e for (kind, fqn), e in self.entities.items() if kind == "tables" and fqn.endswith(f".{name}"))

    def answer(self, method, path, body):
        if method == "GET":
            entity = self.entities.get(tuple(path.split("/name/")))
            return (200, entity) if entity else (404, {})
        collection = path.rpartition("/")[0] if method == "PATCH" else path
        self.received.append((method, collection, body))
        by_id = {entity["id"]: entity for entity in self.entities.values()}
        if method == "PATCH":
            [change] = body
            if any(("tags", t["tagFQN"]) not in self.entities for t in change["value"] if "Shipway." in t["tagFQN"]):
                return 404, {}
            by_id[path.rpartition("/")[2]][change["path"][1:]] = change["value"]
            return 200, {}
        if collection == "lineage":
            ends = (by_id[body["edge"][end]["id"]] for end in ("fromEntity", "toEntity"))
            self.edges.add(tuple(end.get("displayName", end["name"]) for end in ends))
            return 200, None
        name = body["name"]
        if collection in PARENTS:
            key, parents = PARENTS[collection]
            if (parents, body[key]) not in self.entities:
                return 404, {}
            name = f"{body[key]}.{name}"
        known = self.entities.get((collection, name), {"id": str(uuid.uuid4()), "tags": []})
        tags = {tag["tagFQN"]: tag for tag in [*known["tags"], *body.get("tags", [])]}
        self.entities[collection, name] = json.loads(json.dumps(body)) | {"id": known["id"], "tags": [*tags.values()]}
        return 200, self.entities[collection, name]


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        body = json.loads(self.rfile.read(int(self.headers.get("Content-Length", 0))) or "null")
        self.server.asked.set()
        self.server.awake.wait()
        if self.server.broken:
            status, answer = 503, {"message": "Down"}
        elif self.headers["Authorization"] != f"Bearer {TOKEN}":
            status, answer = 401, {}
        elif self.command == "PATCH" and self.headers["Content-Type"] != "application/json-patch+json":
            status, answer = 415, {}
        else:
            path = unquote(urlsplit(self.path).path).removeprefix("/api/v1/")
            status, answer = self.server.answer(self.command, path, body)
        with suppress(ConnectionError):
            self.send_response(status)
            self.end_headers()
            self.wfile.write(b"" if answer is None else json.dumps(answer).encode())

    do_PUT = do_PATCH = do_GET

    def log_message(self, *_arguments):
        """Keeps the tests' output quiet."""
