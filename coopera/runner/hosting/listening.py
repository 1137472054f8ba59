"""What all of COOPERA's servers share: a port, and beyond loopback a token."""

from __future__ import annotations

import errno
import ipaddress
import os
import re
import secrets
import socket

from coopera.errors import InputError

_SPARE_PORTS = 20


def choose_token(host: str, variable: str = "COOPERA_TOKEN") -> str | None:
    if token := os.environ.get(variable, "").strip():
        if not re.fullmatch(r"[A-Za-z0-9_-]{16,200}", token):
            raise InputError(f"{variable} must be 16 to 200 letters, digits, hyphens or underscores.")
        return token
    return None if is_loopback(host) else secrets.token_urlsafe(18)


def listen(host: str, port: int | None, usual_port: int) -> socket.socket:
    """Without a `port`, take the usual one or the next free."""
    for number in range(usual_port, usual_port + _SPARE_PORTS) if port is None else [port]:
        try:
            return socket.create_server((host, number), family=socket.AF_INET6 if ":" in host else socket.AF_INET)
        except (OSError, TypeError) as error:
            if getattr(error, "errno", None) != errno.EADDRINUSE:
                raise InputError(f"Cannot listen on {host}, port {number}: {error}") from None
    raise InputError(f"Port {number} is in use. Choose another --port.")


def address_of(host: str, listener: socket.socket) -> str:
    name = socket.gethostname() if host in ("0.0.0.0", "::") else f"[{host}]" if ":" in host else host
    return f"http://{name}:{listener.getsockname()[1]}"


def is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host.lower() == "localhost"


def names_loopback(host_header: str) -> bool:
    """Another site's name may resolve to this machine, so a server without a token must check this."""
    return is_loopback(re.sub(r":\d+$", "", host_header).strip("[]"))
