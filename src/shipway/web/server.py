"""Puts the site together, and serves it on loopback."""

import os
import socket
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from importlib.resources import files

import psycopg2
import uvicorn
from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.middleware import Middleware
from starlette.middleware.trustedhost import TrustedHostMiddleware
from starlette.requests import Request
from starlette.responses import FileResponse, Response
from starlette.routing import Mount, Route
from starlette.staticfiles import StaticFiles

from shipway import settings
from shipway.errors import ShipwayError
from shipway.services import ui
from shipway.services.daemon import HOST
from shipway.storage.bucket import s3_client
from shipway.warehouse.database import explain
from shipway.web import api, pages, rendering
from shipway.web.reader import Reader
from shipway.web.shelf import Shelf
from shipway.workspace import Workspace

POLICY = (
    "default-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self' data: blob:; worker-src blob:; "
    "base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
)
HEADERS = [
    ("Content-Security-Policy", POLICY),
    ("X-Content-Type-Options", "nosniff"),
    ("Cross-Origin-Resource-Policy", "same-origin"),
    ("Referrer-Policy", "no-referrer"),
]


def serve(workspace: Workspace, port: int, announce: Callable[[str], None]) -> None:
    try:
        listener = socket.create_server((HOST, port))
    except OSError as error:
        reason = os.strerror(error.errno or 0)
        raise ShipwayError(f"Cannot listen on port {port}: {reason}. Choose another with --port.") from None
    with listener:
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        config = uvicorn.Config(site(workspace), log_level="warning", headers=HEADERS, proxy_headers=False, ws="none")
        announce(f"http://{HOST}:{listener.getsockname()[1]}")
        with suppress(KeyboardInterrupt):
            uvicorn.Server(config).run([listener])


def site(workspace: Workspace) -> Starlette:
    plotly = str(files("plotly") / "package_data" / "plotly.min.js")
    app = Starlette(
        routes=[
            *pages.ROUTES,
            *api.ROUTES,
            Route("/plotly.js", lambda _: FileResponse(plotly, headers={"Cache-Control": "max-age=3600"})),
            Mount("/static", StaticFiles(packages=[("shipway.web", "static")])),
        ],
        middleware=[Middleware(TrustedHostMiddleware, allowed_hosts=[HOST, "localhost"])],
        exception_handlers=dict.fromkeys([HTTPException, ShipwayError, psycopg2.Error], _explained),
    )
    app.state.reader, app.state.shelf = Reader(), Shelf(settings.catalog_location(workspace))
    app.state.mage_url = partial(_mage_url, workspace)
    with app.state.shelf.catalog() as catalog:
        _ = catalog.index, s3_client()  # both are slow the first time
    return app


def _mage_url(workspace: Workspace) -> str | None:
    if url := os.environ.get("SHIPWAY_MAGE_URL"):
        return url.rstrip("/")
    running = workspace.has_state and ui.daemon(workspace).process()
    return ui.variables(workspace)["SHIPWAY_MAGE_URL"] if running else None


def _explained(request: Request, error: Exception) -> Response:
    if isinstance(error, HTTPException):
        status, message = error.status_code, error.detail
    else:
        status, message = 503, f"PostgreSQL: {explain(error)}" if isinstance(error, psycopg2.Error) else str(error)
    if request.url.path.startswith(("/api/", "/health")):
        return rendering.json({"error": message}, status)
    return rendering.html("error", status, code=status, message=message)
