"""A publisher of plain files.

with FileServer() as publisher:
    url = publisher.put("/towns.csv", "code,people\\nA,1\\n")
    publisher.fail_next("/towns.csv", SERVER_ERROR, CUT)  # the faults are in publishers.server
"""

import hashlib
from email.utils import parsedate_to_datetime

from publishers.server import NOT_FOUND, Reply, StandIn


class FileServer(StandIn):
    def __init__(self):
        super().__init__()
        self._files = {}

    def put(self, path, body, *, etag=True, last_modified=None, headers=None):
        """Publish or replace a file, whatever the query string, and return its URL.

        `body` is bytes, text, or a function of the request that gives either.
        `etag` is True for one that follows the body, a text for a fixed one, or False for none.
        """
        self._files[path] = (body, etag, last_modified, headers or {})
        return self.url(path)

    def answer(self, request):
        if request.path not in self._files:
            return NOT_FOUND
        body, etag, last_modified, headers = self._files[request.path]
        body = body(request) if callable(body) else body
        body = body.encode() if isinstance(body, str) else body
        if etag is True:
            etag = f'"{hashlib.sha256(body).hexdigest()[:16]}"'
        validators = {"ETag": etag, "Last-Modified": last_modified}
        headers = {name: value for name, value in validators.items() if value} | headers

        if "If-None-Match" in request.headers:
            unchanged = request.headers["If-None-Match"] == etag
        elif last_modified and (since := request.headers["If-Modified-Since"]):
            unchanged = parsedate_to_datetime(last_modified) <= parsedate_to_datetime(since)
        else:
            unchanged = False
        return Reply(status=304, headers=headers) if unchanged else Reply(body, headers=headers)
