"""A loopback stand-in for the two GitHub API calls that read a catalog, answered from a real git repository."""

import subprocess
import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qs, unquote, urlsplit


@contextmanager
def github(repository, name, token):
    """Yields the API's address, and the list of refs at which files were read."""
    refs = []

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            url = urlsplit(self.path)
            kind, _, rest = unquote(url.path).removeprefix(f"/repos/{name}/").partition("/")
            command = None
            if (kind, self.headers["Accept"]) == ("commits", "application/vnd.github.sha"):
                command = ["rev-parse", "--verify", rest]
            elif (kind, self.headers["Accept"]) == ("contents", "application/vnd.github.raw+json"):
                refs.extend(parse_qs(url.query)["ref"])
                command = ["show", f"{refs[-1]}:{rest}"]
            # GitHub hides a private repository from a caller without a token.
            allowed = command and self.headers["Authorization"] == f"Bearer {token}"
            done = allowed and subprocess.run(["git", *command], cwd=repository, capture_output=True)
            found = done and done.returncode == 0
            body = done.stdout if found else b'{"message": "Not Found"}'
            self.send_response(200 if found else 404)
            self.send_header("Content-Length", str(len(body)))
            self.end_headers()
            self.wfile.write(body)

        def log_message(self, *arguments):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}", refs
        server.shutdown()
