"""What all of COOPERA's servers share: a port, a thread to serve in, and a token when other machines can connect."""

from __future__ import annotations

import contextlib
import errno
import ipaddress
import os
import re
import secrets
import socket
import threading
from collections.abc import Iterator

import uvicorn
from fastapi import FastAPI

from coopera.errors import InputError

_SPARE_PORTS = 20


def choose_token(host: str, variable: str = "COOPERA_TOKEN") -> str | None:
    """Return the token that the environment gives. Without one, make one up unless only this machine can connect."""
    if token := os.environ.get(variable, "").strip():
        if not re.fullmatch(r"[A-Za-z0-9_-]{16,200}", token):
            raise InputError(f"{variable} must be 16 to 200 letters, digits, hyphens or underscores.")
        return token
    return None if is_loopback(host) else secrets.token_urlsafe(18)


def listen(host: str, port: int | None, usual_port: int) -> socket.socket:
    """Open a port. If none is given, take the usual one or the next that is free."""
    for number in range(usual_port, usual_port + _SPARE_PORTS) if port is None else [port]:
        try:
            return socket.create_server((host, number), family=socket.AF_INET6 if ":" in host else socket.AF_INET)
        except (OSError, TypeError) as error:
            if getattr(error, "errno", None) != errno.EADDRINUSE:
                raise InputError(f"Cannot listen on {host}, port {number}: {error}") from None
    raise InputError(f"Port {number} is in use. Choose another --port.")


@contextlib.contextmanager
def running(app: FastAPI, listener: socket.socket) -> Iterator[None]:
    """Serve an app in a thread until the block ends."""
    # There is no access log, since an address may hold the token.
    config = uvicorn.Config(app, log_level="error", access_log=False, lifespan="off", timeout_graceful_shutdown=3)
    server = uvicorn.Server(config)
    thread = threading.Thread(target=server.run, args=([listener],), daemon=True)
    thread.start()
    try:
        yield
    finally:
        server.should_exit = True
        thread.join(10)


def address_of(host: str, listener: socket.socket) -> str:
    name = socket.gethostname() if host in ("0.0.0.0", "::") else f"[{host}]" if ":" in host else host
    return f"http://{name}:{listener.getsockname()[1]}"


def is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host.lower() == "localhost"


def names_loopback(host_header: str) -> bool:
    """Check a request's Host header. A server without a token must, since any site can point its name at loopback."""
    return is_loopback(re.sub(r":\d+$", "", host_header).strip("[]"))
