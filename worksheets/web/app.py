"""The service over HTTP. The work runs in threads, so that the server always answers."""

from collections.abc import Callable
from pathlib import Path

from starlette.applications import Starlette
from starlette.concurrency import run_in_threadpool
from starlette.middleware import Middleware
from starlette.requests import ClientDisconnect, Request
from starlette.responses import FileResponse, Response, StreamingResponse
from starlette.routing import Mount, Route
from starlette.staticfiles import StaticFiles
from starlette.types import Scope

from worksheets import fonts
from worksheets.core import limits
from worksheets.core.errors import message
from worksheets.web import STATIC, service
from worksheets.web.guard import LocalOnly
from worksheets.web.long_builds import as_line, lines_of
from worksheets.web.wording import worded

_LINES = "application/x-ndjson"
# Stated here, since Windows' registry may hold wrong ones, which browsers then refuse to run or show.
_MEDIA_TYPES = {
    ".html": "text/html; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".svg": "image/svg+xml",
    ".webp": "image/webp",
    ".ttf": "font/ttf",
}


async def _index(request: Request) -> Response:
    return FileResponse(STATIC / "index.html", media_type=_MEDIA_TYPES[".html"])


async def _call(request: Request) -> Response:
    call, language, received = (
        request.path_params["call"],
        request.query_params.get("language", "en"),
        bytearray(),
    )
    try:
        async for chunk in request.stream():
            received += chunk
            if len(received) > limits.RECORD_BYTES:
                too_large = message("file_too_large", file="…", limit=limits.RECORD_BYTES // limits.MEGABYTE)
                return Response(as_line({"mistakes": worded([too_large], language)}), media_type=_LINES)
    except ClientDisconnect:  # the page was closed or reloaded
        return Response(status_code=400)
    body = bytes(received)
    if call == "build" and await run_in_threadpool(service.is_long, body):
        return StreamingResponse(
            lines_of(call, body, language, request.app.state.is_stopping), media_type=_LINES
        )
    return Response(as_line(await run_in_threadpool(service.answer, call, body, language)), media_type=_LINES)


class _Static(StaticFiles):
    async def get_response(self, path: str, scope: Scope) -> Response:
        response = await super().get_response(path, scope)
        if media_type := _MEDIA_TYPES.get(Path(path).suffix):
            response.headers["Content-Type"] = media_type
        return response


def create_app(is_stopping: Callable[[], bool] = lambda: False) -> Starlette:
    routes = [
        Route("/", _index),
        Route("/api/{call}", _call, methods=["POST"]),
        Mount("/static", _Static(directory=STATIC)),
        Mount("/fonts", _Static(directory=fonts.FILES)),
    ]
    app = Starlette(routes=routes, middleware=[Middleware(LocalOnly)])
    app.state.is_stopping = is_stopping
    return app
