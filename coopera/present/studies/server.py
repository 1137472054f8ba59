"""The server behind every page. It refuses other sites' requests, and other machines' unless they have the token."""

from __future__ import annotations

import contextlib
import html
import secrets
from collections.abc import Awaitable, Callable, Iterator

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import HTMLResponse, JSONResponse
from fastapi.staticfiles import StaticFiles
from pydantic import ValidationError

from coopera.errors import CooperaError, InputError
from coopera.present.assets import FOLDER, asset
from coopera.present.studies.page import OutOfDate, Page
from coopera.runner.hosting.listening import address_of, choose_token, listen, names_loopback, running

MAX_REQUEST_BYTES = 64_000
STUDY_HEADER = "Coopera-Study"
_USUAL_PORT = 8765
_STYLES = ("/assets/base.css", "/assets/served.css")  # the page that asks for the token needs them
_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; img-src 'self' data:; frame-ancestors 'none'; form-action 'none'",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-store",
}


@contextlib.contextmanager
def serving(page: Page, host: str, port: int | None) -> Iterator[str]:
    """Serve a page in a thread, and yield its address. Without a `port`, take the usual one or the next free."""
    token = choose_token(host)
    with listen(host, port, _USUAL_PORT) as listener:
        cookie = f"coopera-{listener.getsockname()[1]}"  # a browser shares its cookies between the ports of a host
        with running(_app(page, token, cookie), listener):
            yield f"{address_of(host, listener)}/" + (f"?token={token}" if token else "")


def _app(page: Page, token: str | None, cookie: str) -> FastAPI:
    app = FastAPI(openapi_url=None)
    app.include_router(page.routes)
    app.mount("/assets", StaticFiles(directory=FOLDER))

    @app.get("/")
    def home() -> Response:
        files = [*sorted(part.name for part in FOLDER.glob(f"{page.script}-*.js")), f"{page.script}.js"]
        scripts = "\n".join(f'<script src="assets/{file}"></script>' for file in files)
        response = HTMLResponse(asset("served.html").format(scripts=scripts, title=page.title, study=page.study))
        if token:
            response.set_cookie(cookie, token, httponly=True, samesite="lax")
        return response

    @app.middleware("http")
    async def guard(request: Request, answer: Callable[[Request], Awaitable[Response]]) -> Response:
        try:
            if refusal := _refusal(request, token, cookie):
                response = _explained(request, *refusal)
            elif request.method == "POST" and request.headers.get(STUDY_HEADER) != page.study:
                raise OutOfDate("The server has been restarted with other questions.")
            else:
                response = await answer(request)
        except OutOfDate as error:
            response = _error(409, str(error))
        except (CooperaError, OSError) as error:
            response = _error(400 if isinstance(error, InputError) else 500, str(error))
        response.headers.update(_HEADERS)
        return response

    @app.exception_handler(404)
    def missing(request: Request, error: Exception) -> Response:
        return _explained(request, 404, "There is no page at this address. Open the link as you were given it.")

    @app.exception_handler(ValidationError)
    @app.exception_handler(RequestValidationError)
    def malformed(request: Request, error: RequestValidationError | ValidationError) -> Response:
        first = error.errors()[0]
        return _error(400, f"{'.'.join(map(ascii, first['loc']))}: {first['msg']}.")

    return app


def _refusal(request: Request, token: str | None, cookie: str) -> tuple[int, str] | None:
    """Return a status and a reason if a request must be refused, and otherwise None."""
    headers, host = request.headers, request.headers.get("host", "")
    if token and request.url.path not in _STYLES:
        given = request.query_params.get("token") or request.cookies.get(cookie, "")
        if not secrets.compare_digest(given.encode(errors="replace"), token.encode()):
            return 401, "This link lacks its token, or has an old one. Open the whole link that you were given."
    if not token and not names_loopback(host):
        return 403, "This server answers only to localhost. To put it behind a proxy, set COOPERA_TOKEN."
    followed_a_link = request.method == "GET" and request.url.path == "/"
    foreign = headers.get("origin", f"http://{host}") not in (f"http://{host}", f"https://{host}")
    if foreign or (headers.get("sec-fetch-site") in ("cross-site", "same-site") and not followed_a_link):
        return 403, "Requests from other origins are refused."
    if request.method == "POST":
        length = headers.get("content-length", "")
        if not length.isdecimal() or int(length) > MAX_REQUEST_BYTES or "transfer-encoding" in headers:
            return 413, f"A request must give its length, of at most {MAX_REQUEST_BYTES:,} bytes."
        if not headers.get("content-type", "").startswith("application/json"):
            return 415, "A request must be JSON."
    return None


def _explained(request: Request, status: int, reason: str) -> Response:
    """Answer a person who opened a link with a page, and a script with JSON."""
    if request.method == "GET" and "text/html" in request.headers.get("accept", ""):
        return HTMLResponse(asset("refused.html").format(reason=html.escape(reason)), status)
    return _error(status, reason)


def _error(status: int, message: str) -> Response:
    return JSONResponse({"error": message}, status)
