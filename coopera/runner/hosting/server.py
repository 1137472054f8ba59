"""The HTTP side of `coopera serve-policy`."""

from __future__ import annotations

import asyncio
import contextlib
import re
import secrets
import socket
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor

from fastapi import Depends, FastAPI, Request, Response
from fastapi.responses import JSONResponse

from coopera.errors import CooperaError
from coopera.robot.remote.checkpoints import MAX_MESSAGE_BYTES
from coopera.robot.remote.protocol import TOKEN_VARIABLE, VERSION
from coopera.runner.hosting.episodes import CALLS, Episodes, Refusal
from coopera.runner.hosting.listening import names_loopback, running

USUAL_PORT = 8470
_MAX_REQUEST_BYTES = 50_000_000
"""The limit on every request except one that carries a checkpoint."""


@contextlib.contextmanager
def serving(episodes: Episodes, listener: socket.socket, token: str | None) -> Iterator[None]:
    """Serve until the block ends, and then end every episode."""
    with (
        ThreadPoolExecutor(2 * episodes.most + 1) as threads,  # The spare threads can end episodes that hang.
        contextlib.closing(episodes),  # An episode may begin while the server is stopping.
        running(_app(episodes, token, threads), listener),
        contextlib.closing(episodes),  # The server waits for its calls, so those that hang are ended first.
    ):
        yield


def _app(episodes: Episodes, token: str | None, threads: ThreadPoolExecutor) -> FastAPI:
    async def guard(request: Request) -> None:
        given = request.headers.get("authorization", "").removeprefix("Bearer ")
        if token and not secrets.compare_digest(given.encode(errors="replace"), token.encode()):
            raise Refusal(401, "The token is missing or wrong.")
        if not token and not names_loopback(request.headers.get("host", "")):
            raise Refusal(403, f"It answers only to localhost. To put it behind a proxy, set {TOKEN_VARIABLE}.")
        if "origin" in request.headers:
            raise Refusal(403, "It does not answer web pages.")

    app = FastAPI(openapi_url=None, dependencies=[Depends(guard)])

    @app.get(f"/v{VERSION}/policy")
    def describe() -> Response:
        try:
            return JSONResponse(episodes.describe().model_dump())
        except (CooperaError, OSError) as error:
            raise Refusal(500, str(error)) from None

    @app.post(f"/v{VERSION}/changed")
    async def changed(request: Request) -> Response:
        message = await _body(request, _MAX_REQUEST_BYTES)
        return JSONResponse((await asyncio.wrap_future(threads.submit(episodes.changed, message))).model_dump())

    @app.post(f"/v{VERSION}/episodes/{{episode}}/{{call}}")
    async def answer(episode: str, call: str, request: Request) -> Response:
        if call not in CALLS or not re.fullmatch(r"[A-Za-z0-9_-]{1,100}", episode):
            return missing(request, LookupError())
        message = await _body(request, MAX_MESSAGE_BYTES if call == "load" else _MAX_REQUEST_BYTES)
        status, reply = await asyncio.wrap_future(threads.submit(episodes.answer, episode, call, message))
        return Response(reply, status, media_type="application/json")

    @app.exception_handler(404)
    def missing(request: Request, error: Exception) -> Response:
        reason = f"This is a COOPERA policy server, whose routes begin with /v{VERSION}/. It has no such route."
        return JSONResponse({"error": reason}, 404)

    @app.exception_handler(Refusal)
    def refused(request: Request, error: Refusal) -> Response:
        return JSONResponse({"error": str(error)}, error.status)

    return app


async def _body(request: Request, limit: int) -> bytes:
    length = request.headers.get("content-length", "")
    if not length.isdecimal() or int(length) > limit or "transfer-encoding" in request.headers:
        raise Refusal(413, f"A request must give its length, of at most {limit:,} bytes.")
    if not request.headers.get("content-type", "").startswith("application/json"):
        raise Refusal(415, "A request must be JSON.")
    return await request.body()
