"""The loopback HTTP server under every stand-in, and the faults that any of them can be told to show."""

import threading
import time
from collections import defaultdict, deque
from contextlib import suppress
from dataclasses import dataclass, field
from email.message import Message
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qsl, unquote, urlsplit


@dataclass(frozen=True)
class Reply:
    body: bytes = b""
    status: int = 200
    headers: dict = field(default_factory=dict)
    chunked: bool = False
    cut: bool = False
    """Hang up halfway through the body."""
    stall: bool = False
    """Fall silent halfway through the body."""
    hang_up: bool = False
    """Hang up without a word."""


@dataclass
class Request:
    method: str
    path: str
    query: dict
    form: dict
    headers: Message
    at: float
    status: int | None = None
    """What it was answered."""


SERVER_ERROR = Reply(b"Internal error", 500)
NOT_FOUND = Reply(b"Not found", 404)
EMPTY = Reply()
HANG_UP = Reply(hang_up=True)
CUT = Reply(b"code,value\n" + b"A,1\n" * 100, cut=True)
STALL = Reply(CUT.body, stall=True)
ERROR_PAGE = Reply(
    b"<!DOCTYPE html>\n<html><body><h1>Down for maintenance</h1></body></html>",
    headers={"Content-Type": "text/html"},
)


def too_many_requests(retry_after=0):
    return Reply(b"Slow down", 429, {"Retry-After": str(retry_after)})


def redirect(location):
    return Reply(status=302, headers={"Location": location})


class StandIn:
    """A context manager. Subclasses define `answer(request)`; `requests` lists what came."""

    def __init__(self):
        self.requests = []
        self._next = defaultdict(deque)
        self._always = {}
        self._port = 0
        self._server = None

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_error):
        self.stop()

    def start(self):
        """After `stop`, comes back on the same port."""
        self._server = ThreadingHTTPServer(("127.0.0.1", self._port), _Handler)
        self._server.stand_in = self
        self._server.stopped = threading.Event()
        self._port = self._server.server_port
        threading.Thread(target=self._server.serve_forever, args=(0.005,), daemon=True).start()

    def stop(self):
        """The source is down: connections are refused."""
        if self._server:
            self._server.stopped.set()
            self._server.shutdown()
            self._server.server_close()
            self._server = None

    def url(self, path=""):
        return f"http://127.0.0.1:{self._port}{path}"

    def fail_next(self, path, *replies):
        """Give these replies to the next requests for `path`, one each. None lets a request through."""
        self._next[path].extend(replies)

    def fail(self, path, reply):
        """Give this reply for `path` until `mend`."""
        self._always[path] = reply

    def mend(self):
        self._next.clear()
        self._always.clear()

    @property
    def statuses(self):
        return [request.status for request in self.requests]

    def reply_to(self, request):
        self.requests.append(request)
        queued = self._next[request.path]
        reply = (queued.popleft() if queued else self._always.get(request.path)) or self.answer(request)
        request.status = reply.status
        return reply


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"

    def do_GET(self):
        target = urlsplit(self.path)
        posted = self.rfile.read(int(self.headers.get("Content-Length", 0))).decode()
        query, form = (dict(parse_qsl(text, keep_blank_values=True)) for text in (target.query, posted))
        request = Request(self.command, unquote(target.path), query, form, self.headers, time.time())
        reply = self.server.stand_in.reply_to(request)
        self.close_connection = True
        if not reply.hang_up:
            with suppress(ConnectionError):
                self._send(reply)

    do_POST = do_GET

    def _send(self, reply):
        body = reply.body
        if reply.chunked:
            framing, body = {"Transfer-Encoding": "chunked"}, b"%x\r\n%b\r\n0\r\n\r\n" % (len(body), body)
        else:
            framing = {"Content-Length": str(len(body))}
        self.send_response(reply.status)
        for name, value in (framing | reply.headers | {"Connection": "close"}).items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(body[: len(body) // 2] if reply.cut or reply.stall else body)
        if reply.stall:
            self.server.stopped.wait()

    def log_message(self, *_arguments):
        """Keeps the tests' output quiet."""
