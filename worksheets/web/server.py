"""Running the page on this machine's loopback address."""

import os
import socket
import webbrowser
from contextlib import suppress
from threading import Thread

import uvicorn

from worksheets.core.errors import refusal
from worksheets.web.app import create_app

_LOOPBACK = "127.0.0.1"
_PORTS_TRIED = 20


def listen(first: int) -> socket.socket:
    last = min(first + _PORTS_TRIED - 1, 65535)
    for port in range(first, last + 1):
        # Naming TCP lets asyncio send replies at once. Windows would share a busy port if asked to reuse it.
        listener = socket.socket(socket.AF_INET, socket.SOCK_STREAM, socket.IPPROTO_TCP)
        listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, os.name == "posix")
        try:
            listener.bind((_LOOPBACK, port))
            listener.listen()
        except OSError:
            listener.close()
        else:
            return listener
    raise refusal("ports_busy", first=str(first), last=str(last))


def address_of(listener: socket.socket) -> str:
    return f"http://{_LOOPBACK}:{listener.getsockname()[1]}/"


def run(listener: socket.socket, open_browser: bool) -> None:
    if open_browser:
        Thread(target=webbrowser.open, args=(address_of(listener),), daemon=True).start()
    # Requests hold pupils' names, so none is logged.
    app = create_app(lambda: server.should_exit)
    server: uvicorn.Server = uvicorn.Server(
        uvicorn.Config(app, log_level="error", access_log=False, proxy_headers=False)
    )
    with suppress(KeyboardInterrupt):
        server.run([listener])
